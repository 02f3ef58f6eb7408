import { describe, it } from 'node:test';
import { expect } from 'chai';
import { gridSheet } from '../../sources/grid.js';

describe('gridSheet', () => {
  it('cuts whole-pixel cells, row by row', () => {
    expect(
      gridSheet([32, 21], { columns: 3, rows: 2 }).frames.map(({ x, y, width, height }) => [
        x,
        y,
        width,
        height,
      ]),
    ).to.eql(
      [
        [0, 0],
        [10, 0],
        [20, 0],
        [0, 10],
        [10, 10],
        [20, 10],
      ].map((corner) => [...corner, 10, 10]),
    );
  });

  it('refuses what is no grid', () => {
    for (const [columns, rows] of [
      [1001, 1],
      [1, 1001],
      [0, 1],
      [-2, -2],
      [1.5, 2],
      [NaN, 1],
      [Infinity, 1],
      [1000, 101],
    ]) {
      expect(() => gridSheet([1000, 1000], { columns, rows })).to.throw(
        `1000 × 1000 pixels into ${columns} columns and ${rows} rows`,
      );
    }
  });

  const cells = (size, grid) =>
    gridSheet(size, grid).frames.map(({ x, y, width, height }) => `${x},${y} ${width}x${height}`);

  it('counts cells of a given size as Phaser and Tiled do, with the margin once', () => {
    const grid = { cellSize: [8, 6], cellGap: [2, 1], cellMargin: [3, 0], columns: 5 };
    expect(cells([21, 13], grid)).to.eql(['3,0 8x6', '13,0 8x6', '3,7 8x6', '13,7 8x6']);
    expect(cells([20, 12], grid)).to.eql(['3,0 8x6']);
  });

  it('shares out what gaps and both margins leave among columns and rows', () => {
    const grid = { columns: 2, cellGap: [2, 2], cellMargin: [3, 1] };
    expect(cells([25, 10], grid)).to.eql(['3,1 8x8', '13,1 8x8']);
  });

  it('refuses cells that do not fit, or are too many', () => {
    expect(() => cells([8, 8], { cellSize: [9, 8] })).to.throw('into cells of 9 × 8');
    expect(() => cells([8, 8], { cellMargin: [4, 4] })).to.throw('gap and margin');
    expect(() => cells([4000, 4000], { cellSize: [1, 1] })).to.throw('100,000');
  });
});
