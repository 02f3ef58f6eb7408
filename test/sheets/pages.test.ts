import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { folder, requestCount, serve } from '../support/files.js';
import { draw, drawn, mount, sprite } from '../support/page.js';
import { expectPixels, solid, toBlob } from '../support/pixels.js';
import { serveSheet } from './atlas.js';
import { entry, region, WRITERS } from './fixtures.js';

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
