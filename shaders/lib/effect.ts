import { AMOUNT, type Effect, type Parameter } from '../../chain/effect.js';
import type { Picture, Stage, Uniforms } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';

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

interface Described<T extends Table> {
  name: string;
  description: string;
  /** By name, in positional order. `amount` is added. */
  parameters?: T;
  animated?: boolean;
}

interface MultiPass<T extends Table> extends Described<T> {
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
  /** How far it paints past its input, in lengths: for all sides, or top, right, bottom and left. Nothing keeps its edges solid. */
  grow?(
    values: ValuesOf<T>,
    stage: Stage,
  ): number | readonly [number, number, number, number] | undefined;
  /** With these values it changes nothing, so it costs nothing. */
  idle?(values: ValuesOf<T>, stage: Stage): boolean;
}

function onePass<T extends Table>({
  glsl,
  libs,
  ownAmount,
  uniforms,
  grow,
  idle,
}: OnePass<T>): MultiPass<T>['draw'] {
  const code = shader(glsl, { libs, fade: !ownAmount && !glsl.includes('fxAmount') });
  return (stage, values) => {
    if (idle?.(values, stage)) return stage.input;
    const reach = grow?.(values, stage);
    return stage.pass(
      code,
      { ...stage.uniforms, ...uniforms?.(values, stage) },
      {
        rect:
          reach === undefined
            ? undefined
            : typeof reach === 'number'
              ? stage.grown(reach)
              : stage.grown(...reach),
        clear: reach !== undefined,
        nearest: stage.pixelated && code.kind !== 'color',
      },
    );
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
      AMOUNT,
    ],
    animated: !!spec.animated,
    draw: ('draw' in spec ? spec.draw : onePass(spec)) as Effect['draw'],
  };
}
