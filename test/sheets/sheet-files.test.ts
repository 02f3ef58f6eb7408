import { expect } from 'chai';
import '../../entries/index.js';
import { serve } from '../support/files.js';
import { draw, drawn, sprite } from '../support/page.js';
import { expectPixels, solid } from '../support/pixels.js';
import { entry, region, WRITERS } from './fixtures.js';

const [RED, BLUE] = [solid([1, 0, 0, 1]), solid([0, 0, 1, 1])];
const CELL = [region('a', 0, 0, 8, 8)];
const packOf = (name: string, link: string) => ({
  frames: { [name]: entry(CELL[0]) },
  meta: { image: `${name}.png`, related_multi_packs: [link] },
});
const withFiles = (properties) => Object.assign(sprite({}), properties);

describe('sheetFiles', () => {
  for (const kind of [
    'JSON hash',
    'Phaser',
    'Aseprite hash',
    'plist 3',
    'Starling',
    'new libGDX',
  ]) {
    it(`gives the image of ${kind}, by the last segment of its key`, async () => {
      const sheet = await serve('sheet', WRITERS[kind].write(CELL, 'out/Héros #1.png'));
      const sheetFiles = { '../art/other.png': RED.url, '../art/héros #1.PNG': BLUE.url };
      expectPixels(await drawn(withFiles({ sheet, sheetFiles })), BLUE);
    });
  }

  it('gives linked files, for each element its own, and follows a change', async () => {
    const sheet = await serve('first-1a2b.json', JSON.stringify(packOf('first', 'second.json')));
    const filesFor = async (name, image) => ({
      'first.json': sheet,
      'second.json': new URL(
        await serve('second-3c4d.json', JSON.stringify(packOf(name, 'first.json'))),
      ),
      [`${name}.png`]: image.url,
    });
    const [reds, blues] = [await filesFor('red', RED), await filesFor('blue', BLUE)];
    const element = withFiles({ sheet, sheetFiles: reds, frame: 1 });
    expectPixels(await drawn(element), RED);
    expectPixels(await drawn(withFiles({ sheet, sheetFiles: blues, frame: 1 })), BLUE);
    element.sheetFiles = blues;
    expectPixels(await drawn(element), BLUE);
  });

  it('finds the image that has the name which the sheet had', async () => {
    const sheet = await serve('hero-1a2b.xml', WRITERS.Starling.write(CELL, 'stale.png'));
    const sheetFiles = { './hero.xml': sheet, './hero.png': BLUE.url };
    expectPixels(await drawn(withFiles({ sheet, sheetFiles })), BLUE);
  });

  it('leaves other files where the sheet says, and gives way to `src`', async () => {
    const sheet = { frames: [entry(CELL[0])], meta: { image: RED.url } };
    expectPixels(await drawn(withFiles({ sheet, sheetFiles: { 'a.png': BLUE.url } })), RED);
    const named = { ...sheet, meta: { image: 'a.png' } };
    expectPixels(
      await drawn(withFiles({ sheet: named, sheetFiles: { 'a.png': BLUE.url }, src: RED.url })),
      RED,
    );
  });

  it('names two keys that match alike, and a value that is no URL', async () => {
    const sheet = { frames: [entry(CELL[0])], meta: { image: 'a.png' } };
    for (const [sheetFiles, message] of [
      [{ 'x/a.png': RED.url, 'y/a.png': BLUE.url }, 'both "x/a.png" and "y/a.png"'],
      [{ 'a.png': () => {} }, '"a.png" is not a URL'],
    ]) {
      const element = withFiles({ sheet, sheetFiles });
      await element.rendered();
      expect(element.error.message).to.contain(message);
    }
  });
});

describe('a sheet that names a GPU texture', () => {
  for (const [kind, { write }] of Object.entries(WRITERS)) {
    it(`in ${kind} opens with \`src\`, and asks for it otherwise`, async () => {
      const sheet = await serve('sheet', write(CELL, 'a.PVR.ccz'));
      expectPixels(await draw({ sheet, src: BLUE.url }), BLUE);
      const element = sprite({ sheet });
      await element.rendered();
      expect(element.error.message).to.match(/"a\.PVR\.ccz".*PNG.*src/);
    });
  }

  it('opens with `sheetFiles` too', async () => {
    const sheet = await serve('sheet', WRITERS.Phaser.write(CELL, 'a.ktx2'));
    expectPixels(await drawn(withFiles({ sheet, sheetFiles: { 'a.ktx2': BLUE.url } })), BLUE);
  });
});
