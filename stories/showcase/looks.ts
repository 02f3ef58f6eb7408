// The game's files and chains, in one place so that the loading screen can preload them.
import type { Fighter, Status } from './rules.js';

export const FILES = [
  ...['hero', 'bat', 'goblin', 'slime'].map((name) => `art/${name}-sheet.json`),
  ...['landscape', 'meadow', 'panel', 'button', 'bar', 'ring', 'card', 'skills'].map(svg),
  ...['potion', 'chest', 'coin', 'crown'].map(svg),
];

function svg(name: string): string {
  return `art/${name}.svg`;
}

export const HEADLINE =
  'gradient(#fffbe0 #ffc93d #e8741a, mode: normal) outline(3 #3a1408) extrude(5 90deg #3a1408)';
export const LEGIBLE = 'outline(2 #23121e)';
export const HIT = 'flash shake';
export const HEAL = 'flash(#9dffb0, 0.6) glow(24 springgreen)';

export const STATUS_LOOKS: Record<Status, string> = {
  burning: 'burning(size: 0.22)',
  poisoned: 'tint(#6fdc2a color) bubbles(8 0.14 #7dff5c, distance: 0.4)',
  frozen: 'tint(#3cc0ff color) glow(10 #e8fbff inner)',
  petrified: 'petrify',
};

export const DEATHS: Record<Fighter['id'], string> = {
  hero: 'shatter',
  bat: 'disintegrate',
  goblin: 'dissolve',
  slime: 'melt',
};

/** What comes in mid-fight, where compiling would stutter. */
export const CHAINS = [HIT, HEAL, ...Object.values(STATUS_LOOKS)];
