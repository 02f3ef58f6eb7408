import type { Alpha, Picture, Stage } from './picture.js';

export type ParameterType =
  | 'number'
  | 'length'
  | 'angle'
  | 'time'
  | 'color'
  | 'keyword'
  | 'boolean'
  | 'vector'
  | 'list'
  | 'image';

/**
 * A parsed value. Lengths are in CSS pixels, angles in radians and times in milliseconds. A colour is
 * `[r, g, b, a]` from 0 to 1, not premultiplied; a list of colours is their channels in a row. A keyword
 * is its word, and an image its URL, empty when unset.
 */
export type Value = number | boolean | string | readonly number[];
type Values = Readonly<Record<string, Value>>;

/** The one declaration behind an argument, an attribute, a CSS property, a uniform and a docs row. */
export interface Parameter {
  /** In kebab-case. */
  name: string;
  type: ParameterType;
  /** As a user would write it; a number is in the unit of {@link Value}. Empty for an unset image or list. */
  default: number | boolean | string;
  /**
   * The useful range. A number is clamped to it, unless `open`. Lengths, angles, times and open numbers
   * may pass `max`, and may pass a `min` that is negative.
   */
  min?: number;
  max?: number;
  open?: boolean;
  /** What a value is clamped to instead, where more is accepted than is useful. */
  limits?: readonly [least: number, most: number];
  /** A number that is rounded. */
  integer?: boolean;
  /** A keyword's words. */
  options?: readonly string[];
  /** A vector's count of numbers, or the most items of a list. */
  size?: number;
  /** A list holds colours, not numbers; a vector of 3 or 4 also accepts a colour. */
  colors?: boolean;
  /** An image that follows `object-fit` within the frame, and is not stretched over it. */
  fitted?: boolean;
  /** An image that is not shown as colour: it is read without its colour profile or gamma. */
  data?: Alpha;
  /** It is {@link WITHIN}: the planner applies it, and it is no uniform. */
  isMask?: boolean;
  /** Reads its values in place of its type. `description` says what it takes, for a message. */
  syntax?: {
    description: string;
    parse(text: string, color: (text: string) => readonly number[] | undefined): Value | undefined;
  };
  /** The type that `listEffects()` gives, for a vector that is known to be a colour. */
  listedAs?: ParameterType;
  /** Takes no bare argument. Positions are frozen, so a parameter added to a released effect needs this. */
  named?: boolean;
  /** Its value with the pointer at a place in the frame, for a number that is no `x` or `y`. */
  atPointer?(x: number, y: number): number;
}

export interface Effect {
  name: string;
  description: string;
  /** In positional order, ending with {@link WITHIN} and {@link AMOUNT}. */
  parameters: readonly Parameter[];
  /** It can follow the clock. Whether it does just now is told by `draw` reading `stage.time`. */
  animated: boolean;
  /** It draws particles. A mask does not cut its result: `stage.within` says where they are born. */
  particles?: boolean;
  /**
   * Describes the passes that turn `stage.input` into the result. It runs for every change, touches no GPU
   * and keeps no state. To do nothing, at no cost, it returns `stage.input`. Never called at amount 0.
   */
  draw(stage: Stage, values: Values): Picture;
}

/** A named chain. Its only parameters are {@link WITHIN} and {@link AMOUNT}. */
export interface Preset extends Pick<Effect, 'name' | 'description' | 'parameters'> {
  chain: string;
  /** Why a shader of this name could not be defined. Its users are told, whatever arguments they give. */
  problem?: string;
}

/** The `within` of one call. The members of a preset share this object. */
export interface Mask {
  url: string;
}

/** An effect with a value for each of its parameters. */
export interface Step {
  effect: Effect;
  values: Values;
  /** The parameters that an argument or an attribute sets. */
  explicit?: readonly string[];
  /** Those of the presets around it, outermost first, and then its own. Never empty. */
  masks?: readonly Mask[];
  /** The chain that it comes from: `effect`, `css`, a state's name, or `played`. */
  layer: string;
  /** Equal for the steps of two chains that are the same one, for blending. */
  id: string;
}

export const AMOUNT: Parameter = { name: 'amount', type: 'number', default: 1, min: 0, max: 1 };

export const WITHIN: Parameter = {
  name: 'within',
  type: 'image',
  default: '',
  named: true,
  isMask: true,
};
