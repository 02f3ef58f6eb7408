import { distanceField, fieldShader } from '../lib/distance-field.js';
import { effect } from '../lib/effect.js';
import { aspect, direction } from '../lib/frame.js';
import { LIGHT_ANGLE, THRESHOLD } from '../lib/shape.js';
import glsl from './glass.glsl';

const GLASS = fieldShader(glsl);

/** In pixel art, each length is a whole block: a full rim would leave no body. */
const PIXEL_ART_RIM = 0.3;

export default effect({
  name: 'glass',
  description: 'A clear body, whose rounded edge catches the light and bends the art within.',
  parameters: {
    color: { type: 'color', default: '#8fd0ff' },
    // Of the rounded edge.
    width: { type: 'length', default: 7, min: 0, max: 32 },
    angle: LIGHT_ANGLE,
    // Of the body.
    opacity: { type: 'number', default: 0.3, min: 0, max: 1 },
    // How much the edge bends the art.
    strength: { type: 'number', default: 0.6, min: 0, max: 1 },
    threshold: THRESHOLD,
  },
  draw(stage, { width, angle, threshold }) {
    const rim = stage.pixelated ? width * PIXEL_ART_RIM : width;
    return stage.pass(GLASS, {
      ...stage.uniforms,
      ...distanceField(stage, Math.max(rim, 1), { threshold, soft: true }),
      width: rim,
      aspect: aspect(stage),
      light: direction(angle),
    });
  },
});
