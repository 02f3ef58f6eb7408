// Four triangular crystals that interlock, so their rectangles overlap as a polygon packer's do.
import { svg } from './tools.mjs';

const SIDE = 96;
const STEP = SIDE / 2 + 6;
const HUES = { ruby: 350, topaz: 42, jade: 150, sapphire: 215 };
const NAMES = Object.keys(HUES);

/** Every other one stands on its tip. */
function cornersOf(index) {
  const left = index * STEP;
  const [base, tip] = index % 2 ? [0, SIDE] : [SIDE, 0];
  return [
    [left, base],
    [left + SIDE, base],
    [left + SIDE / 2, tip],
  ];
}

/** Three facets that meet in the middle, a little inside the mesh. */
function shard(name, index) {
  const corners = cornersOf(index);
  const middle = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 3);
  const inner = corners.map((corner) => corner.map((at, axis) => at + (middle[axis] - at) * 0.06));
  const facets = [38, 52, 70].map((lightness, i) => {
    const points = [inner[i], inner[(i + 1) % 3], middle].join(' ');
    const color = `hsl(${HUES[name]} 80% ${lightness}%)`;
    return `<polygon points="${points}" fill="${color}" stroke="${color}" stroke-linejoin="round"/>`;
  });
  return facets.join('');
}

export function shards(image) {
  const size = { w: STEP * (NAMES.length - 1) + SIDE, h: SIDE };
  const frames = NAMES.map((filename, index) => ({
    filename,
    frame: { x: index * STEP, y: 0, w: SIDE, h: SIDE },
    verticesUV: cornersOf(index),
    triangles: [[0, 1, 2]],
  }));
  return {
    markup: svg(size.w, size.h, NAMES.map(shard).join('')),
    sheet: { frames, meta: { image, size } },
  };
}
