import { AMOUNT, type Parameter } from '../chain/effect.js';
import type { Picture, Stage, Uniform as Value, Uniforms } from '../chain/picture.js';
import { toParameter } from './parameters.js';
import { qualified, type Source } from './source.js';
import type { Token } from './tokens.js';

const MOST_PARAMETERS = 256;

/** One drawing. */
export interface Scene {
  stage: Stage;
  /** What the shader reads and covers: the picture so far, with its padding. */
  picture: Picture;
  /** Its size, in lengths. */
  size: [number, number];
}

/** A name that a dialect gives to the shader. */
export interface Given {
  type: string;
  /** Its value, from the parameter's if it has one. */
  read?(scene: Scene, value: never): Value;
  parameter?: Partial<Parameter>;
  /** It follows the clock. */
  moves?: boolean;
  /** It is declared even if the user's code never names it. */
  always?: boolean;
}

export type Givens = Record<string, Given>;

export const TIME: Given = { type: 'float', read: ({ stage }) => stage.time, moves: true };

/** How a user's uniforms are named, declared and fed. */
export interface Binding {
  parameters: Parameter[];
  animated: boolean;
  /** The shader applies the amount itself. */
  ownAmount: boolean;
  /** The new name of each uniform. */
  names: Map<string, string>;
  /** One line of declarations, which replace those at `retired`. */
  header: string;
  retired: Set<Token>;
  /** The keys of image parameters among the uniforms. */
  images: string[];
  /** `image` may replace the picture of an image parameter that the dialect does not read itself. */
  uniforms(scene: Scene, image?: (picture: Picture, name: string) => Picture): Uniforms;
}

/** Makes parameters of the sources' uniforms, and feeds those of the given names that they use. */
export function bind(sources: Source[], givens: Givens): Binding {
  const parameters: Parameter[] = [];
  const feeds: [key: string, read: Given['read'], parameter?: Partial<Parameter>][] = [];
  const names = new Map<string, string>();
  const retired = new Set<Token>();
  const globals = sources.flatMap((source) => source.globals);
  const uses = (name: string): boolean => sources.some(({ used }) => used.has(name));
  let [header, animated, ownAmount] = ['', false, uses('fxAmount')];

  const add = (name: string, read?: Given['read'], parameter?: Parameter): void => {
    if (parameter) {
      if (parameter.name === 'amount') {
        // An effect's amount is held between 0 and 1, so it multiplies a parameter that can go further.
        parameter.name = 'full-amount';
        if (parameter.type === 'number') {
          parameter.default ||= 1;
          read = ({ stage }, value: number) => value * +stage.uniforms.amount;
          ownAmount = true;
        }
      }
      const base = parameter.name;
      for (let n = 2; parameters.some(({ name }) => name === parameter.name); n++)
        parameter.name = `${base}-${n}`;
      if (parameters.push(parameter) > MOST_PARAMETERS) {
        throw new Error(
          `${sources[0].file} has over ${MOST_PARAMETERS} uniforms. Put some in an array.`,
        );
      }
    }
    // Numbered, so that it is no name of the user's, nor of the renderer's.
    const key = `fx${feeds.length}x`;
    names.set(name, `u_${key}`);
    feeds.push([key, read, parameter]);
  };
  const declare = (name: string, type: string): unknown =>
    (header += `uniform ${type.replace(/\w+/, `$& ${names.get(name)}`)};`);

  for (const [name, { type, read, parameter, moves, always }] of Object.entries(givens)) {
    const own = globals.filter((global) => global.name === name);
    // A function or a value of the user's own hides ours.
    if (
      !always &&
      (!uses(name) || own.some((global) => global.value || global.commas !== undefined))
    )
      continue;
    for (const { token } of own) retired.add(token);
    add(name, read, parameter && { ...toParameter({ name, type }, new Map())!, ...parameter });
    declare(name, type);
    animated ||= !!moves;
  }

  for (const { globals, constants } of sources) {
    for (const global of globals) {
      const { name, type, token, value = [] } = global;
      if (!qualified(global, 'uniform') || retired.has(token)) continue;
      if (/^fx(Amount|Size|Density)$/.test(name) || Object.hasOwn(givens, name)) {
        retired.add(token);
        continue;
      }
      const parameter = !names.has(name) && toParameter(global, constants);
      if (parameter) add(name, undefined, parameter);
      // Desktop GLSL lets a uniform have an initialiser; here it is the default.
      for (const part of value) part.text = '';
      if (type === 'sampler2D' && names.has(name)) {
        retired.add(token);
        if (parameter) declare(name, type);
      }
    }
  }

  return {
    parameters: [...parameters, AMOUNT],
    animated,
    ownAmount,
    names,
    header,
    retired,
    images: feeds.filter(([, , parameter]) => parameter?.type === 'image').map(([key]) => key),
    uniforms(scene, image) {
      const { uniforms } = scene.stage;
      return Object.fromEntries(
        feeds.map(([key, read, { name = '', type } = {}]) => {
          const value = uniforms[name] as never;
          return [
            key,
            read ? read(scene, value) : type === 'image' && image ? image(value, name) : value,
          ];
        }),
      );
    },
  };
}
