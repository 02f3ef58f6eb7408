import { effect } from '../lib/effect.js';
import glsl from './hue.glsl';

/** What red, green and blue each add to Y, I and Q. */
const TO_YIQ = [
  [0.299, 0.596, 0.212],
  [0.587, -0.275, -0.523],
  [0.114, -0.321, 0.311],
];

/** The matrix that turns (I, Q) by an angle, column by column. */
function turn(angle: number): number[] {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const matrix: number[] = [];
  for (const [y, i0, q0] of TO_YIQ) {
    const i = i0 * cos - q0 * sin;
    const q = i0 * sin + q0 * cos;
    matrix.push(y + 0.956 * i + 0.621 * q, y - 0.272 * i - 0.647 * q, y - 1.107 * i + 1.704 * q);
  }
  return matrix;
}

export default effect({
  name: 'hue',
  description: 'Turns every colour around the colour wheel, keeping its brightness.',
  parameters: {
    adjust: { type: 'angle', default: 0, min: -Math.PI, max: Math.PI },
  },
  glsl,
  ownAmount: true,
  uniforms: ({ adjust, amount }) => ({ turn: turn(adjust * amount) }),
});
