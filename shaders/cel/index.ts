import { shader } from '../../chain/shader.js';
import { separable } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import glsl from './cel.glsl';

const CEL = shader(glsl, { fade: true });

export default effect({
  name: 'cel',
  description: 'Flat bands of colour with inked edges, like a cartoon.',
  parameters: {
    levels: { type: 'number', default: 7, min: 1, max: 16, open: true },
    threshold: { type: 'number', default: 0.05, min: 0, max: 1 },
  },
  draw(stage) {
    const { input, density, uniforms } = stage;
    // A pixel counts by how much of it lies within the box of five lengths.
    const half = Math.min(2.5 * density, 19) + 0.5;
    const box = separable(stage, input, Math.ceil(half - 1), (x) => Math.min(half - Math.abs(x), 1), Math.ceil(density), false);
    return stage.pass(CEL, { ...uniforms, box });
  },
});
