import { memo } from '../../chain/memo.js';
import { shader } from '../../chain/shader.js';
import { effect } from '../lib/effect.js';
import { padded } from '../lib/rect.js';
import glsl from './cel.glsl';

const CEL = shader(glsl, { fade: true });

/** The mean along a line, from this many reads to either side. That follows from the density alone, so it needs no loop. */
const lineOf = memo((count) =>
  shader(
    `uniform vec2 u_taps[${count}];vec4 fxMain(vec2 uv){return(fxSource(uv)${Array.from(
      { length: +count },
      (_, i) =>
        `+u_taps[${i}].y*(fxSource(uv+u_along*u_taps[${i}].x)+fxSource(uv-u_along*u_taps[${i}].x))`,
    ).join('')})/u_total;}`,
    { data: true },
  ),
);

export default effect({
  name: 'cel',
  description: 'Flat bands of colour with inked edges, like a cartoon.',
  parameters: {
    levels: { type: 'number', default: 7, min: 1, max: 16, open: true },
    threshold: { type: 'number', default: 0.05, min: 0, max: 1 },
  },
  draw(stage) {
    const { input, frame, density, uniforms } = stage;
    // A pixel counts by how much of it lies within the box of five lengths.
    const half = Math.min(Math.max(2.5 * density, 0.51), 19) + 0.5;
    const weight = (x: number): number => Math.max(0, Math.min(half - x, 1));
    const taps: number[] = [];
    // One bilinear read weighs two pixels.
    for (let x = 1; x < half; x += 2)
      taps.push(x + weight(x + 1) / (weight(x) + weight(x + 1)), weight(x) + weight(x + 1));
    const margin = Math.ceil(density);
    const line = lineOf(String(taps.length / 2));
    const total = 1 + 2 * taps.reduce((sum, tap, i) => sum + (i % 2) * tap, 0);
    const across = stage.pass(
      line,
      { taps, total, along: [1 / frame.width, 0] },
      { rect: padded(input, margin, 0) },
    );
    const box = stage.pass(
      line,
      { taps, total, along: [0, 1 / frame.height] },
      { from: across, rect: padded(across, 0, margin) },
    );
    // At a whole density its reads fall on texels, which are quicker to fetch than to filter.
    return stage.pass(CEL, { ...uniforms, box }, { nearest: density % 1 === 0 });
  },
});
