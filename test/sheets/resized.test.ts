import { expect } from 'chai';
import '../../entries/index.js';
import { serve } from '../support/files.js';
import { draw, drawn, sprite } from '../support/page.js';
import { at, crop, expectPixels, opaque, picture, solid } from '../support/pixels.js';
import { pack } from './atlas.js';
import { region, withSize, WRITERS } from './fixtures.js';

const doubled = (art) => picture(art.width * 2, art.height * 2, (x, y) => at(art, x >> 1, y >> 1));

/** Three cells of 16 × 16 in a row, as the sheet has it. */
const COLORS = [
  [1, 0, 0, 1],
  [0, 1, 0, 1],
  [0, 0, 1, 1],
];
const CLEAR = [0, 0, 0, 0];
const cells = (side: number, width = side * 3, height = side) =>
  picture(width, height, (x, y) => (y < side && COLORS[Math.floor(x / side)]) || CLEAR);
const CELLS = COLORS.map((_, i) => region(`c${i}`, i * 16, 0, 16, 16));
const sheetOf = (regions, size) => serve('a.json', withSize('JSON hash', regions, 'a.png', size));

describe('an image that was resized', () => {
  const inner = opaque(9, 6);
  const art = picture(14, 11, (x, y) => at(inner, x - 3, y - 1));

  for (const [kind, { turn }] of Object.entries(WRITERS)) {
    it(`gives the frames of ${kind} all its detail, at their natural size`, async () => {
      const { regions, page } = pack({ first: inner, art }, turn);
      const sheet = await serve(
        'sheet',
        withSize(kind, regions, 'a.png', [page.width, page.height]),
      );
      const element = sprite({ sheet, src: doubled(page).url, frame: 'art', scale: 2 });
      expectPixels(await drawn(element), doubled(art));
      expect([element.offsetWidth, element.offsetHeight]).to.eql([28, 22]);
    });
  }

  it('may be smaller, by any factor', async () => {
    const sheet = await sheetOf(CELLS, [48, 16]);
    for (const side of [8, 5, 1, 24]) {
      for (const [frame, color] of COLORS.entries()) {
        expectPixels(await draw({ sheet, src: cells(side).url, frame }), solid(color, 16, 16));
      }
    }
  });

  it('keeps a natural size that its pixels cannot', async () => {
    const sheet = await sheetOf([region('odd', 33, 1, 13, 7)], [48, 16]);
    expectPixels(await draw({ sheet, src: cells(5).url }), solid(COLORS[2], 13, 7));
  });

  it("takes nine-slice insets in the sheet's pixels", async () => {
    const panel = opaque(12, 10);
    const extra = { borders: { top: 2, right: 3, bottom: 4, left: 5 } };
    const sheet = await sheetOf([region('panel', 0, 0, 12, 10, { extra })], [12, 10]);
    const large = doubled(panel);
    for (const slice of ['', '2 3 4 5']) {
      const pixels = await draw({ sheet, src: large.url, slice, scale: 2, width: 50, height: 40 });
      expectPixels(crop(pixels, 0, 0, 10, 4), crop(large, 0, 0, 10, 4), 1);
      expectPixels(crop(pixels, 44, 32, 6, 8), crop(large, 18, 12, 6, 8), 1);
    }
  });
});

describe('frames stay where the sheet says in an image that', () => {
  const cases = {
    'was padded to twice its size': [cells(16, 96, 32), [48, 16]],
    'was cropped to its frames': [cells(16), [96, 32]],
    'grew along one side': [opaque(96, 16), [48, 16]],
    'grew by two different factors': [opaque(96, 48), [48, 16]],
    'has a declared size too small for its frames': [cells(16), [24, 8]],
  };
  for (const [how, [image, size]] of Object.entries(cases)) {
    it(how, async () => {
      const sheet = await sheetOf(CELLS, size);
      expectPixels(await draw({ sheet, src: image.url, frame: 2 }), crop(image, 32, 0, 16, 16));
    });
  }
});
