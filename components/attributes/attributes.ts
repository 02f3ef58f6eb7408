// The one table of attributes: for each its property, its type, what it invalidates and its feature.
import type { AttributeTable, AttributeValues } from './table.js';
import {
  CORS_MODE,
  COUNT,
  EASING,
  FLAG,
  NOT_NEGATIVE,
  NUMERIC,
  oneOf,
  pixelPair,
  POSITIVE,
  REFERRER_POLICY,
  REPETITIONS,
  SLICE,
  TEXT,
  TIME,
} from './types.js';

const FOLLOW = { ...oneOf('pointer', 'none'), empty: 'pointer' } as const;
const HIT_AREA = oneOf('shape', 'box');
const SLICE_REPEAT = oneOf('stretch', 'repeat', 'round');

const OF_INPUT = { invalidates: 'chain', feature: 'states' } as const;
const OF_STATES = { ...OF_INPUT, holdsPicture: true } as const;
const OF_FRAMES = { invalidates: 'frames', feature: 'sheets' } as const;
const BEFORE_PICTURE = { invalidates: 'host', holdsPicture: true } as const;

/** Of every element that draws effects. */
export const EFFECT_ATTRIBUTES = {
  effect: { name: 'effect', type: TEXT, invalidates: 'chain' },
  hoverEffect: { name: 'hover-effect', type: TEXT, ...OF_INPUT },
  focusEffect: { name: 'focus-effect', type: TEXT, ...OF_INPUT },
  activeEffect: { name: 'active-effect', type: TEXT, ...OF_INPUT },
  checkedEffect: { name: 'checked-effect', type: TEXT, ...OF_STATES },
  disabledEffect: { name: 'disabled-effect', type: TEXT, ...OF_STATES },
  disabled: { name: 'disabled', type: FLAG, ...OF_STATES },
  effectDuration: {
    name: 'effect-duration',
    type: TIME,
    invalidates: 'host',
    feature: 'transitions',
  },
  effectEasing: { name: 'effect-easing', type: EASING, invalidates: 'host' },
  paused: { name: 'paused', type: FLAG, invalidates: 'host' },
  time: { name: 'time', type: TIME, invalidates: 'time' },
  motion: { name: 'motion', type: oneOf('auto', 'always'), invalidates: 'host' },
  clock: { name: 'clock', type: TEXT, ...BEFORE_PICTURE, feature: 'shared-clock' },
  follow: { name: 'follow', type: FOLLOW, invalidates: 'host', feature: 'follow' },
  hitArea: { name: 'hit-area', type: HIT_AREA, invalidates: 'host', feature: 'hit-area' },
  clickEffect: { name: 'click-effect', type: TEXT, invalidates: 'host', feature: 'click' },
  enterEffect: { name: 'enter-effect', type: TEXT, ...BEFORE_PICTURE, feature: 'entrance' },
  exitEffect: { name: 'exit-effect', type: TEXT, invalidates: 'host', feature: 'exit' },
  hidden: { name: 'hidden', type: FLAG, invalidates: 'host', ownAccessors: true },
  playDuration: { name: 'play-duration', type: TIME, invalidates: 'host' },
} as const satisfies AttributeTable;

/** Of the elements whose source is an image. */
export const SPRITE_ATTRIBUTES = {
  ...EFFECT_ATTRIBUTES,
  src: { name: 'src', type: TEXT, invalidates: 'files' },
  sheet: { name: 'sheet', type: TEXT, invalidates: 'files', feature: 'sheets', ownAccessors: true },
  fill: { name: 'fill', type: TEXT, invalidates: 'frames', feature: 'fill' },
  crossOrigin: { name: 'crossorigin', type: CORS_MODE, invalidates: 'files' },
  referrerPolicy: { name: 'referrerpolicy', type: REFERRER_POLICY, invalidates: 'files' },
  loading: { name: 'loading', type: TEXT, invalidates: 'host' },
  alt: { name: 'alt', type: TEXT, invalidates: 'host' },
  width: { name: 'width', type: NUMERIC, invalidates: 'host' },
  height: { name: 'height', type: NUMERIC, invalidates: 'host' },
  pixelated: { name: 'pixelated', type: FLAG, invalidates: 'host' },
  scale: { name: 'scale', type: POSITIVE, invalidates: 'host' },
  slice: { name: 'slice', type: SLICE, ...BEFORE_PICTURE, feature: 'slice' },
  sliceRepeat: { name: 'slice-repeat', type: SLICE_REPEAT, invalidates: 'host' },
  columns: { name: 'columns', type: COUNT, ...OF_FRAMES },
  rows: { name: 'rows', type: COUNT, ...OF_FRAMES },
  cellSize: { name: 'cell-size', type: pixelPair(1), ...OF_FRAMES },
  cellGap: { name: 'cell-gap', type: pixelPair(0), ...OF_FRAMES },
  cellMargin: { name: 'cell-margin', type: pixelPair(0), ...OF_FRAMES },
  frame: { name: 'frame', type: TEXT, ...OF_FRAMES },
  animation: { name: 'animation', type: TEXT, ...OF_FRAMES },
  cues: { name: 'cues', type: TEXT, ...OF_FRAMES },
  fps: { name: 'fps', type: NOT_NEGATIVE, invalidates: 'host' },
  repeat: { name: 'repeat', type: REPETITIONS, invalidates: 'host' },
  swapEffect: { name: 'swap-effect', type: TEXT, invalidates: 'host', feature: 'swap' },
} as const satisfies AttributeTable;

/** The parsed values of an element's attributes. Those that its kind lacks are undefined. */
export type Settings = AttributeValues<typeof SPRITE_ATTRIBUTES>;
