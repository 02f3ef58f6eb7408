import type { Parameter } from '../../chain/effect.js';
import type { Picture, Rect, Stage, Uniform } from '../../chain/picture.js';
import { type Global, hasQualifier } from '../glsl/declarations.js';
import { shapeOf, spread } from '../glsl/shapes.js';

/** One drawing of a user's shader. */
export interface Drawing {
  stage: Stage;
  /** The texture that the shader reads: the picture so far, with its padding. */
  picture: Picture;
  /** What it covers, in drawn pixels: exactly, and rounded to the whole ones of the target. */
  place: Rect;
  rect: Rect;
  /** Its size in lengths, and in the image's own pixels. */
  size: [width: number, height: number];
  texels: [width: number, height: number];
  /** How often the shader runs along one length. */
  density: [across: number, down: number];
}

/** A uniform that a dialect gives to the shader. */
export interface Given {
  type: string;
  /** Its value, from its parameter's if it has one. */
  read?(drawing: Drawing, value: never): Uniform;
  parameter?: Partial<Parameter>;
  /** It follows the clock. */
  animated?: boolean;
  /** It is declared even if the user's code never names it. */
  always?: boolean;
}

export type Givens = Record<string, Given>;

export const PICTURE: Given = { type: 'sampler2D', read: ({ picture }) => picture };

export const isPicture = ({ read }: Given): boolean => read === PICTURE.read;

export const TIME: Given = { type: 'float', read: ({ stage }) => stage.time, animated: true };

export const POINTER: Given = {
  type: 'vec2',
  read: ({ stage }) => stage.pointer?.place ?? [0.5, 0.5],
};

export function constant(type: string, value: Uniform): Given {
  return { type, read: () => value };
}

export function identity(type: string): Given {
  return constant(type, spread(type, 1));
}

export function clock(type: string, read: (seconds: number) => Uniform): Given {
  return { type, read: ({ stage }) => read(stage.time), animated: true };
}

/** A uniform that has this value unless its parameter is set. */
export function settable(type: string, read: (drawing: Drawing) => Uniform): Given {
  const { size } = shapeOf(type);
  return {
    type,
    parameter: { type: 'list', size, colors: false, default: '', named: true },
    read: (drawing, value: number[]) => (value.length < size ? read(drawing) : value),
  };
}

/** A matrix that scales x, y and z, and then moves x and y. */
export function scaleAndMove([x, y, z = 1]: number[], [right, down]: number[]): number[] {
  const columns = [
    [x, 0, 0, 0],
    [0, y, 0, 0],
    [0, 0, z, 0],
    [right, down, 0, 1],
  ];
  return columns.flat();
}

/** A sampler that a game does not set reads texture unit 0, which holds the picture. */
export function firstSamplerAsPicture(globals: Global[], taken: Givens): Givens {
  const sampler = globals.find(
    (global) =>
      global.type === 'sampler2D' &&
      hasQualifier(global, 'uniform') &&
      global.length === undefined &&
      !global.note &&
      !Object.hasOwn(taken, global.name),
  );
  return sampler ? { [sampler.name]: PICTURE } : {};
}
