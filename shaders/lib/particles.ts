import type { Effect } from '../../chain/effect.js';
import type { Picture, Quads, Rect, Stage, Uniforms } from '../../chain/picture.js';
import anywhere from './anywhere.glsl';
import common from './common.glsl';
import { effect, type Table, type ValuesOf } from './effect.js';
import { direction } from './frame.js';
import { phase } from './motion.js';
import noise from './noise.glsl';
import particles from './particles.glsl';
import { quads } from './quads.js';
import { shader } from './shader.js';
import unchanged from './unchanged.glsl';
import withinHead from './within-head.glsl';
import withinGlsl from './within.glsl';

const MAX_PARTICLES = 2000;

/** The number of lives after which `fxLife` repeats. */
const LIFE_PERIOD = 256;

/** The side of an icon, in lengths. */
const ICON = 64;

/** Top, right, bottom and left, in lengths. */
export type Overhang = readonly [number, number, number, number];

type CountRow = Table[string] & { type: 'number' };
type ParticleTable = Table & { count: CountRow };

interface ParticleSpec<T extends ParticleTable> {
  name: string;
  description: string;
  /** By name, in positional order. `within` and `amount` are added. */
  parameters: T;
  animated?: boolean;
  /**
   * The two stages of {@link quads}. They get every parameter as a uniform, `u_side` (see
   * {@link meanSide}) and `u_crisp` (pixel art), and the functions of particles.glsl.
   */
  place: string;
  paint: string;
  /** Functions that the effect's shaders share. */
  libs?: readonly string[];
  /** A colour shader that draws the picture, or `null` for none. Default: the picture as it is. */
  backdrop?: string | null;
  /** What the shaders read as the picture. Default: the input. */
  from?(stage: Stage): Picture;
  /** A last pass, such as one that joins the picture to particles drawn with no backdrop. */
  finish?(stage: Stage, drawn: Picture): Picture;
  /** More uniforms, or replacements. `count` is also how many quads are drawn. */
  uniforms?(values: ValuesOf<T>, stage: Stage): Uniforms;
  /** How far a particle can ever reach past the picture. */
  grow?(values: ValuesOf<T>, stage: Stage): Overhang;
  /** With these values it changes nothing, so it costs nothing. */
  idle?(values: ValuesOf<T>, stage: Stage): boolean;
}

/** The parameter `count`. Its `max` is only the end of a slider. */
export function countParameter(initial: number, max: number, min = 0): CountRow {
  return { type: 'number', default: initial, min, max, open: true, integer: true };
}

/** The parameter `angle` of particles that rise: their heading, clockwise from the right. */
export const UPWARD = {
  type: 'angle',
  default: -Math.PI / 2,
  min: -Math.PI,
  max: Math.PI,
} as const;

/** The parameter `x` or `y`. It stays in the frame, which bounds the overhang. */
export const POINT = { type: 'number', default: 0.5, min: 0, max: 1 } as const;

/**
 * The side of a square as large as the frame, in lengths. Distances are shares of it, and so suit a
 * line of text too.
 */
export function meanSide({ frame, density }: Stage): number {
  return Math.sqrt(frame.width * frame.height) / density;
}

/**
 * A `size` in lengths. Up to an icon it is a share of the mean side. Past that it grows by the
 * square root: a spark that reads on an icon would be a blot if it grew with a portrait.
 */
export function particleWidth(stage: Stage, size: number): number {
  const side = meanSide(stage);
  return size * Math.min(side, Math.sqrt(side * ICON));
}

/** The clock of `fxLife`, for particles that live about `seconds` at speed 1. */
export function lifeClock(stage: Stage, speed: number, seconds: number): number {
  return phase(stage, speed / seconds, LIFE_PERIOD);
}

/**
 * The overhang of particles that go `distance` toward `angle`, and reach up to `margin` from that
 * line. Both are lengths.
 */
export function travel(angle: number, distance: number, margin: number): Overhang {
  const [right, down] = direction(angle).map((share) => share * distance);
  const reach = (gone: number): number => Math.max(gone, 0) + margin;
  return [reach(-down), reach(right), reach(down), reach(-right)];
}

/** The least particle is a pixel wide and has a soft edge, so two more pixels are left for it. */
function withOverhang(stage: Stage, overhang: Overhang): Rect {
  const [top, right, bottom, left] = overhang.map((length) => length + 2 / stage.density);
  return stage.grown(top, right, bottom, left);
}

/** A built-in effect of particles. Each is placed from its index alone, so no state is kept. */
export function particleEffect<const T extends ParticleTable>(spec: ParticleSpec<T>): Effect {
  const { name, description, parameters, animated, place, paint } = spec;
  const { backdrop = unchanged, libs = [] } = spec;
  const codeWith = (births: string, prelude = ''): Quads =>
    quads({
      place: prelude + place,
      paint: prelude + paint,
      libs: [common, noise, births, particles, ...libs],
      backdrop: backdrop === null ? undefined : shader(backdrop, { libs: [noise, ...libs] }),
    });
  const unmasked = codeWith(anywhere);
  const masked = codeWith(withinHead, `${withinGlsl}\n`);

  return effect<T>({
    name,
    description,
    parameters,
    animated,
    particles: true,
    draw(stage, given) {
      const wanted = given.count as number;
      if (wanted > MAX_PARTICLES) {
        throw new Error(`${name} draws at most 2,000 particles, but its count is ${wanted}.`);
      }
      if (!wanted || spec.idle?.(given, stage)) return stage.input;

      // On pixel art every particle is solid and at least a pixel wide: half as many weigh as much.
      const count = stage.pixelated ? Math.ceil(wanted / 2) : wanted;
      const values = { ...given, count };
      const { within } = stage;
      const uniforms = {
        ...stage.uniforms,
        count,
        side: meanSide(stage),
        crisp: stage.pixelated,
        ...(within && { within }),
        ...spec.uniforms?.(values, stage),
      };
      const drawn = stage.pass(within ? masked : unmasked, uniforms, {
        from: spec.from?.(stage),
        count: uniforms.count,
        rect: spec.grow && withOverhang(stage, spec.grow(values, stage)),
        clear: true,
        nearest: stage.pixelated,
      });
      return spec.finish?.(stage, drawn) ?? drawn;
    },
  });
}
