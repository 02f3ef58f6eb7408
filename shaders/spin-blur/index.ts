import { EDGE } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import { CENTER } from '../lib/frame.js';
import { TURN } from '../lib/motion.js';
import { streak } from '../lib/streak.js';

export default effect({
  name: 'spin-blur',
  description: 'Smears the picture around a point, as if it were spinning.',
  parameters: {
    angle: { type: 'angle', default: Math.PI / 12, min: 0, max: Math.PI },
    x: CENTER,
    y: CENTER,
    edge: EDGE,
  },
  draw: (stage, { angle, x, y, edge, amount }) =>
    streak(stage, stage.input, { x, y, spin: Math.min(angle * amount, TURN) }, edge === 'clamp'),
});
