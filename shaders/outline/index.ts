import { distanceField, fieldShader, THRESHOLD } from '../lib/distance-field.js';
import { effect } from '../lib/effect.js';
import glsl from './outline.glsl';

const OUTLINE = fieldShader(glsl);

export default effect({
  name: 'outline',
  description: 'A line around the shape: round, even and smooth at any width.',
  parameters: {
    width: { type: 'length', default: 2, min: 0, max: 32 },
    color: { type: 'color', default: '#ffb300' },
    position: { type: 'keyword', default: 'outside', options: ['outside', 'inside', 'center'] },
    threshold: THRESHOLD,
  },
  draw(stage, { width, color, position, threshold, amount }) {
    if (!width) return stage.input;
    const outer = width * amount * (position === 'outside' ? 1 : position === 'inside' ? 0 : 0.5);
    return stage.pass(
      OUTLINE,
      {
        ...distanceField(stage, width, threshold),
        color,
        outer,
        inner: width * amount - outer,
        crisp: stage.pixelated,
      },
      { rect: stage.grown(outer), clear: true, nearest: stage.pixelated },
    );
  },
});
