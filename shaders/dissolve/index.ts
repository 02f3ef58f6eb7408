import { effect } from '../lib/effect.js';
import { aspect, side } from '../lib/frame.js';
import { PROGRESS, SEED } from '../lib/motion.js';
import noise from '../lib/noise.glsl';
import glsl from './dissolve.glsl';

/**
 * The value of the noise below which the picture is gone. The noise is bell-shaped: the front hurries through its
 * tails, so that the area goes at a steady pace. It starts far enough back to hide the edge and its scorch.
 */
function frontAt(progress: number, edge: number): number {
  const fromMiddle = 2 * progress - 1;
  const tail = fromMiddle < 0 ? 0.31 + 2 * edge : 0.31;
  return 0.5 + 0.19 * fromMiddle + tail * fromMiddle ** 9;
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
  },
  glsl,
  libs: [noise],
  ownAmount: true,
  idle: ({ progress }) => !progress,
  uniforms({ progress, width, size, amount }, stage) {
    // About what the noise changes by from one pixel to the next.
    const soft = stage.pixelated
      ? 1e-5
      : Math.min(0.5 / (size * side(stage) * stage.density), 0.05);
    const edge = width / 2;
    const gone = progress * amount;
    const front = frontAt(gone, edge) + soft * gone;
    return { scale: aspect(stage).map((sides) => sides / size), soft, edge, front };
  },
});
