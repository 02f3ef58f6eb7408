import { effect } from '../lib/effect.js';
import { CENTER } from '../lib/frame.js';
import glsl from './vignette.glsl';

export default effect({
  name: 'vignette',
  description: 'Darkens toward the corners, to draw the eye to the middle.',
  parameters: {
    strength: { type: 'number', default: 0.75, min: 0, max: 1 },
    // Of the clear middle and of the fade around it; 1 reaches from the centre to a corner.
    radius: { type: 'number', default: 0.35, min: 0, max: 1 },
    width: { type: 'number', default: 0.75, min: 0.01, max: 1 },
    color: { type: 'color', default: 'black' },
    x: CENTER,
    y: CENTER,
  },
  glsl,
  idle: ({ strength }) => !strength,
});
