import { AMOUNT, type Effect, type Parameter, WITHIN } from '../../chain/effect.js';
import type { Picture, Rect, Stage, Uniforms } from '../../chain/picture.js';
import { shader } from './shader.js';

export type Table = Record<string, Omit<Parameter, 'name'>>;

interface ValueTypes {
  number: number;
  length: number;
  angle: number;
  time: number;
  color: readonly number[];
  keyword: string;
  boolean: boolean;
  vector: readonly number[];
  list: readonly number[];
  image: string;
}

/** The values that a parameter table gives. */
export type ValuesOf<T extends Table> = { readonly [K in keyof T]: ValueTypes[T[K]['type']] } & {
  readonly amount: number;
};

/** Lengths: one for all sides, or one for each. */
type Reach = number | readonly [top: number, right: number, bottom: number, left: number];

interface Described<T extends Table> {
  name: string;
  description: string;
  /** By name, in positional order. `within` and `amount` are added. */
  parameters?: T;
  animated?: boolean;
}

interface MultiPass<T extends Table> extends Described<T>, Pick<Effect, 'particles'> {
  draw(stage: Stage, values: ValuesOf<T>): Picture;
}

export interface OnePass<T extends Table> extends Described<T> {
  /** It gets every parameter as a uniform, and is cross-faded unless it reads `fxAmount` or `ownAmount` is set. */
  glsl: string;
  libs?: readonly string[];
  /** `uniforms` applies the amount. */
  ownAmount?: boolean;
  /** More uniforms, or replacements: whatever is cheaper or more exact when computed once, such as a phase. */
  uniforms?(values: ValuesOf<T>, stage: Stage): Uniforms;
  /** How far it paints past its input. Without a reach, its edges stay solid. */
  grow?(values: ValuesOf<T>, stage: Stage): Reach | undefined;
  /** With these values it changes nothing, so it costs nothing. */
  idle?(values: ValuesOf<T>, stage: Stage): boolean;
}

function grownBy(stage: Stage, reach: Reach): Rect {
  return typeof reach === 'number' ? stage.grown(reach) : stage.grown(...reach);
}

function onePass<T extends Table>(spec: OnePass<T>): MultiPass<T>['draw'] {
  const { glsl, libs, ownAmount, uniforms, grow, idle } = spec;
  const code = shader(glsl, { libs, fade: !ownAmount && !glsl.includes('fxAmount') });
  return (stage, values) => {
    if (idle?.(values, stage)) return stage.input;
    const reach = grow?.(values, stage);
    const rect = reach === undefined ? undefined : grownBy(stage, reach);
    return stage.pass(code, Object.assign({}, stage.uniforms, uniforms?.(values, stage)), {
      rect,
      clear: !!rect,
      nearest: stage.pixelated && code.kind !== 'color',
    });
  };
}

/** A built-in effect, from its parameter table and either one shader or a `draw` of its own. */
export function effect<const T extends Table>(spec: OnePass<T> | MultiPass<T>): Effect {
  return {
    name: spec.name,
    description: spec.description,
    parameters: [
      ...Object.entries<Table[string]>(spec.parameters ?? {}).map(([name, row]) => ({
        name,
        ...row,
      })),
      WITHIN,
      AMOUNT,
    ],
    animated: !!spec.animated,
    particles: 'particles' in spec && spec.particles,
    draw: ('draw' in spec ? spec.draw : onePass(spec)) as Effect['draw'],
  };
}
