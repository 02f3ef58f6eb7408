import { distanceField, fieldShader } from '../lib/distance-field.js';
import { effect } from '../lib/effect.js';
import { phase, SPEED } from '../lib/motion.js';
import { THRESHOLD } from '../lib/shape.js';
import glsl from './beam.glsl';
import courseGlsl from './course.glsl';
import { measureCourse } from './course.js';

const BEAM = fieldShader(glsl, [courseGlsl]);

const LAP_SECONDS = 3;

/** How far round the first beam's head is when the clock starts, so that a still one shows well. */
const START = 0.15;

/** How far the halo reaches from the outline, in widths. */
const HALO = 4.5;

export default effect({
  name: 'beam',
  description: 'A light runs around the outline of the shape.',
  parameters: {
    color: { type: 'color', default: '#0aa5ff' },
    width: { type: 'length', default: 3, min: 0, max: 16 },
    // Of a beam with its tail, as a share of the way to the next one.
    length: { type: 'number', default: 0.4, min: 0, max: 1 },
    count: { type: 'number', default: 1, min: 0, max: 8, open: true, integer: true },
    speed: SPEED,
    threshold: THRESHOLD,
  },
  animated: true,
  draw(stage, { color, width, length, count, speed, threshold, amount }) {
    if (!width || !length || !count) return stage.input;
    const crisp = stage.pixelated;
    const halo = crisp ? Math.max(width / 2, 1) + 1 : HALO * width;
    return stage.pass(
      BEAM,
      {
        ...distanceField(stage, halo, { threshold, soft: !crisp }),
        ...measureCourse(stage, threshold),
        color,
        width,
        length,
        count,
        halo,
        phase: START * count + phase(stage, (speed * count) / LAP_SECONDS),
        heading: speed < 0 ? -1 : 1,
        crisp,
        amount,
      },
      { rect: stage.grown(halo), clear: true, nearest: stage.input.aligned },
    );
  },
});
