import type { Step } from './look.js';

const step = (name: string, values: Step['values'] = {}): Step => ({ name, values });

/** Whole looks to start from. */
export const RECIPES: Readonly<Record<string, readonly Step[]>> = {
  Legendary: [step('shine'), step('outline'), step('glow'), step('sparkles')],
  'On fire': [step('burning'), step('embers')],
  Frozen: [step('freeze'), step('glow', { color: '#9be4ff', radius: '8' }), step('snow')],
  Poisoned: [step('poison'), step('bubbles', { color: '#7dff5c' })],
  Haunted: [step('ghost'), step('glow', { color: '#78dcf0', strength: '0.6' })],
  Sticker: [
    step('outline', { width: '5', color: 'white' }),
    step('drop-shadow', { x: '0', y: '3', radius: '3', color: '#0008' }),
  ],
  'Rare card': [step('foil'), step('outline', { color: 'white' })],
  Transmission: [step('hologram'), step('glitch', { strength: '0.04' })],
  Comic: [step('halftone'), step('outline', { width: '3', color: 'black' })],
  Handheld: [step('pixelate'), step('gradient-map', { colors: '#0f380f #306230 #8bac0f #cadc9f' })],
  Statue: [step('petrify'), step('bevel')],
  Locked: [step('flash', { color: '#241f3d' }), step('outline', { color: '#8f7bff' })],
};
