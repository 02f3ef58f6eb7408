import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { folder, requestCount, serve } from '../support/files.js';
import { draw, drawn, mount, nextEvent, sprite } from '../support/page.js';
import {
  at,
  crop,
  expectPixels,
  fromFunction,
  opaque,
  picture,
  soft,
  solid,
  toBlob,
} from '../support/pixels.js';
import { pack, serveSheet } from './atlas.js';
import { entry, region, WRITERS } from './fixtures.js';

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

describe('pages', () => {
  const [RED, BLUE] = [solid([1, 0, 0, 1]), solid([0, 0, 1, 1])];
  const frames = (name) => [{ filename: name, ...entry(region(name, 0, 0, 8, 8)) }];
  async function servePages() {
    const path = folder();
    return {
      path,
      images: [
        await serve(`${path}0.png`, await toBlob(RED)),
        await serve(`${path}1.png`, await toBlob(BLUE)),
      ],
    };
  }

  const files = {
    'Phaser textures': (path) =>
      serve(
        `${path}a.json`,
        JSON.stringify({
          textures: [
            { image: '0.png', frames: frames('c0') },
            { image: '1.png', frames: frames('c1') },
          ],
        }),
      ),
    'libGDX pages': (path) =>
      serve(`${path}a.atlas`, '0.png\nc0\nbounds:0,0,8,8\n\n1.png\nc1\nbounds:0,0,8,8\n'),
    'linked files': async (path) =>
      (
        await Promise.all(
          [0, 1].map((i) =>
            serve(
              `${path}${i}.json`,
              JSON.stringify({
                frames: frames(`c${i}`),
                meta: { image: `${i}.png`, related_multi_packs: [`${1 - i}.json`] },
              }),
            ),
          ),
        )
      )[0],
  };
  for (const [kind, write] of Object.entries(files)) {
    it(`draws frames and animations across ${kind}`, async () => {
      const sheet = await write((await servePages()).path);
      expectPixels(await draw({ sheet, frame: 'c1' }), BLUE);
      const element = sprite({ sheet, animation: 'c', fps: 10, paused: '', time: 0 });
      expectPixels(await drawn(element), RED);
      element.time = 100;
      expectPixels(await drawn(element), BLUE);
    });
  }

  it('draws a frame although another page is missing', async () => {
    const sheet = await serve(
      `${(await servePages()).path}a.atlas`,
      'gone.png\nc0\nbounds:0,0,8,8\n\n1.png\nc1\nbounds:0,0,8,8\n',
    );
    expectPixels(await draw({ sheet, frame: 'c1' }), BLUE);
  });

  it('takes `src` in place of the named image, which it leaves alone', async () => {
    const { path, images } = await servePages();
    const sheet = await serve(
      `${path}a.json`,
      JSON.stringify({ frames: frames('a'), meta: { image: '0.png' } }),
    );
    expectPixels(await draw({ sheet, src: images[1] }), BLUE);
    expect(await requestCount(images[0])).to.equal(0);
  });

  it('takes `src` for the first page only', async () => {
    const sheet = await files['Phaser textures']((await servePages()).path);
    const green = solid([0, 1, 0, 1]);
    expectPixels(await draw({ sheet, src: green.url, frame: 'c0' }), green);
    expectPixels(await draw({ sheet, src: green.url, frame: 'c1' }), BLUE);
  });

  it('takes parsed JSON', async () => {
    const element = sprite({});
    element.sheet = { frames: frames('a'), meta: { image: RED.url } };
    expectPixels(await drawn(element), RED);
    Object.assign(element, { sheet: { frames: frames('a') }, src: BLUE.url });
    expectPixels(await drawn(element), BLUE);
  });

  it('looks beside the sheet for an image that is not where the sheet says', async () => {
    const { path } = await servePages();
    expectPixels(
      await draw({
        sheet: await serve(
          `${path}1.xml`,
          WRITERS.Starling.write([region('a', 0, 0, 8, 8)], 'sheet.png'),
        ),
      }),
      BLUE,
    );
    expectPixels(
      await draw({
        sheet: await serve(
          `${path}a.json`,
          JSON.stringify({ frames: frames('a'), meta: { image: 'out\\0.png' } }),
        ),
      }),
      RED,
    );
  });

  it('shows the last sheet that was set', async () => {
    const { path } = await servePages();
    const json = (image) => JSON.stringify({ frames: frames('a'), meta: { image } });
    const [slow, quick] = [
      await serve(`${path}slow.json`, json('0.png'), { delay: 150 }),
      await serve(`${path}quick.json`, json('1.png')),
    ];
    const [element, witness] = [sprite({ sheet: slow }), sprite({ sheet: slow })];
    await element.updateComplete;
    element.sheet = quick;
    expectPixels(await drawn(witness), RED);
    expectPixels(await drawn(element), BLUE);
  });

  it('fires fx-load for each new sheet, not for each frame', async () => {
    const element = sprite({ src: RED.url });
    let loads = 0;
    element.addEventListener('fx-load', () => loads++);
    for (const name of ['a', 'b']) {
      element.sheet = { frames: [...frames(name), ...frames('other')] };
      await element.rendered();
      element.frame = name === 'a' ? 1 : 0;
      await element.rendered();
    }
    expect(loads).to.equal(2);
  });

  it('serves 200 sprites with one request per file and one upload', async () => {
    const shades = Object.fromEntries(
      Array.from({ length: 20 }, (_, i) => [`s${i}`, solid([i / 19, 0.5, 0, 1], 6, 4)]),
    );
    // The test runner takes ".png" for a name without an extension, so no HTTP cache hides a second request.
    const { sheet, image } = await serveSheet('JSON hash', shades, { image: '.png' });
    await quiet();
    const parent = mount();
    const work = await count(() =>
      Promise.all(
        Array.from({ length: 200 }, (_, i) =>
          sprite({ sheet, frame: `s${i % 20}` }, parent).rendered(),
        ),
      ),
    );
    expect([await requestCount(sheet), await requestCount(image), work.uploads]).to.eql([1, 1, 1]);
    for (const i of [0, 77, 199])
      expectPixels(await drawn(parent.children[i]), shades[`s${i % 20}`]);
  });
});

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
});

describe('problems', () => {
  async function problem(attributes) {
    const parent = mount();
    const event = nextEvent(parent, 'fx-error');
    const element = sprite(attributes, parent);
    await element.rendered();
    expect(element.error).to.be.an('error');
    expect((await event).detail).to.equal(element.error);
    expect(element.matches(':state(error)')).to.equal(true);
    return element.error.message;
  }
  const text = WRITERS['JSON hash'].write([region('wide', 4, 0, 8, 8)], 'gone.png');

  it('names a sheet that is missing, cut off, unknown or too large', async () => {
    expect(await problem({ sheet: `${folder()}none.json` })).to.match(/none\.json.*404/);
    expect(await problem({ sheet: await serve('cut.json', text.slice(0, 60)) })).to.match(
      /cut\.json.*cut off/,
    );
    expect(await problem({ sheet: await serve('page.html', '<p>Hello') })).to.match(
      /page\.html.*unknown/,
    );
    expect(
      await problem({ sheet: await serve('big.atlas', `a.png\n${'a\nxy:0,0\n'.repeat(100_001)}`) }),
    ).to.match(/big\.atlas.*100,000/);
  });

  it('names a missing page', async () => {
    expect(await problem({ sheet: await serve('a.json', text) })).to.contain('gone.png');
    expect(
      await problem({
        sheet: await serve('a.xml', WRITERS.Starling.write([region('a', 0, 0, 1, 1)], 'gone.png')),
      }),
    ).to.contain('gone.png');
  });

  it('asks for `src` where nothing names an image', async () => {
    const element = sprite({});
    element.sheet = { frames: [entry(region('a', 0, 0, 1, 1))] };
    await element.rendered();
    expect(element.error.message).to.contain('src');
  });

  it('names a frame outside its image, also when only its turn puts it there', async () => {
    const src = solid([1, 0, 0, 1], 10, 8).url;
    expect(await problem({ sheet: await serve('a.json', text), src })).to.match(/"wide".*outside/);
    const turned = (w, h) =>
      serve(
        'a.json',
        WRITERS['JSON hash'].write([region('turned', 0, 0, w, h, { rotated: true })], 'a.png'),
      );
    expect(await problem({ sheet: await turned(10, 8), src })).to.match(/"turned".*outside/);
    expectPixels(
      await draw({ sheet: await turned(8, 10), src }),
      fromFunction(8, 10, () => [1, 0, 0, 1]),
    );
  });

  it('gives the nearest frame or animation', async () => {
    const art = solid([1, 0, 0, 1]);
    const { sheet } = await serveSheet(
      'Aseprite array',
      { 'potion.png': art, 'walk1.png': art, 'walk2.png': art },
      {
        meta: { frameTags: [{ name: 'attack', from: 0, to: 1 }] },
      },
    );
    expect(await problem({ sheet, frame: 'potoin' })).to.match(
      /"potoin".*Did you mean "potion(\.png)?"\?/,
    );
    expect(await problem({ sheet, animation: 'atack' })).to.match(
      /"atack".*Did you mean "attack"\?/,
    );
    expect(await problem({ sheet, animation: 'wlak' })).to.match(/"wlak".*Did you mean "walk"\?/);
    expect(await problem({ sheet, frame: 3 })).to.equal(
      'Unknown frame "3". The frames are 0 to 2.',
    );
  });

  it('says what is wrong with a grid, or with an index into it', async () => {
    const src = solid([1, 0, 0, 1]).url;
    expect(await problem({ src, columns: 9 })).to.contain('9 columns');
    for (const attributes of [{ frame: 4 }, { animation: '0-4' }]) {
      expect(await problem({ src, columns: 4, ...attributes }))
        .to.match(/4".*0 to 3/)
        .and.not.contain('Did you mean');
    }
  });

  it('recovers once the cause is gone, and leaves other sprites alone', async () => {
    const { sheet } = await serveSheet('plist 3', ART);
    const [bad, good] = [sprite({ sheet, frame: 'nope' }), sprite({ sheet, frame: 'full' })];
    await bad.rendered();
    expectPixels(await drawn(good), ART.full);
    bad.frame = 'trimmed';
    expectPixels(await drawn(bad), ART.trimmed);
    expect([bad.error, good.error]).to.eql([null, null]);
  });
});
