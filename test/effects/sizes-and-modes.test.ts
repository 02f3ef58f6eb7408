import { expect } from 'chai';
import '../../entries/index.js';
import { opaque, picture, soft, solid } from '../support/pixels.js';
import { celTerms } from './formulas.js';
import { clear, expectLayer, layerOf, paint, render, weigh } from './layers.js';

describe('cel with a size', () => {
  it('is at size 2 what its formula gives for lengths of 2 pixels', async () => {
    const [LEVELS, THRESHOLD] = [5, 0.3];
    const source = opaque(24, 20);
    const doubled = layerOf(source, 2);
    const nearStep = (x: number, y: number) => {
      const { mean, change } = celTerms(doubled, x, y);
      const offLevel = mean.slice(0, 3).map((c) => Math.abs(c * LEVELS - Math.round(c * LEVELS)));
      return Math.min(...offLevel) < 0.04 || Math.abs(change - THRESHOLD) < 0.015;
    };
    const expected = paint(doubled, (x, y) => {
      const { mean, change } = celTerms(doubled, x, y);
      const bands = mean.slice(0, 3).map((c) => Math.floor(c * LEVELS) / LEVELS);
      return change > THRESHOLD ? [0, 0, 0, 1] : [...bands, 1];
    });
    expectLayer(
      await render(source, `cel(${LEVELS} ${THRESHOLD}, size: 2)`),
      expected,
      2,
      nearStep,
    );
  });

  it('leaves the third bare number to the amount', async () => {
    expectLayer(await render(opaque(), 'cel(5 0.3 0)'), layerOf(opaque()), 0);
  });
});

describe('pixelate by average', () => {
  for (const size of [2, 5, 16, 100]) {
    it(`gives each block of ${size} the mean of its pixels within the picture`, async () => {
      const source = soft();
      const layer = layerOf(source);
      /** The pixels along one side that share a block with this one. */
      const run = (pixel: number, length: number) => {
        const blockOf = (place: number) => Math.floor((place - Math.floor(length / 2)) / size);
        return [...Array(length).keys()].filter((other) => blockOf(other) === blockOf(pixel));
      };
      const means = new Map();
      const expected = paint(layer, (x, y) => {
        const [columns, rows] = [run(x, source.width), run(y, source.height)];
        const key = `${columns[0]} ${rows[0]}`;
        const share = 1 / (columns.length * rows.length);
        if (!means.has(key)) {
          means.set(
            key,
            weigh(rows.flatMap((j) => columns.map((i) => [share, clear(layer, i, j)]))),
          );
        }
        return means.get(key);
      });
      expectLayer(await render(source, `pixelate(${size}, mode: average)`), expected, 2);
    });
  }

  it('keeps a photo solid with blocks of no whole size', async () => {
    const photo = solid([0.2, 0.4, 0.6, 1], 37, 29);
    for (const size of [1.3, 4.5, 7.77]) {
      expectLayer(await render(photo, `pixelate(${size}, mode: average)`), layerOf(photo), 1);
    }
  });

  it('keeps small art that the middles of the blocks miss', async () => {
    const dot = picture(32, 32, (x, y) => Array(4).fill(Number(Math.hypot(x - 16, y - 16) < 5)));
    expect(Math.max(...(await render(dot, 'pixelate(16)')).data)).to.equal(0);
    expect(clear(await render(dot, 'pixelate(16, mode: average)'), 20, 20)[3]).to.be.above(0.05);
  });
});

describe('wipe by the clock', () => {
  const WHITE = solid([1, 1, 1, 1], 31, 24);
  const SAMPLES = Array.from({ length: 8 }, (_, i) => (i + 0.5) / 8);

  for (const [progress, degrees] of [
    [0.125, 0],
    [0.7, 0],
    [0.3, 100],
    [1, 40],
  ]) {
    it(`takes a sector of ${progress} of a turn, clockwise from ${degrees}° past twelve`, async () => {
      const isLeft = (x: number, y: number) => {
        const turns = Math.atan2(x - 15.5, 12 - y) / (2 * Math.PI) - degrees / 360;
        return turns - Math.floor(turns) >= progress;
      };
      const expected = paint(layerOf(WHITE), (x, y) => {
        const left = SAMPLES.flatMap((j) => SAMPLES.filter((i) => isLeft(x + i, y + j)));
        return Array(4).fill(left.length / SAMPLES.length ** 2);
      });
      const layer = await render(WHITE, `wipe(${progress} ${degrees}deg 0 clock)`);
      const nearCentre = (x: number, y: number) => progress < 1 && Math.hypot(x - 15, y - 11.5) < 3;
      // The hand is within half a pixel of its place, and at the end nothing is left.
      expectLayer(layer, expected, progress < 1 ? 128 : 0, nearCentre);
    });
  }
});
