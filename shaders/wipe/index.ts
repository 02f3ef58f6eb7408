import { effect } from '../lib/effect.js';
import { aspect, farthest, side, sweep } from '../lib/frame.js';
import { PROGRESS } from '../lib/motion.js';
import glsl from './wipe.glsl';

export default effect({
  name: 'wipe',
  description: 'Wipes the picture away behind a moving line, or a closing circle.',
  parameters: {
    progress: PROGRESS,
    angle: { type: 'angle', default: 0, min: -Math.PI, max: Math.PI },
    // Of the soft edge, as a share of the way.
    width: { type: 'number', default: 0.15, min: 0, max: 1 },
    shape: { type: 'keyword', default: 'line', options: ['line', 'circle'] },
  },
  glsl,
  ownAmount: true,
  idle: ({ progress }) => !progress,
  uniforms({ progress, angle, width, shape, amount }, stage) {
    const { along, ends } = sweep(stage, angle);
    const [first, last] = shape === 'line' ? ends : [-farthest(stage), 0];
    // A hard edge is a pixel wide, except in pixel art.
    const soft = Math.max(
      width * (last - first),
      stage.pixelated ? 1e-4 : 1 / (side(stage) * stage.density),
    );
    return {
      aspect: aspect(stage),
      along,
      soft,
      front: first - soft + progress * amount * (last - first + soft),
    };
  },
});
