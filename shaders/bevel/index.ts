import { distanceField, fieldShader, THRESHOLD } from '../lib/distance-field.js';
import { effect } from '../lib/effect.js';
import glsl from './bevel.glsl';

const BEVEL = fieldShader(glsl);

export default effect({
  name: 'bevel',
  description: 'A raised, rounded edge, lit from one side. A negative strength sinks it.',
  parameters: {
    width: { type: 'length', default: 5, min: 0, max: 32 },
    // Where the light comes from, clockwise from the right.
    angle: { type: 'angle', default: -0.7 * Math.PI, min: -Math.PI, max: Math.PI },
    strength: { type: 'number', default: 1, min: -3, max: 3, open: true },
    threshold: THRESHOLD,
  },
  draw: (stage, { width, angle, strength, threshold, amount }) =>
    width && strength
      ? stage.pass(BEVEL, {
          ...distanceField(stage, width, threshold, true),
          width,
          toward: [Math.cos(angle), Math.sin(angle)],
          strength: strength * amount,
        })
      : stage.input,
});
