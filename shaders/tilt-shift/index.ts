import { shader } from '../lib/shader.js';
import { EDGE, gaussian, SIGMAS } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import { CENTER } from '../lib/frame.js';
import glsl from './tilt-shift.glsl';

const FOCUS = shader(glsl);

export default effect({
  name: 'tilt-shift',
  description: 'Keeps one band sharp and blurs away from it, so a scene looks like a miniature.',
  parameters: {
    radius: { type: 'length', default: 4, min: 0, max: 32 },
    // The sharp band, as a share of the frame.
    size: { type: 'number', default: 0.15, min: 0, max: 1 },
    x: CENTER,
    y: CENTER,
    angle: { type: 'angle', default: 0, min: -Math.PI, max: Math.PI },
    edge: { ...EDGE, default: 'clamp' },
  },
  draw(stage, { radius, size, x, y, angle, edge, amount }) {
    const sigma = radius * amount;
    const clamp = edge === 'clamp';
    if (!sigma) return stage.input;
    const less = gaussian(stage, stage.input, 0.4 * sigma, clamp);
    const full = gaussian(stage, stage.input, sigma, clamp);
    return stage.pass(
      FOCUS,
      { less, full, size, x, y, across: [-Math.sin(angle), Math.cos(angle)] },
      {
        rect: stage.grown(clamp ? 0 : SIGMAS * sigma),
        clear: !clamp,
      },
    );
  },
});
