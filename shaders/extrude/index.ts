import type { Picture, Rect, Stage } from '../../chain/picture.js';
import { effect } from '../lib/effect.js';
import { direction } from '../lib/frame.js';
import { shader } from '../lib/shader.js';
import { paintBehind } from '../lib/shape.js';
import sidesGlsl from './sides.glsl';
import stackGlsl from './stack.glsl';

const SIDES = shader(sidesGlsl, { data: true });
const STACK = shader(stackGlsl, { data: true });

/** At the far end, by e to these powers: a solid darkens, and `fade` 1 leaves next to nothing. */
const DARKENING = 0.35;
const FADING = 4;

interface Extrusion {
  /** In drawn pixels. */
  shift: readonly [x: number, y: number];
  darkening: number;
  fading: number;
}

/** The input's rectangle, and all that it passes over in a shift of drawn pixels. */
function swept(stage: Stage, x: number, y: number): Rect {
  const { density } = stage;
  return stage.grown(-y / density, x / density, y / density, -x / density);
}

/** Copies of a picture a pixel apart, each behind the last. A pass stacks four of the pass before. */
function stack(stage: Stage, picture: Picture, extrusion: Extrusion): Picture {
  const { shift, darkening, fading } = extrusion;
  const [x, y] = shift;
  const exact = Math.max(Math.abs(x), Math.abs(y));
  const steps = stage.pixelated ? Math.round(exact) : exact;
  let stacked = picture;
  for (let done = 0; done < steps;) {
    const ends = [1, 2, 3].map((copy) => Math.min(copy * (done + 1), steps - done));
    done = Math.min(4 * done + 3, steps);
    stacked = stage.pass(
      STACK,
      { shift, darkening, fading, shares: ends.map((end) => end / steps), crisp: stage.pixelated },
      { from: stacked, rect: swept(stage, (x * done) / steps, (y * done) / steps), clear: true },
    );
  }
  return stacked;
}

export default effect({
  name: 'extrude',
  description: 'Gives the shape depth, with lit sides, or casts a long shadow from it.',
  parameters: {
    depth: { type: 'length', default: 6, min: 0, max: 128 },
    // Where it goes, clockwise from the right.
    angle: { type: 'angle', default: Math.PI / 4, min: -Math.PI, max: Math.PI },
    // It is laid over the art's own colours on a solid's sides, and is all of a shadow.
    color: { type: 'color', default: '#6a56ad80' },
    mode: { type: 'keyword', default: 'solid', options: ['solid', 'shadow'] },
    // How much it fades toward its far end.
    fade: { type: 'number', default: 0, min: 0, max: 1 },
  },
  draw(stage, { depth, angle, color, mode, fade, amount }) {
    if (!depth) return stage.input;
    const solid = mode === 'solid';
    const pixels = depth * amount * stage.density;
    const [x, y] = direction(angle);
    const face = stage.pass(SIDES, { color, solid, along: [x, y] }, { clear: true, keep: true });
    const sides = stack(stage, face, {
      shift: [x * pixels, y * pixels],
      darkening: solid ? DARKENING : 0,
      fading: fade * FADING,
    });
    // The first pixel of depth fades in, or the shape's soft edge would pop.
    return paintBehind(stage, sides, Math.min(pixels, 1));
  },
});
