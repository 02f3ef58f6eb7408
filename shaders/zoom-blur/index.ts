import { EDGE } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import { CENTER } from '../lib/frame.js';
import { streak } from '../lib/streak.js';

export default effect({
  name: 'zoom-blur',
  description: 'Streaks the picture away from a point, as if the camera were rushing at it.',
  parameters: {
    strength: { type: 'number', default: 0.2, min: 0, max: 1 },
    x: CENTER,
    y: CENTER,
    edge: EDGE,
  },
  draw: (stage, { strength, x, y, edge, amount }) =>
    streak(stage, stage.input, { x, y, zoom: strength * amount }, edge === 'clamp'),
});
