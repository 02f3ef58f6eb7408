// Effects that are made for shaded art show on plain black and white text too.
import { expect } from 'chai';
import '../../entries/index.js';
import { drawn, mount } from '../support/page.js';
import { at, bytesAt, expectPixels, picture, type Pixels } from '../support/pixels.js';

const text = (color: string, effect: string, content = '█', tag = 'fx-text') =>
  drawn(
    mount(
      `<${tag} effect="${effect}" paused time="0" style="font: 40px/40px DejaVu Sans; color: ${color}">${content}</${tag}>`,
    ).firstChild,
  );

const middleOf = (pixels: Pixels) => bytesAt(pixels, pixels.width >> 1, pixels.height >> 1);

/** The most by which the channels of any pixel differ from each other. */
function colorfulness(pixels: Pixels) {
  let most = 0;
  for (let i = 0; i < pixels.width * pixels.height; i++) {
    const rgb = at(pixels, i % pixels.width, Math.floor(i / pixels.width)).slice(0, 3);
    most = Math.max(most, Math.max(...rgb) - Math.min(...rgb));
  }
  return most;
}

describe('gradient', () => {
  it('paints text of any colour fully', async () => {
    for (const color of ['black', 'white', 'teal']) {
      const pixels = await text(color, 'gradient(red blue)');
      expectPixels(pixels, await text(color, 'gradient(red blue, normal)'), 2);
    }
    expect(middleOf(await text('black', 'gradient(lime)', '<b>█</b>', 'fx-group'))).to.eql([
      0, 255, 0, 255,
    ]);
  });

  it('keeps the black of an outline around white text, and of art beside text', async () => {
    const outlined = await text('white', 'outline(6 black) gradient(lime)');
    const row = Array.from({ length: outlined.width }, (_, x) =>
      String(bytesAt(outlined, x, outlined.height >> 1)),
    );
    expect(row).to.include.members(['0,0,0,255', '0,255,0,255']);

    const art = `<img src="${picture(80, 40, () => [0, 0, 0, 1]).url}" style="vertical-align: top">.`;
    expect(middleOf(await text('black', 'gradient(lime)', art, 'fx-group'))).to.eql([0, 0, 0, 255]);
  });
});

describe('tint', () => {
  it('colours black text as it does white, unless a mode is named', async () => {
    expect(middleOf(await text('black', 'tint(orange)'))).to.eql([255, 165, 0, 255]);
    expect(middleOf(await text('black', 'tint(orange multiply)'))).to.eql([0, 0, 0, 255]);
  });
});

describe('colour shows on text under', () => {
  for (const [effect, color] of [
    ['stripes', 'black'],
    ['rgb-split(3)', 'black'],
    ['glitch(30)', 'black'],
    ['shine', 'white'],
  ]) {
    it(`${effect}, on ${color}`, async () => {
      expect(colorfulness(await text(color, effect))).to.be.above(0.4);
    });
  }
});
