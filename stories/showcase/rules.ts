// The game's rules, which know nothing of how it looks.

export type Status = 'burning' | 'poisoned' | 'frozen' | 'petrified';

export interface Fighter {
  readonly id: 'hero' | 'bat' | 'goblin' | 'slime';
  readonly name: string;
  readonly maxHealth: number;
  health: number;
  status?: { name: Status; turns: number };
}

export interface Foe extends Fighter {
  readonly damage: number;
}

export interface Card {
  readonly name: string;
  /** Its frame in skills.svg. */
  readonly icon: number;
  readonly damage: number;
  readonly status?: Status;
}

/** A status does its damage at the start of each of its turns. One without damage stuns. */
export const STATUSES: Record<Status, { name: string; turns: number; damage?: number }> = {
  burning: { name: 'Fire', turns: 2, damage: 3 },
  poisoned: { name: 'Poison', turns: 4, damage: 2 },
  frozen: { name: 'Ice', turns: 2 },
  petrified: { name: 'Stone', turns: 3 },
};

const DECK: Card[] = [
  { name: 'Slash', icon: 0, damage: 8 },
  { name: 'Inferno', icon: 4, damage: 6, status: 'burning' },
  { name: 'Frost', icon: 2, damage: 4, status: 'frozen' },
  { name: 'Venom', icon: 1, damage: 3, status: 'poisoned' },
  { name: 'Slash', icon: 0, damage: 8 },
  { name: 'Gaze', icon: 3, damage: 2, status: 'petrified' },
];

const HAND_SIZE = 4;
export const POTION_HEALTH = 12;
/** How many cards it takes to refill the potion. */
export const POTION_CHARGE = 3;

export class Battle {
  readonly hero: Fighter;
  readonly foes: Foe[] = [
    { id: 'bat', name: 'Bat', maxHealth: 8, health: 8, damage: 3 },
    { id: 'goblin', name: 'Goblin', maxHealth: 12, health: 12, damage: 4 },
    { id: 'slime', name: 'Slime King', maxHealth: 16, health: 16, damage: 5 },
  ];
  target = this.foes[0];
  readonly hand = DECK.slice(0, HAND_SIZE);
  readonly #pile = DECK.slice(HAND_SIZE);
  potionCharge = POTION_CHARGE;

  constructor(name: string) {
    this.hero = { id: 'hero', name, maxHealth: 30, health: 30 };
  }

  get isWon(): boolean {
    return this.foes.every((foe) => !foe.health);
  }

  get isOver(): boolean {
    return this.isWon || !this.hero.health;
  }

  get canDrink(): boolean {
    const { health, maxHealth } = this.hero;
    return this.potionCharge === POTION_CHARGE && health > 0 && health < maxHealth;
  }

  hurt(fighter: Fighter, damage: number): void {
    fighter.health = Math.max(0, fighter.health - damage);
    if (!this.target.health) this.target = this.foes.find((foe) => foe.health) ?? this.target;
  }

  afflict(foe: Foe, status: Status): void {
    foe.status = { name: status, turns: STATUSES[status].turns };
  }

  endTurnOf(foe: Foe): void {
    if (foe.status && --foe.status.turns === 0) foe.status = undefined;
  }

  /** Puts a played card under the pile, and draws the next. */
  discard(card: Card): void {
    this.#pile.push(...this.hand.splice(this.hand.indexOf(card), 1));
    this.hand.push(this.#pile.shift()!);
    this.potionCharge = Math.min(POTION_CHARGE, this.potionCharge + 1);
  }

  /** Gives the health that is gained. */
  drink(): number {
    const gain = Math.min(POTION_HEALTH, this.hero.maxHealth - this.hero.health);
    this.hero.health += gain;
    this.potionCharge = 0;
    return gain;
  }
}
