import { effect } from '../lib/effect.js';
import { aspect, sweep } from '../lib/frame.js';
import { phase, SPEED } from '../lib/motion.js';
import { isText } from '../lib/text-tone.js';
import glsl from './shine.glsl';

export default effect({
  name: 'shine',
  description: 'A highlight sweeps across in a second, rests, and comes again.',
  parameters: {
    color: { type: 'color', default: '#fffffff0' },
    width: { type: 'number', default: 0.3, min: 0.02, max: 1 },
    angle: { type: 'angle', default: 0.5, min: -Math.PI, max: Math.PI },
    speed: SPEED,
    delay: { type: 'time', default: 1500, min: 0, max: 10000 },
    // Where the sweep is at time 0: at speed 0, the place of the highlight.
    position: { type: 'number', default: 0.45, min: 0, max: 1 },
  },
  animated: true,
  glsl,
  uniforms({ width, angle, speed, delay, position }, stage) {
    const {
      along,
      ends: [first, last],
    } = sweep(stage, angle);
    const cycle = 1 + delay / 1000;
    // Held at 1 during the rest, so that nothing is drawn again.
    const gone = Math.min((position + phase(stage, speed, cycle)) % cycle, 1);
    const at = first - width + gone * (last - first + 2 * width);
    return { aspect: aspect(stage), along, at, text: isText(stage) };
  },
});
