// Differs by browser: each needs other boxes to be positioned or contained.
import { expect } from 'chai';
import '../../entries/index.js';
import { screenshot } from '../support/browser.js';
import { frames, mount } from '../support/page.js';
import { bytesAt, solid } from '../support/pixels.js';

const [RED, GREEN, WHITE] = ['255,0,0', '0,128,0', '255,255,255'];
const src = solid([1, 0, 0, 1], 60, 60).url;
const SIZE = 'width:60px;height:60px';
const OVERHANG = 'effect="drop-shadow(9 9 0 blue)"';

/** Each is a red square of 60 px. */
const ELEMENTS = {
  sprite: `<fx-sprite src="${src}" effect="hue(0)"></fx-sprite>`,
  overhang: `<fx-sprite src="${src}" ${OVERHANG}></fx-sprite>`,
  inline: `<fx-sprite src="${src}" style="display:inline"></fx-sprite>`,
  child: `<fx-sprite><img src="${src}"></fx-sprite>`,
  'hit area': `<fx-sprite src="${src}" hit-area="shape"></fx-sprite>`,
  fill: `<fx-sprite fill="red" style="${SIZE}"></fx-sprite>`,
  button: `<fx-button src="${src}" ${OVERHANG}></fx-button>`,
  group: `<fx-group ${OVERHANG}><div style="${SIZE};background:red"></div></fx-group>`,
};
const NAMES = Object.keys(ELEMENTS);

/** Puts each element in a parent, where `@` stands, and reads the page at points from its corner. */
async function colorsIn(parent: string, points: number[][]) {
  const cell = (markup) => `<div style="height:70px">${parent.replace('@', markup)}</div>`;
  const page = mount(Object.values(ELEMENTS).map(cell).join(''));
  page.style.cssText = 'position:fixed;left:0;top:0;width:100px;line-height:0';
  await Promise.all([...page.querySelectorAll('fx-sprite, fx-button, fx-group')].map(rendered));
  await frames(2);
  const pixels = await screenshot();
  const colors = (row) => points.map(([x, y]) => bytesAt(pixels, x, 70 * row + y).slice(0, 3));
  return Object.fromEntries(NAMES.map((name, row) => [name, colors(row).join(' ')]));
}

const rendered = (element) => element.rendered();
const forAll = (colors: string[]) =>
  Object.fromEntries(NAMES.map((name) => [name, colors.join(' ')]));

describe('as an <img> is, the picture is', () => {
  for (const overflow of ['hidden', 'clip', 'auto']) {
    it(`clipped by a parent that is not positioned, under overflow: ${overflow}`, async () => {
      const parent = `<div style="width:40px;height:40px;overflow:${overflow}">@</div>`;
      const insideRightAndBelow = [
        [10, 10],
        [50, 10],
        [10, 50],
      ];
      expect(await colorsIn(parent, insideRightAndBelow)).to.eql(forAll([RED, WHITE, WHITE]));
    });
  }

  const captioned = (style: string) =>
    `@<div style="margin-top:-60px"><b style="display:inline-block;${SIZE};background:green;${style}"></b></div>`;

  it('covered by positioned content that follows it', async () => {
    expect(await colorsIn(captioned('position:relative'), [[30, 30]])).to.eql(forAll([GREEN]));
  });

  it('covered by any content that follows it, except where docs/elements.md lists it', async () => {
    expect(await colorsIn(captioned(''), [[30, 30]])).to.eql({ ...forAll([RED]), sprite: GREEN });
  });
});
