import type { Effect } from '../chain/effect.js';
import type { Picture, Rect, Shader, Stage, Standalone } from '../chain/picture.js';
import { quote } from '../chain/suggest.js';
import type { Binding } from './bind.js';
import { cocos } from './cocos.js';
import { ours } from './ours.js';
import { shadertoy } from './shadertoy.js';
import { readSource, type Source } from './source.js';
import { transition } from './transition.js';

const MAX_PADDING = 512;

/** What a dialect makes of a user's code. */
export interface Translation {
  binding: Binding;
  /** The shader that holds the user's code. */
  shader: Shader | Standalone;
  /** `rect` is the input's with its padding, if there is any. */
  draw(stage: Stage, rect?: Rect): Picture;
}

/** A user's GLSL, and what messages call it. */
export type Code = readonly [glsl: string, file: string];

function dialect(fragment: Source, vertex?: Source): Translation {
  const defines = ({ globals }: Source, entry: string): boolean =>
    globals.some(({ name, commas }) => name === entry && commas !== undefined);
  const has = (entry: string): boolean => defines(fragment, entry);
  const translate =
    has('fxMain') || has('fxWarp') || has('fxColor')
      ? ours
      : has('main')
        ? cocos
        : // Transitions that began on Shadertoy keep a `mainImage`.
          has('mainImage') && !(has('transition') && fragment.used.has('getToColor'))
          ? shadertoy
          : has('transition') && transition;
  if (!translate) {
    throw new Error(
      `${fragment.file} has no entry point. Define fxColor, fxWarp, fxMain, main, mainImage or transition` +
        ', and close each bracket before it.',
    );
  }
  if (vertex && !(translate === cocos && defines(vertex, 'main'))) {
    throw new Error(
      `${vertex.file} cannot be used: it and its fragment shader each need a void main().`,
    );
  }
  return translate === cocos ? cocos(fragment, vertex) : (translate as typeof ours)(fragment, has);
}

/** A user's shader as an effect. It throws on what can be told without compiling. */
export function toEffect(
  name: string,
  fragment: Code,
  vertex?: Code,
  padding?: number | string | null,
): [Effect, Shader | Standalone] {
  const reach = Number(`${padding ?? 0}`.trim().replace(/px$/i, ''));
  if (!(reach >= 0 && reach <= MAX_PADDING)) {
    throw new Error(
      `The padding of "${name}" is ${quote(`${padding}`)}. Give a length from 0 to ${MAX_PADDING}, such as 8.`,
    );
  }
  const {
    binding: { parameters, animated },
    shader,
    draw,
  } = dialect(readSource(...fragment), vertex && readSource(...vertex));
  // Shaders with equal data share a program and its failure, so what a message is made from must be among the data.
  Object.assign(shader, { origin: [fragment, vertex] });
  return [
    {
      name,
      description: `From ${fragment[1]}.`,
      parameters,
      animated,
      draw: (stage) => draw(stage, reach ? stage.grown(reach) : undefined),
    },
    shader,
  ];
}
