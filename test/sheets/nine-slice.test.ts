import '../../entries/index.js';
import { serve } from '../support/files.js';
import { draw } from '../support/page.js';
import { crop, expectPixels, opaque, toBlob } from '../support/pixels.js';
import { serveSheet } from './atlas.js';

describe("a sheet's nine-slice data", () => {
  const art = opaque(20, 18);
  const size = { width: 50, height: 40 };
  const centre = { x: 6, y: 3, w: 10, h: 10 };
  const sheets = {
    borders: () =>
      serveSheet(
        'JSON hash',
        { art },
        { extras: { art: { borders: { top: 3, right: 4, bottom: 5, left: 6 } } } },
      ),
    scale9Borders: () =>
      serveSheet('Phaser', { art }, { extras: { art: { scale9Borders: centre } } }),
    slices: () =>
      serveSheet(
        'Aseprite array',
        { art },
        {
          meta: {
            slices: [
              {
                name: 'box',
                keys: [{ frame: 0, bounds: { x: 0, y: 0, w: 20, h: 18 }, center: centre }],
              },
            ],
          },
        },
      ),
    split: async () => ({
      sheet: await serve(
        'a.atlas',
        `${await serve('a.png', await toBlob(art))}\nart\nbounds:0,0,20,18\nsplit:6,4,3,5\n`,
      ),
    }),
  };

  for (const [kind, make] of Object.entries(sheets)) {
    it(`comes from ${kind}`, async () => {
      const pixels = await draw({ sheet: (await make()).sheet, slice: '', ...size });
      expectPixels(crop(pixels, 0, 0, 6, 3), crop(art, 0, 0, 6, 3), 1);
      expectPixels(crop(pixels, 46, 35, 4, 5), crop(art, 16, 13, 4, 5), 1);
      expectPixels(pixels, await draw({ src: art.url, slice: '3 4 5 6', ...size }), 1);
    });
  }

  it('gives way to insets on the element, and is not used unasked', async () => {
    const { sheet } = await sheets.borders();
    for (const slice of [{ slice: '8' }, {}])
      expectPixels(
        await draw({ sheet, ...slice, ...size }),
        await draw({ src: art.url, ...slice, ...size }),
        1,
      );
  });
});
