import { shader } from '../lib/shader.js';
import { gaussian, SIGMAS } from '../lib/blur.js';
import { bright } from '../lib/bright.js';
import { effect } from '../lib/effect.js';
import glsl from './bloom.glsl';

const ADD = shader(glsl);

export default effect({
  name: 'bloom',
  description: 'Light spills out of the bright parts.',
  parameters: {
    radius: { type: 'length', default: 3, min: 0, max: 32 },
    strength: { type: 'number', default: 1, min: 0, max: 3, open: true },
    threshold: { type: 'number', default: 0, min: 0, max: 1 },
  },
  draw(stage, { radius, strength, threshold, amount }) {
    if (!strength) return stage.input;
    const light = gaussian(stage, bright(stage, threshold), radius);
    return stage.pass(
      ADD,
      { light, strength: strength * amount },
      { rect: stage.grown(SIGMAS * radius), clear: true },
    );
  },
});
