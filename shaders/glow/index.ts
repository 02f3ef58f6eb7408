import { distanceField, fieldShader } from '../lib/distance-field.js';
import { effect } from '../lib/effect.js';
import { cover, THRESHOLD } from '../lib/shape.js';
import glsl from './glow.glsl';

const GLOW = fieldShader(glsl);

export default effect({
  name: 'glow',
  description: 'A halo of light around the shape, or within its edge.',
  parameters: {
    radius: { type: 'length', default: 12, min: 0, max: 64 },
    color: { type: 'color', default: '#ffc233' },
    strength: { type: 'number', default: 1, min: 0, max: 4, open: true },
    position: { type: 'keyword', default: 'outer', options: ['outer', 'inner'] },
    threshold: THRESHOLD,
  },
  draw(stage, { radius, color, strength, position, threshold, amount }) {
    if (!radius || !strength) return stage.input;
    const outward = radius * amount * (position === 'outer' ? 1 : -1);
    return stage.pass(
      GLOW,
      {
        ...distanceField(stage, radius, { threshold, soft: true, coarse: true }),
        cover: cover(stage, threshold),
        color,
        radius: outward,
        // It dims as it shrinks to nothing, so it never pops.
        strength: strength * Math.min((radius * amount) / 2, Math.sqrt(amount)),
      },
      { rect: stage.grown(Math.max(outward, 0)), clear: true },
    );
  },
});
