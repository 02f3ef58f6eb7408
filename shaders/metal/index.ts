import { distanceField, fieldShader } from '../lib/distance-field.js';
import { effect } from '../lib/effect.js';
import { direction, side } from '../lib/frame.js';
import { LIGHT_ANGLE, THRESHOLD } from '../lib/shape.js';
import glsl from './metal.glsl';

const METAL = fieldShader(glsl);

export default effect({
  name: 'metal',
  description: 'Cast in gold, silver or chrome, with a raised edge and the art stamped into it.',
  parameters: {
    color: { type: 'color', default: '#ffc233' },
    // Of the raised edge.
    width: { type: 'length', default: 4, min: 0, max: 32 },
    angle: LIGHT_ANGLE,
    // Chrome mirrors a sky and a ground, in their own colours.
    finish: { type: 'keyword', default: 'polished', options: ['polished', 'satin', 'chrome'] },
    // How deeply the art is stamped.
    strength: { type: 'number', default: 0.7, min: 0, max: 1 },
    threshold: THRESHOLD,
  },
  draw: (stage, { width, angle, threshold }) =>
    stage.pass(METAL, {
      ...stage.uniforms,
      ...distanceField(stage, Math.max(width, 1), { threshold, soft: true }),
      light: direction(angle),
      // The stamp's slopes are wider on a portrait than on an icon.
      stamp: stage.pixelated ? 0.5 : Math.max(0.7, side(stage) / 260),
    }),
});
