// What `emit` and `burst` share: particles that are an image, and are thrown.
import type { Picture, Stage, Uniforms } from '../../chain/picture.js';
import type { ValuesOf } from './effect.js';
import { crispZoom, wholePixels } from './image.js';
import { TURN } from './motion.js';
import { meanSide, type Overhang, particleWidth, UPWARD } from './particles.js';
import paint from './sprites.paint.glsl';
import place from './sprites.place.glsl';

/** Most sprites are smaller than the largest, so the image is prepared for this share of its size. */
const USUAL_SIZE = 0.75;

/** How many moments of a flight are tried to find its reach, and the most that they miss, in distances. */
const MOMENTS = 32;
const MISSED = 0.01;

export const SPRITE_PARAMETERS = {
  image: { type: 'image', default: '' },
  // The mean side of the largest.
  size: { type: 'number', default: 0.3, min: 0.02, max: 1 },
  distance: { type: 'number', default: 0.65, min: 0, max: 2 },
  angle: UPWARD,
  // The width of the fan that they are thrown in.
  spread: { type: 'angle', default: TURN, min: 0, max: TURN, limits: [0, TURN] },
  // How far they have fallen at the end of a life, in distances.
  gravity: { type: 'number', default: 0, min: -2, max: 2 },
  // The most turns in a life, either way.
  spin: { type: 'number', default: 0.25, min: 0, max: 4, open: true },
  // The frames of a strip, and how often they play in a life.
  columns: { type: 'number', default: 1, min: 1, max: 16, open: true, integer: true },
  loops: { type: 'number', default: 2, min: 0, max: 8, open: true },
} as const;

type Values = ValuesOf<typeof SPRITE_PARAMETERS>;

interface Sprite {
  /** In the image's own pixels: one frame of a strip. */
  natural: readonly [width: number, height: number];
  /** Drawn pixels for each of those, in the largest particle. */
  zoom: number;
}

/** The picture under each result, so that one burst after another copies no particles. */
const underneath = new WeakMap<Picture, Picture>();

const originalOf = ({ input }: Stage): Picture => underneath.get(input) ?? input;

function spriteOf({ image, size, columns }: Values, stage: Stage): Sprite {
  const original = originalOf(stage);
  const [width, height] = stage.imageSize('image') ?? [original.width, original.height];
  const natural = [image ? width / columns : width, height] as const;
  const zoom = (particleWidth(stage, size) * stage.density) / Math.sqrt(natural[0] * natural[1]);
  return { natural, zoom: crispZoom(stage, zoom) };
}

/** `drag` is how soon the air stops a sprite: see sprites.place.glsl. */
export function spriteUniforms(values: Values, stage: Stage, drag: number): Uniforms {
  const { natural, zoom } = spriteOf(values, stage);
  const columns = values.image ? values.columns : 1;
  const share = stage.pixelated ? 1 : USUAL_SIZE;
  const [width, height] = wholePixels(natural[0] * zoom * share, natural[1] * zoom * share);
  // Copies of pixel art skip pixels, which keeps its palette.
  const copied = stage.pixelated ? natural : ([width, height] as const);
  const image = values.image
    ? stage.image('image', width * columns, height)
    : stage.reduced(originalOf(stage), ...copied);
  const drawn = [natural[0] * zoom, natural[1] * zoom] as const;
  return {
    image,
    columns,
    cell: [image.width / columns, image.height],
    extent: (stage.pixelated ? wholePixels(...drawn) : drawn).map((side) => side / stage.density),
    radius: values.distance * meanSide(stage),
    drag,
    harden: stage.pixelated && zoom < 1,
  };
}

/** A sprite shrinks to half its size as it leaves: see sprites.place.glsl. */
function mostSizeAt(age: number): number {
  return Math.min(1, 1 - 0.5 * ((age - 0.7) / 0.3) ** 3);
}

/** How far from its place of birth a sprite can paint, to each side. */
export function spriteReach(values: Values, stage: Stage, drag: number): Overhang {
  const { angle, spread, gravity, distance } = values;
  const { natural, zoom } = spriteOf(values, stage);
  const radius = distance * meanSide(stage);
  const halfDiagonal = (Math.hypot(...natural) * zoom) / 2 / stage.density;

  const toward = (heading: number): number => {
    const off = Math.acos(Math.cos(heading - angle));
    const thrown = Math.max(Math.cos(Math.max(off - spread / 2, 0)), 0);
    let farthest = 0;
    for (let moment = 1; moment <= MOMENTS; moment++) {
      const age = moment / MOMENTS;
      const flown = Math.expm1(-drag * age) / Math.expm1(-drag);
      const gone = thrown * flown + gravity * Math.sin(heading) * age * age + MISSED;
      const size = stage.pixelated ? 1 : mostSizeAt(age - 1 / MOMENTS);
      farthest = Math.max(farthest, gone * radius + size * halfDiagonal);
    }
    return farthest;
  };
  return [toward(-TURN / 4), toward(0), toward(TURN / 4), toward(TURN / 2)];
}

/** An image that has failed gives no particles, and not copies of the picture. */
export function lacksImage({ image }: Values, stage: Stage): boolean {
  return !!image && !stage.imageSize('image');
}

/** Options of `particleEffect`, around an `fxPlace` that calls `_sprite`. */
export function spriteShaders(ownPlace: string): {
  place: string;
  paint: string;
  finish(stage: Stage, drawn: Picture): Picture;
} {
  return {
    place: `${place}\n${ownPlace}`,
    paint,
    finish(stage, drawn) {
      underneath.set(drawn, originalOf(stage));
      return drawn;
    },
  };
}
