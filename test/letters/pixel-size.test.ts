import { expect } from 'chai';
import '../../entries/index.js';
import { itWithDensity, screenshot, withDensity } from '../support/browser.js';
import { drawn, frames, mount, placed } from '../support/page.js';
import { at, bytesAt, crop, expectPixels, fromFunction, opaque } from '../support/pixels.js';
import { ADVANCE, ASCENT, GLYPHS, pixelFont } from './pixel-font.js';

const WORDS = 'AX LA';
const [WIDTH, HEIGHT] = [WORDS.length * ADVANCE, 8];
const [WHITE, BLACK, CLEAR] = [
  [1, 1, 1, 1],
  [0, 0, 0, 1],
  [0, 0, 0, 0],
];

const isInked = (x: number, y: number) =>
  GLYPHS[WORDS[Math.floor(x / ADVANCE)]]?.[y - ASCENT + 5]?.[x % ADVANCE] === '#';

/** The words with a cell of room around them, and black in the cells within `reach` of theirs. */
const outlined = (reach: number) =>
  fromFunction(WIDTH + 2, HEIGHT + 2, (x, y) => {
    if (isInked(x - 1, y - 1)) return WHITE;
    const isNear = (dx: number, dy: number) =>
      Math.hypot(dx, dy) <= reach && isInked(x - 1 + dx, y - 1 + dy);
    return [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isNear(dx, dy))) ? BLACK : CLEAR;
  });

async function pixelText(attributes = '', style = '', size = 3) {
  const parent = mount(`<style>@font-face { font-family: Pixel; src: url(${pixelFont()}) }</style>
    <fx-text pixel-size="${size}" effect="outline(1 black)" ${attributes} style="position: fixed;
      left: 20px; top: 21px; font: ${8 * size}px/1 Pixel; color: #fff; ${style}">${WORDS}</fx-text>`);
  await document.fonts.load('8px Pixel');
  return parent.lastElementChild;
}

async function expectOutlined(element, reach = 1) {
  const picture = await placed(element);
  expect(element.error).to.equal(null);
  expectPixels(
    crop(picture, picture.left - 1, picture.top - 1, WIDTH + 2, HEIGHT + 2),
    outlined(reach),
  );
}

describe('pixel-size', () => {
  it('draws a pixel font exactly, with an outline of one cell', async () =>
    expectOutlined(await pixelText()));

  it('fills the diagonal cells too under a line of 1.5', async () => {
    const element = await pixelText();
    element.setAttribute('effect', 'outline(1.5 black)');
    await expectOutlined(element, 1.5);
  });

  it('is exact half a cell off the grid', async () =>
    expectOutlined(await pixelText('', 'text-indent: 1px; width: 60px; white-space: pre', 2)));

  it('is exact where the browser paints the text', async () =>
    expectOutlined(await pixelText('', 'font-feature-settings: "kern"')));

  it('is exact for letters that move, by whole cells', async () => {
    await expectOutlined(await pixelText('letters="wave(.2)" paused time="300"'));
  });

  for (const density of [1, 1.25, 2]) {
    (density === 1 ? it : itWithDensity)(
      `shows no gray pixel at a density of ${density}`,
      async () => {
        const check = async () => {
          const element = await pixelText();
          element.parentElement.style.cssText = 'position: fixed; inset: 0; background: #f00';
          await expectOutlined(element);
          await frames(2);
          const screen = await screenshot();
          const colors = new Set<string>();
          for (let i = 0; i < 160 * 80; i++)
            colors.add(`${bytesAt(screen, i % 160, Math.floor(i / 160))}`);
          expect([...colors]).to.have.members(['255,0,0,255', '0,0,0,255', '255,255,255,255']);
        };
        await (density === 1 ? check() : withDensity(density, check));
      },
    );
  }

  it('gives any other font hard edges, also in a text within a group', async () => {
    const group = mount(`<fx-group pixel-size="2" style="font: bold 32px 'DejaVu Sans'">Sage
      <fx-text effect="outline(1 red)">owl</fx-text></fx-group>`).firstElementChild;
    const picture = await drawn(group);
    const alphas = picture.data.filter((_, i) => i % 4 === 3);
    expect(picture.width).to.be.closeTo(group.clientWidth / 2, 10);
    expect(alphas.filter((alpha) => alpha === 1).length).to.be.above(200);
    expect(alphas.filter((alpha) => alpha > 0 && alpha < 0.9)).to.have.length(0);
  });

  it('dissolves a group in the cells of a pixelated sprite', async () => {
    const sprite = `<fx-sprite src="${opaque(16, 12).url}" pixelated scale="3" style="display: block"`;
    const effect = 'effect="dissolve(.5)"';
    const [group, alone] =
      mount(`<fx-group pixel-size="3" ${effect}>${sprite}></fx-sprite></fx-group>
      ${sprite} ${effect}></fx-sprite>`).children;
    await group.firstElementChild.rendered();
    const expected = await drawn(alone);
    expectPixels(await drawn(group), expected, 1);
    expect(new Set(Array.from({ length: 192 }, (_, i) => at(expected, i % 16, i >> 4)[3])))
      .to.include(0)
      .and.include(1);
  });

  it('goes back to the screen’s pixels when it is taken off', async () => {
    const element = await pixelText();
    await element.rendered();
    element.pixelSize = null;
    expect((await drawn(element)).width).to.be.at.least(3 * WIDTH);
  });
});
