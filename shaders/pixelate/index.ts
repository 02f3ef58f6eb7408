import { effect } from '../lib/effect.js';
import glsl from './pixelate.glsl';

export default effect({
  name: 'pixelate',
  description:
    'Square blocks, each in the colour at its middle, counted from the centre of the frame.',
  parameters: {
    size: { type: 'length', default: 4, min: 1, max: 64 },
  },
  glsl,
  ownAmount: true,
  idle: ({ size }, { density }) => size * density <= 1,
  uniforms({ size, amount }, { density, pixelated }) {
    const block = 1 + (size * density - 1) * amount;
    return { block: pixelated ? Math.round(block) : block };
  },
});
