import { shader } from '../lib/shader.js';
import { gaussian } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import glsl from './sharpen.glsl';

const UNSHARP_MASK = shader(glsl);

export default effect({
  name: 'sharpen',
  description: 'Makes details crisper, with an unsharp mask.',
  parameters: {
    strength: { type: 'number', default: 1, min: 0, max: 5, open: true },
    radius: { type: 'length', default: 1, min: 0, max: 16 },
  },
  draw(stage, { strength, radius, amount }) {
    if (!strength || !radius) return stage.input;
    const around = gaussian(stage, stage.input, radius, true);
    return stage.pass(UNSHARP_MASK, { around, strength: strength * amount });
  },
});
