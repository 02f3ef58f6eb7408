import { effect } from '../lib/effect.js';
import { PROGRESS } from '../lib/motion.js';
import glsl from './cooldown.glsl';

export default effect({
  name: 'cooldown',
  description:
    'Shades the share of a clock face that is still to wait; the hand turns clockwise as it falls.',
  parameters: {
    progress: PROGRESS,
    color: { type: 'color', default: '#000000a6' },
    // Of the bright line along the hand.
    width: { type: 'length', default: 1, min: 0, max: 8 },
    reverse: { type: 'boolean', default: false },
  },
  glsl,
  ownAmount: true,
  idle: ({ progress }) => !progress,
  uniforms: ({ progress, amount }) => ({ progress: progress * amount }),
});
