// The battle's turns. Each wait is for an element, so a pause holds the fight and no timer is needed.
import { render } from 'lit';
import type { FxSprite } from '../../../entries/index.js';
import { HEAL, HIT } from '../looks.js';
import { type Battle, type Card, type Fighter, type Foe, STATUSES } from '../rules.js';
import { type BattleView, battleView, type Popup } from './battle-view.js';

const HIT_TIME = 300;
const HEAL_TIME = 900;

/** Gives whether the hero has won. */
export const showBattle = (screen: HTMLElement, battle: Battle): Promise<boolean> =>
  new BattleScreen(screen, battle).run();

class BattleScreen implements BattleView {
  readonly battle: Battle;
  readonly popups = new Set<Popup>();
  readonly played = new Set<Card>();
  log = ['Pick a foe, then play a card.'];
  readonly #screen: HTMLElement;
  readonly #deaths: Promise<unknown>[] = [];
  /** Set while it is the player's turn. */
  #choose?: (card: Card) => void;

  constructor(screen: HTMLElement, battle: Battle) {
    this.#screen = screen;
    this.battle = battle;
  }

  get canPlay(): boolean {
    return !!this.#choose;
  }

  async run(): Promise<boolean> {
    const { battle } = this;
    this.#update();
    this.#focusHand();
    while (!battle.isOver) {
      await this.#heroTurn(await this.#nextCard());
      for (const foe of battle.foes) if (foe.health && !battle.isOver) await this.#foeTurn(foe);
    }
    await Promise.all(this.#deaths);
    return battle.isWon;
  }

  aim(foe: Foe): void {
    this.battle.target = foe;
    this.#update();
  }

  play(card: Card): void {
    if (!this.#choose || this.played.has(card)) return;
    this.#choose(card);
    this.#choose = undefined;
    this.played.add(card);
    this.log = [];
    this.#update();
    this.#focusHand();
  }

  discard(card: Card): void {
    this.played.delete(card);
    this.battle.discard(card);
    this.#update();
  }

  /** It takes no turn, so it works at any moment. */
  drink(): void {
    const { battle } = this;
    if (!battle.canDrink) return;
    const gain = battle.drink();
    this.popups.add({ over: battle.hero, change: gain });
    this.#figureOf(battle.hero).playEffect(HEAL, HEAL_TIME);
    this.#say(`${battle.hero.name} heals ${gain}.`);
  }

  dismiss(popup: Popup): void {
    this.popups.delete(popup);
    this.#update();
  }

  #nextCard(): Promise<Card> {
    return new Promise((resolve) => {
      this.#choose = resolve;
      this.#update();
    });
  }

  #heroTurn(card: Card): Promise<unknown> {
    const { hero, target } = this.battle;
    return this.#attack(hero, () => {
      if (card.status) this.battle.afflict(target, card.status);
      this.#hurt(target, card.damage, card.name);
    });
  }

  async #foeTurn(foe: Foe): Promise<void> {
    const status = foe.status?.name;
    const statusDamage = status && STATUSES[status].damage;
    if (statusDamage) await this.#hurt(foe, statusDamage, STATUSES[status].name).finished;
    if (!foe.health) return;

    if (status && !statusDamage) this.#say(`${foe.name} is ${status}.`);
    else await this.#attack(foe, () => this.#hurt(this.battle.hero, foe.damage, foe.name));
    this.battle.endTurnOf(foe);
  }

  /** The cue lands the blow on its frame, even where that frame is skipped. */
  #attack(fighter: Fighter, onHit: () => void): Promise<unknown> {
    const figure = this.#figureOf(fighter);
    figure.addEventListener('fx-cue', onHit, { once: true });
    return figure.playAnimation('attack');
  }

  #hurt(fighter: Fighter, damage: number, cause: string): Animation {
    const figure = this.#figureOf(fighter);
    this.battle.hurt(fighter, damage);
    if (!fighter.health) {
      this.#deaths.push(new Promise((resolve) => figure.addEventListener('fx-exit', resolve)));
    }
    this.popups.add({ over: fighter, change: -damage });
    this.#say(
      fighter.health
        ? `${cause} hits ${fighter.name} for ${damage}.`
        : `${cause} fells ${fighter.name}!`,
    );
    return figure.playEffect(HIT, HIT_TIME);
  }

  #say(sentence: string): void {
    this.log.push(sentence);
    this.#update();
  }

  #figureOf({ id }: Fighter): FxSprite {
    return this.#screen.querySelector(`.${id} .figure`)!;
  }

  #focusHand(): void {
    this.#screen.querySelector<HTMLElement>('.card:not([inert])')?.focus();
  }

  #update(): void {
    render(battleView(this), this.#screen);
  }
}
