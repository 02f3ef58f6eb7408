import { shader } from '../lib/shader.js';
import { gaussian, SIGMAS } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import glsl from './drop-shadow.glsl';

const SHADOW = shader(glsl);

export default effect({
  name: 'drop-shadow',
  description: 'A shadow in the shape of the picture, as in CSS.',
  parameters: {
    x: { type: 'length', default: 3, min: -32, max: 32 },
    y: { type: 'length', default: 3, min: -32, max: 32 },
    // A CSS value may leave out these two, so they have CSS's defaults.
    radius: { type: 'length', default: 0, min: 0, max: 32 },
    color: { type: 'color', default: 'currentcolor' },
  },
  draw(stage, { x, y, radius }) {
    const reach = (offset: number): number => Math.max(0, SIGMAS * radius + offset);
    return stage.pass(
      SHADOW,
      { ...stage.uniforms, shadow: gaussian(stage, stage.input, radius) },
      {
        rect: stage.grown(reach(-y), reach(x), reach(y), reach(-x)),
        clear: true,
        nearest: stage.pixelated && !radius,
      },
    );
  },
});
