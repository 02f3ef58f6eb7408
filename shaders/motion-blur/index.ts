import { EDGE } from '../lib/blur.js';
import { effect } from '../lib/effect.js';
import { streak } from '../lib/streak.js';

export default effect({
  name: 'motion-blur',
  description:
    'Smears the picture along a line, by the radius each way, as if it were rushing past.',
  parameters: {
    radius: { type: 'length', default: 8, min: 0, max: 64 },
    angle: { type: 'angle', default: 0, min: -Math.PI, max: Math.PI },
    edge: EDGE,
  },
  draw(stage, { radius, angle, edge, amount }) {
    const length = 2 * radius * amount;
    return streak(
      stage,
      stage.input,
      { shift: [length * Math.cos(angle), length * Math.sin(angle)] },
      edge === 'clamp',
    );
  },
});
