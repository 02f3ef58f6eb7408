import { distanceField, fieldShader } from '../lib/distance-field.js';
import { effect } from '../lib/effect.js';
import { direction } from '../lib/frame.js';
import { LIGHT_ANGLE, THRESHOLD } from '../lib/shape.js';
import glsl from './bevel.glsl';

const BEVEL = fieldShader(glsl);

export default effect({
  name: 'bevel',
  description: 'A raised, rounded edge, lit from one side. A negative strength sinks it.',
  parameters: {
    width: { type: 'length', default: 5, min: 0, max: 32 },
    angle: LIGHT_ANGLE,
    strength: { type: 'number', default: 1, min: -3, max: 3, open: true },
    threshold: THRESHOLD,
  },
  draw(stage, { width, angle, strength, threshold, amount }) {
    if (!width || !strength) return stage.input;
    return stage.pass(BEVEL, {
      ...distanceField(stage, width, { threshold, soft: true }),
      width,
      light: direction(angle),
      strength: strength * amount,
    });
  },
});
