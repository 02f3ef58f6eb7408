// The one table of attributes: for each its property, its type and what it invalidates.
import type { AttributeTable } from '../attributes/table.js';
import {
  COUNT,
  EASING,
  FLAG,
  NOT_NEGATIVE,
  NUMERIC,
  oneOf,
  pixelPair,
  POSITIVE,
  REPETITIONS,
  SLICE,
  TEXT,
  TIME,
} from '../attributes/types.js';

const INTERACTION = { invalidates: 'host', yieldsToEffects: true, entry: 'interaction' } as const;

/** Of every element that draws effects. */
export const EFFECT_ATTRIBUTES = {
  effect: { name: 'effect', type: TEXT, invalidates: 'chain' },
  hoverEffect: { name: 'hover-effect', type: TEXT, invalidates: 'states' },
  focusEffect: { name: 'focus-effect', type: TEXT, invalidates: 'states' },
  activeEffect: { name: 'active-effect', type: TEXT, invalidates: 'states' },
  checkedEffect: { name: 'checked-effect', type: TEXT, invalidates: 'states' },
  disabledEffect: { name: 'disabled-effect', type: TEXT, invalidates: 'states' },
  disabled: { name: 'disabled', type: FLAG, invalidates: 'states' },
  effectDuration: { name: 'effect-duration', type: TIME, invalidates: 'host' },
  effectEasing: { name: 'effect-easing', type: EASING, invalidates: 'host' },
  paused: { name: 'paused', type: FLAG, invalidates: 'host' },
  time: { name: 'time', type: TIME, invalidates: 'clock' },
  motion: { name: 'motion', type: oneOf('auto', 'always'), invalidates: 'host' },
  clock: { name: 'clock', type: TEXT, invalidates: 'timeline' },
  follow: { name: 'follow', type: TEXT, ...INTERACTION },
  hitArea: { name: 'hit-area', type: TEXT, ...INTERACTION },
  clickEffect: { name: 'click-effect', type: TEXT, ...INTERACTION },
  enterEffect: { name: 'enter-effect', type: TEXT, ...INTERACTION },
  playDuration: { name: 'play-duration', type: NUMERIC, ...INTERACTION },
} as const satisfies AttributeTable;

/** Of the elements whose source is an image. */
export const SPRITE_ATTRIBUTES = {
  ...EFFECT_ATTRIBUTES,
  src: { name: 'src', type: TEXT, invalidates: 'files' },
  sheet: { name: 'sheet', type: TEXT, invalidates: 'files', ownAccessors: true },
  fill: { name: 'fill', type: TEXT, invalidates: 'frames' },
  crossOrigin: { name: 'crossorigin', type: TEXT, invalidates: 'files' },
  loading: { name: 'loading', type: TEXT, invalidates: 'host' },
  alt: { name: 'alt', type: TEXT, invalidates: 'host' },
  width: { name: 'width', type: NUMERIC, invalidates: 'host' },
  height: { name: 'height', type: NUMERIC, invalidates: 'host' },
  pixelated: { name: 'pixelated', type: FLAG, invalidates: 'host' },
  scale: { name: 'scale', type: POSITIVE, invalidates: 'host' },
  slice: { name: 'slice', type: SLICE, invalidates: 'host' },
  sliceRepeat: {
    name: 'slice-repeat',
    type: oneOf('stretch', 'repeat', 'round'),
    invalidates: 'host',
  },
  columns: { name: 'columns', type: COUNT, invalidates: 'frames' },
  rows: { name: 'rows', type: COUNT, invalidates: 'frames' },
  cellSize: { name: 'cell-size', type: pixelPair(1), invalidates: 'frames', yieldsToEffects: true },
  cellGap: { name: 'cell-gap', type: pixelPair(0), invalidates: 'frames', yieldsToEffects: true },
  cellMargin: {
    name: 'cell-margin',
    type: pixelPair(0),
    invalidates: 'frames',
    yieldsToEffects: true,
  },
  frame: { name: 'frame', type: TEXT, invalidates: 'frames' },
  animation: { name: 'animation', type: TEXT, invalidates: 'frames' },
  fps: { name: 'fps', type: NOT_NEGATIVE, invalidates: 'host' },
  repeat: { name: 'repeat', type: REPETITIONS, invalidates: 'host' },
  swapEffect: { name: 'swap-effect', type: TEXT, ...INTERACTION },
} as const satisfies AttributeTable;
