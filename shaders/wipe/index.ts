import { effect } from '../lib/effect.js';
import { aspect, farthest, side, sweep } from '../lib/frame.js';
import { PROGRESS } from '../lib/motion.js';
import { shader } from '../lib/shader.js';
import clockGlsl from './clock.glsl';
import wipeGlsl from './wipe.glsl';

const WIPE = shader(wipeGlsl);
const CLOCK = shader(clockGlsl);

export default effect({
  name: 'wipe',
  description:
    "Wipes the picture away behind a moving line, a closing circle, or a clock's hand that sets out from twelve.",
  parameters: {
    progress: PROGRESS,
    angle: { type: 'angle', default: 0, min: -Math.PI, max: Math.PI },
    // Of the soft edge, as a share of the way.
    width: { type: 'number', default: 0.15, min: 0, max: 1 },
    shape: { type: 'keyword', default: 'line', options: ['line', 'circle', 'clock'] },
  },
  draw(stage, { progress, angle, width, shape, amount }) {
    if (!progress) return stage.input;
    const gone = progress * amount;
    if (shape === 'clock') {
      return stage.pass(CLOCK, { progress: gone, angle, width, crisp: stage.pixelated });
    }

    const circle = shape === 'circle';
    const { along, ends } = sweep(stage, angle);
    const [first, last] = circle ? [-farthest(stage), 0] : ends;
    // A hard edge is a pixel wide, except in pixel art.
    const hard = stage.pixelated ? 1e-4 : 1 / (side(stage) * stage.density);
    const soft = Math.max(width * (last - first), hard);
    const front = first - soft + gone * (last - first + soft);
    return stage.pass(WIPE, { aspect: aspect(stage), circle, along, soft, front });
  },
});
