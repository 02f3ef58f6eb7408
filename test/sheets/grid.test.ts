import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { draw, drawn, sprite } from '../support/page.js';
import { at, crop, expectPixels, opaque, picture, solid } from '../support/pixels.js';

const sizeOf = (element) => [element.offsetWidth, element.offsetHeight];

describe('a grid', () => {
  const art = opaque(38, 21);
  const cell = (i) => crop(art, (i % 3) * 12, Math.floor(i / 3) * 10, 12, 10);

  it('counts whole-pixel cells row by row', async () => {
    const element = sprite({ src: art.url, columns: 3, rows: 2 });
    expectPixels(await drawn(element), cell(0));
    expect(sizeOf(element)).to.eql([12, 10]);
    element.frame = 4;
    expectPixels(await drawn(element), cell(4));
  });

  it('has one row or column unless told, and follows changes', async () => {
    const element = sprite({ src: art.url, columns: 2, frame: 1 });
    expectPixels(await drawn(element), crop(art, 19, 0, 19, 21));
    Object.assign(element, { columns: null, rows: 3 });
    expectPixels(await drawn(element), crop(art, 0, 7, 38, 7));
  });

  it('keeps a cell clear of the next', async () => {
    const lone = picture(12, 10, (x, y) => at(cell(4), x, y));
    const attributes = { effect: 'blur(2)', width: 29, height: 23 };
    expectPixels(
      await draw({ src: art.url, columns: 3, rows: 2, frame: 4, ...attributes }),
      await draw({ src: lone.url, ...attributes }),
      2,
    );
  });

  it('plays all its cells', async () => {
    const attributes = { src: art.url, columns: 3, rows: 2, animation: 'all', paused: '', fps: 10 };
    expectPixels(await draw({ ...attributes, time: 500 }), cell(5));
    expectPixels(await draw({ ...attributes, time: 600 }), cell(0));
  });

  it('takes a cell size, a gap and a margin, and follows changes', async () => {
    const element = sprite({
      src: art.url,
      'cell-size': 8,
      'cell-gap': 2,
      'cell-margin': 3,
      frame: 4,
    });
    expectPixels(await drawn(element), crop(art, 13, 13, 8, 8));
    Object.assign(element, { cellGap: '1, 0', cellMargin: null });
    for (const cellSize of ['12 7', '12x7', ' 12PX × 7px']) {
      element.cellSize = cellSize;
      expectPixels(await drawn(element), crop(art, 13, 7, 12, 7));
    }
  });

  it('names a cell attribute that is bad', async () => {
    for (const value of ['0', '1.5', '-2', '1 2 3', 'big']) {
      const element = sprite({ src: art.url, 'cell-size': value });
      await element.rendered();
      expect(element.error.message).to.contain(`"${value}" for cell-size`);
    }
  });

  it('keeps `cell-size`, beside an effect `cell` with a parameter `size`', async () => {
    defineEffect('cell', {
      glsl: 'uniform float size; vec4 fxColor(vec4 c, vec2 uv) { return vec4(size / 255., 0, 0, 1); }',
    });
    const element = sprite({ src: art.url, effect: 'cell(50)', 'cell-size': 8 });
    expectPixels(await drawn(element), solid([50 / 255, 0, 0, 1], 8, 8), 1);
  });
});
