import { expect } from 'chai';
import '../../entries/index.js';
import { folder, serve } from '../support/files.js';
import { draw, drawn, sprite } from '../support/page.js';
import { at, crop, expectPixels, opaque, picture, soft, solid, toBlob } from '../support/pixels.js';
import { pack, serveSheet } from './atlas.js';
import { WRITERS } from './fixtures.js';

/** A picture in uneven transparent margins, for a packer to trim. */
const inMargins = (art) => picture(art.width + 9, art.height + 7, (x, y) => at(art, x - 6, y - 2));
const ART = {
  full: opaque(23, 17),
  trimmed: inMargins(opaque(19, 14)),
  soft: inMargins(soft(22, 27)),
};

const sizeOf = (element) => [element.offsetWidth, element.offsetHeight];

describe('a frame', () => {
  for (const kind of Object.keys(WRITERS)) {
    it(`of ${kind} is its picture before packing`, async () => {
      const { sheet } = await serveSheet(kind, ART, { image: 'pagé #1 100%.PNG' });
      for (const [frame, art] of Object.entries(ART)) {
        const element = sprite({ sheet, frame });
        expectPixels(await drawn(element), art, frame === 'soft' ? 1 : 0);
        expect(sizeOf(element)).to.eql([art.width, art.height]);
      }
    });
  }

  it('is the first unless set, and follows `frame` by name or index', async () => {
    const element = sprite({ sheet: (await serveSheet('JSON hash', ART)).sheet });
    expectPixels(await drawn(element), ART.full);
    element.frame = 'trimmed.png';
    expectPixels(await drawn(element), ART.trimmed);
    element.frame = 0;
    expectPixels(await drawn(element), ART.full);
    expect(sizeOf(element)).to.eql([23, 17]);
  });

  it('that was trimmed to nothing is transparent', async () => {
    const empty = solid([0, 0, 0, 0]);
    const { sheet } = await serveSheet('Starling', { full: ART.full, empty });
    expectPixels(await draw({ sheet, frame: 'empty' }), empty);
    expectPixels(
      await draw({ sheet, frame: 'empty', effect: 'hue(1)', width: 5, height: 5 }),
      crop(empty, 0, 0, 5, 5),
    );
  });

  it('whose trim sticks out is cut at its full size', async () => {
    const {
      regions: [full],
      page,
    } = pack({ full: ART.full }, 1);
    const sheet = await serve(
      'a.xml',
      WRITERS.Starling.write([{ ...full, left: -3, top: 4, W: 30, H: 18 }], 'a.png'),
    );
    expectPixels(
      await draw({ sheet, src: await serve('a.png', await toBlob(page)) }),
      crop(ART.full, 3, -4, 30, 18),
    );
  });

  it('of a premultiplied page is not multiplied again', async () => {
    // The file holds (0.4, 0.2, 0) at alpha 0.6.
    const stored = solid([0.4 * 0.6, 0.2 * 0.6, 0, 0.6]);
    const path = folder();
    await serve(`${path}a.png`, await toBlob(stored));
    const atlas = (pma) =>
      serve(`${path}${pma}.atlas`, `a.png\npma: ${pma}\nbox\nbounds: 0,0,8,8\n`);
    expectPixels(await draw({ sheet: await atlas(true) }), solid([0.4, 0.2, 0, 0.6]), 1);
    expectPixels(await draw({ sheet: await atlas(false) }), stored, 1);
  });
});

describe('among bright neighbours, a frame equals the lone picture', () => {
  const still = { paused: '', time: 300 };
  const cases = {
    blurred: { effect: 'blur(2)' },
    'blurred widely': { effect: 'blur(9)' },
    outlined: { effect: 'outline(2 white)' },
    waving: { effect: 'wave', ...still },
    'twisted, then recoloured': { effect: 'twist hue(1)', ...still },
    'enlarged by a fraction': { width: 47, height: 41 },
    'reduced by a fraction': { width: 19, height: 13 },
    'reduced to a speck': { width: 5, height: 4 },
    'enlarged and warped': { width: 53, height: 37, effect: 'twist', ...still },
    pixelated: { pixelated: '', scale: 3, effect: 'outline(1 white)' },
    'in nine slices': { slice: '5 6 7 8', width: 61, height: 47 },
  };
  let sheets;
  before(async () => {
    sheets = await Promise.all([
      serveSheet('JSON hash', ART, { turn: 0 }),
      serveSheet('JSON hash', ART),
      serveSheet('new libGDX', ART),
    ]);
  });

  for (const [how, attributes] of Object.entries(cases)) {
    it(how, async () => {
      for (const [frame, { url }] of Object.entries(ART)) {
        const lone = await draw({ src: url, ...attributes });
        for (const { sheet } of sheets)
          expectPixels(await draw({ sheet, frame, ...attributes }), lone, 2);
      }
    });
  }
});
