export interface Skill {
  name: string;
  /** Milliseconds. */
  cooldown: number;
  damage: number;
  /** The effect that the foe is left with. */
  status?: string;
}

export interface Foe {
  name: string;
  /** From 0 to 100. */
  health: number;
  status?: string;
}

/** In the order of their icons. */
export const SKILLS: Skill[] = [
  { name: 'Slash', cooldown: 1200, damage: 35 },
  { name: 'Poison', cooldown: 5000, damage: 15, status: 'poison' },
  { name: 'Freeze', cooldown: 6000, damage: 20, status: 'freeze' },
  { name: 'Petrify', cooldown: 8000, damage: 10, status: 'petrify' },
  { name: 'Inferno', cooldown: 7000, damage: 45, status: 'burning' },
  { name: 'Heal', cooldown: 9000, damage: 0 },
];

/** The chain that shows each status. */
export const LOOKS: Record<string, string> = {
  poison: 'saturate(0.3) poison poison contrast(1.3) glow(12 #7dff3a) bubbles(8 0.2 #7dff5c)',
  freeze: 'freeze tint(#3cc0ff color) glow(10 #e8fbff inner) shine',
  petrify: 'petrify',
  burning: 'burning embers',
};

export const openingFoes = (): Foe[] => [
  { name: 'mushroom', health: 70, status: 'petrify' },
  { name: 'bat', health: 80, status: 'freeze' },
  { name: 'goblin', health: 55, status: 'burning' },
  { name: 'slime', health: 30, status: 'poison' },
];
