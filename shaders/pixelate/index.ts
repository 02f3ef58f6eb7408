import type { Picture, Rect, Stage } from '../../chain/picture.js';
import { effect } from '../lib/effect.js';
import { shader } from '../lib/shader.js';
import averageGlsl from './average.glsl';
import blocks from './blocks.glsl';
import centerGlsl from './center.glsl';
import enlargeGlsl from './enlarge.glsl';

const CENTER = shader(centerGlsl, { libs: [blocks] });
const AVERAGE = shader(averageGlsl, { libs: [blocks], data: true });
const ENLARGE = shader(enlargeGlsl, { libs: [blocks] });

/** The numbers of the blocks that the input touches, with one to spare all round. */
function blocksOf({ input, frame }: Stage, block: number): Rect {
  const count = (length: number): number => Math.ceil(length / block) + 3;
  return {
    x: Math.floor((input.x - Math.floor(frame.width / 2)) / block) - 1,
    y: Math.floor((input.y - Math.floor(frame.height / 2)) / block) - 1,
    width: count(input.width),
    height: count(input.height),
  };
}

/** Each pixel is read once, whatever the size of a block. */
function averaged(stage: Stage, block: number): Picture {
  const { x, y, width, height } = stage.input;
  const grid = blocksOf(stage, block);
  const columns = stage.pass(
    AVERAGE,
    { block, axis: [1, 0], span: [x, x + width] },
    { rect: { ...grid, y, height } },
  );
  const means = stage.pass(
    AVERAGE,
    { block, axis: [0, 1], span: [y, y + height] },
    { from: columns, rect: grid, nearest: true },
  );
  return stage.pass(ENLARGE, { block }, { from: means, rect: stage.input, nearest: true });
}

export default effect({
  name: 'pixelate',
  description:
    'Square blocks, counted from the centre of the frame, each in the colour at its middle or in its average.',
  parameters: {
    size: { type: 'length', default: 4, min: 1, max: 32 },
    mode: { type: 'keyword', default: 'center', options: ['center', 'average'], named: true },
  },
  draw(stage, { size, mode, amount }) {
    const { density, pixelated } = stage;
    if (size * density <= 1) return stage.input;
    const exact = 1 + (size * density - 1) * amount;
    const block = pixelated ? Math.round(exact) : exact;
    if (mode === 'average') return averaged(stage, block);
    return stage.pass(CENTER, { block }, { nearest: pixelated });
  },
});
