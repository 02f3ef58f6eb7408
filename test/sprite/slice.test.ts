import { expect } from 'chai';
import '../../entries/index.js';
import { itWithDensity, screenshot, withDensity } from '../support/browser.js';
import { draw, drawn, mount, sprite } from '../support/page.js';
import {
  at,
  bytesAt,
  crop,
  expectPixels,
  fromFunction,
  opaque,
  picture,
} from '../support/pixels.js';

const region = (position: number, start: number, end: number) =>
  position < start ? 0 : position < end ? 1 : 2;
/** Nine flat regions, with insets of 3, 5, 7 and 4. */
const regions =
  (width: number, height: number, zoom = 1) =>
  (x: number, y: number) => [
    region(x, Math.round(4 * zoom), width - Math.round(5 * zoom)) * 0.4,
    region(y, Math.round(3 * zoom), height - Math.round(7 * zoom)) * 0.4,
    0.2,
    1,
  ];
const panel = picture(15, 16, regions(15, 16));
const art = opaque(12, 12);

describe('nine-slice', () => {
  it('keeps the corners and stretches the rest, each from its own pixels', async () => {
    expectPixels(
      await draw({ src: panel.url, slice: '3 5 7 4', width: 61, height: 43 }),
      fromFunction(61, 43, regions(61, 43)),
      1,
    );
  });

  it('reads one to four insets in the order of CSS', async () => {
    for (const [short, full] of [
      ['3', '3 3 3 3'],
      ['3px, 5px', '3 5 3 5'],
      ['2 3 4', '2 3 4 3'],
    ]) {
      const size = { src: art.url, width: 40, height: 30 };
      expectPixels(await draw({ ...size, slice: short }), await draw({ ...size, slice: full }));
    }
  });

  for (const [mode, size, source] of [
    // Tiles of 6 are centred in 28 pixels, so the first is cut by 1.
    ['repeat', 34, (p) => (p < 3 ? p : p >= 31 ? p - 22 : 3 + ((p - 3 + 1) % 6))],
    ['round', 30, (p) => (p < 3 ? p : p >= 27 ? p - 18 : 3 + ((p - 3) % 6))],
  ]) {
    it(`tiles by ${mode}`, async () => {
      const actual = await draw({
        src: art.url,
        slice: 3,
        'slice-repeat': mode,
        width: size,
        height: size,
      });
      expectPixels(
        actual,
        fromFunction(size, size, (x, y) => at(art, source(x), source(y))),
        1,
      );
    });
  }

  it('puts effects on the stretched result', async () => {
    const stretched = picture(61, 43, regions(61, 43));
    const effect = 'stripes blur(2) vignette';
    expectPixels(
      await draw({ src: panel.url, slice: '3 5 7 4', width: 61, height: 43, effect }),
      await draw({ src: stretched.url, effect }),
      1,
    );
  });

  it('keeps pixel art on its grid', async () => {
    expectPixels(
      await draw({
        src: panel.url,
        slice: '3 5 7 4',
        pixelated: '',
        scale: 3,
        width: 90,
        height: 60,
      }),
      fromFunction(30, 20, regions(30, 20)),
      1,
    );
  });

  it('shrinks corners that do not fit', async () => {
    const small = await draw({ src: panel.url, slice: '3 5 7 4', width: 6, height: 40 });
    expect([bytesAt(small, 0, 0), bytesAt(small, 5, 39)]).to.eql([
      [0, 0, 51, 255],
      [204, 204, 51, 255],
    ]);
  });

  it('says what is wrong with its insets, and shows the picture', async () => {
    for (const [slice, message] of [
      ['9', /overlap: the picture is 15 × 16/],
      ['', /no nine-slice data/],
      ['1 2 3 4 5', /one to four insets/],
    ]) {
      const element = sprite({ src: panel.url, slice });
      expectPixels(await drawn(element), panel);
      expect(element.error.message).to.match(message);
    }
  });

  for (const tag of ['fx-sprite', 'fx-button']) {
    itWithDensity(`shows no seam on <${tag}> at density 1.25`, () =>
      withDensity(1.25, async () => {
        const element = mount(
          `<${tag} src="${panel.url}" slice="3 5 7 4" width="64" height="44" style="position:fixed;left:20px;top:20px"></${tag}>`,
        ).firstChild;
        await element.rendered();
        expectPixels(
          crop(await screenshot(), 25, 25, 80, 55),
          fromFunction(80, 55, regions(80, 55, 1.25)),
          1,
        );
      }),
    );
  }
});
