import type { Stage, Uniforms } from '../../chain/picture.js';
import { effect } from '../lib/effect.js';
import { aspect, side } from '../lib/frame.js';
import { PROGRESS, SEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import { shader } from '../lib/shader.js';
import glsl from './dissolve.glsl';
import mapGlsl from './map.glsl';
import noiseGlsl from './noise.glsl';

const BY_NOISE = shader(noiseGlsl + glsl, { libs: [noise] });
const BY_MAP = shader(mapGlsl + glsl);

/** The softness of a front that has none. */
const HARD = 1e-5;

/** A front on a map is this many of the map's 255 levels soft, which hides their steps. */
const SOFT_LEVELS = 2;

/**
 * The value of the noise below which the picture is gone. The noise is bell-shaped: the front hurries through its
 * tails, so that the area goes at a steady pace. It starts far enough back to hide the edge and its scorch.
 */
function frontAt(progress: number, edge: number): number {
  const fromMiddle = 2 * progress - 1;
  const tail = fromMiddle < 0 ? 0.31 + 2 * edge : 0.31;
  return 0.5 + 0.19 * fromMiddle + tail * fromMiddle ** 9;
}

function noiseFront(stage: Stage, gone: number, edge: number, size: number): Uniforms {
  // About what the noise changes by from one pixel to the next.
  const soft = stage.pixelated ? HARD : Math.min(0.5 / (size * side(stage) * stage.density), 0.05);
  const front = frontAt(gone, edge) + soft * gone;
  return { scale: aspect(stage).map((sides) => sides / size), soft, front };
}

/** The front crosses the levels at a steady pace, from where its scorch has not reached black. */
function mapFront(stage: Stage, gone: number, edge: number): Uniforms {
  const soft = stage.pixelated
    ? HARD
    : Math.max(SOFT_LEVELS / 255, 1 / (side(stage) * stage.density));
  const front = gone * (1 + soft + HARD) - (1 - gone) * 2 * edge;
  return { map: stage.uniforms.map, soft, front };
}

export default effect({
  name: 'dissolve',
  description: 'Burns away in patches, behind a glowing edge.',
  parameters: {
    progress: PROGRESS,
    color: { type: 'color', default: '#ff7a1a' },
    // Of the edge, as a share of a patch.
    width: { type: 'number', default: 0.12, min: 0, max: 0.5 },
    // Of the patches.
    size: { type: 'number', default: 0.22, min: 0.01, max: 1 },
    seed: SEED,
    // Dark goes first. It takes the place of the patches.
    map: { type: 'image', default: '', data: 'premultiplied', named: true },
  },
  draw(stage, { progress, color, width, size, seed, map, amount }) {
    if (!progress || (map && !stage.imageSize('map'))) return stage.input;
    const gone = progress * amount;
    const edge = width / 2;
    return map
      ? stage.pass(BY_MAP, { color, edge, ...mapFront(stage, gone, edge) })
      : stage.pass(BY_NOISE, { color, edge, seed, ...noiseFront(stage, gone, edge, size) });
  },
});
