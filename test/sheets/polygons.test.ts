// Differs by browser: frames are masked and flipped on a 2D canvas.
import { expect } from 'chai';
import '../../entries/index.js';
import { screenshot } from '../support/browser.js';
import { otherOrigin, serve } from '../support/files.js';
import { draw, drawn, sprite } from '../support/page.js';
import {
  at,
  crop,
  expectPixels,
  fromFunction,
  opaque,
  picture,
  toBlob,
  toCanvas,
} from '../support/pixels.js';
import { pack } from './atlas.js';
import { loadText, refusal, region, withSize, WRITERS } from './fixtures.js';

const CLEAR = [0, 0, 0, 0];
const PAGE = opaque(20, 16);

/** In the rectangle 2, 1, 15 × 12: an L of two quads, and an island. The windings differ. */
const VERTICES = [
  [2, 1],
  [6, 1],
  [6, 9],
  [2, 13],
  [17, 9],
  [17, 13],
  [9, 2],
  [15, 2],
  [15, 5],
];
const TRIANGLES = [
  [0, 1, 2],
  [0, 3, 2],
  [2, 4, 3],
  [3, 4, 5],
  [6, 7, 8],
];
function inShape(x: number, y: number) {
  const inL = x > 2 && x < 17 && y > 1 && y < 13 && (x < 6 || y > 9);
  return inL || (x < 15 && y > 2 && y - 2 < (x - 9) / 2);
}
const masked = (x, y) => (inShape(x + 0.5, y + 0.5) ? at(PAGE, x, y) : CLEAR);
/** The frame, trimmed by 3, 2 within 20 × 15. */
const EXPECTED = fromFunction(20, 15, (x, y) => masked(x - 3 + 2, y - 2 + 1));

const JSON_MESH = { verticesUV: VERTICES, triangles: TRIANGLES };
const PLIST_MESH = { verticesUV: VERTICES.flat().join(' '), triangles: TRIANGLES.flat().join(' ') };
const shape = (extra) => region('shape', 2, 1, 15, 12, { left: 3, top: 2, W: 20, H: 15, extra });
const sheetOf = (kind, frame) => serve('sheet', withSize(kind, [frame], 'a.png', [20, 16]));

describe('a frame packed as a polygon', () => {
  for (const [kind, mesh] of [
    ['JSON hash', JSON_MESH],
    ['Phaser', JSON_MESH],
    ['plist 3', PLIST_MESH],
  ]) {
    it(`of ${kind} shows only what lies in its mesh, with no seams`, async () => {
      expectPixels(
        await draw({ sheet: await sheetOf(kind, shape(mesh)), src: PAGE.url }),
        EXPECTED,
      );
    });
  }

  it('is masked before the chain', async () => {
    const sheet = await sheetOf('JSON hash', shape(JSON_MESH));
    const lone = picture(20, 15, (x, y) => at(EXPECTED, x, y));
    const effect = 'outline(1 white)';
    expectPixels(
      await draw({ sheet, src: PAGE.url, effect }),
      await draw({ src: lone.url, effect }),
      1,
    );
  });

  it('may be turned', async () => {
    const sheet = await sheetOf(
      'JSON hash',
      region('a', 2, 1, 12, 15, { rotated: true, extra: JSON_MESH }),
    );
    const upright = fromFunction(12, 15, (u, v) => masked(2 + 14 - v, 1 + u));
    expectPixels(await draw({ sheet, src: PAGE.url }), upright);
  });

  it('follows a resized image', async () => {
    const src = picture(40, 32, () => [1, 0, 0, 1]).url;
    const sheet = await sheetOf('JSON hash', shape(JSON_MESH));
    const inside = (x, y) => inShape((x + 0.5) / 2 - 1, (y + 0.5) / 2 - 1);
    const expected = fromFunction(40, 30, (x, y) => (inside(x, y) ? [1, 0, 0, 1] : CLEAR));
    expectPixels(await draw({ sheet, src, scale: 2 }), expected);
  });

  it('takes a child canvas for its image', async () => {
    const element = sprite({ sheet: await sheetOf('JSON hash', shape(JSON_MESH)) });
    element.append(toCanvas(PAGE));
    expectPixels(await drawn(element), EXPECTED);
  });

  it('is masked in the fallback too', async () => {
    const src = otherOrigin(await serve('a.png', await toBlob(PAGE)));
    const sheet = await sheetOf('JSON hash', shape(JSON_MESH));
    const element = sprite({
      sheet,
      src,
      style: 'position: fixed; left: 0; top: 0; background: black',
    });
    await element.rendered();
    expect(element.matches(':state(fallback)')).to.equal(true);
    const onBlack = fromFunction(20, 15, (x, y) => [...at(EXPECTED, x, y).slice(0, 3), 1]);
    expectPixels(crop(await screenshot(), 0, 0, 20, 15), onBlack, 1);
  });

  it('is refused by name where its mesh is damaged, or too fine', async () => {
    const refusalOf = (mesh) =>
      refusal(loadText(WRITERS['JSON hash'].write([shape(mesh)], 'a.png')));
    for (const triangles of [[[0, 1, 9]], [[0, 1]], [[0, 1, 0.5]]]) {
      expect(await refusalOf({ ...JSON_MESH, triangles })).to.contain(
        '"shape" has "triangles" that do not',
      );
    }
    const triangles = Array(10_001).fill([0, 1, 2]);
    expect(await refusalOf({ ...JSON_MESH, triangles })).to.contain('over 10,000 triangles');
  });
});

describe('a Starling frame with flipX or flipY', () => {
  const inner = opaque(9, 6);
  const art = picture(14, 11, (x, y) => at(inner, x - 4, y - 1));

  for (const turn of [0, 1]) {
    it(`is mirrored within its full size${turn ? ', though stored turned' : ''}`, async () => {
      const { regions, page } = pack({ art }, turn);
      const src = await serve('a.png', await toBlob(page));
      const flipped = async (flip) => {
        const text = WRITERS.Starling.write(regions, 'a.png').replace('name=', `${flip}="true" $&`);
        return draw({ sheet: await serve('a.xml', text), src });
      };
      expectPixels(
        await flipped('flipX'),
        fromFunction(14, 11, (x, y) => at(art, 13 - x, y)),
      );
      expectPixels(
        await flipped('flipY'),
        fromFunction(14, 11, (x, y) => at(art, x, 10 - y)),
      );
    });
  }
});
