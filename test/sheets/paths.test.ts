import { expect } from 'chai';
import { folder, serve } from '../support/files.js';
import { entry, formats, load, REGIONS, WRITERS } from './fixtures.js';

describe('image paths', () => {
  const pageFor = (image) =>
    formats.get('texturepacker').read({
      base: 'https://game.test/art/hero.json?v=1',
      url: 'https://game.test/art/hero.json?v=1',
      text: '',
      json: { frames: [entry(REGIONS[0])], meta: { image } },
    }).frames[0].page;

  for (const [path, image, spare] of [
    [undefined, '/art/hero.png'],
    ['a b#1%20?.png', '/art/a%20b%231%2520%3F.png'],
    ['a.png?v=3', '/art/a.png?v=3'],
    ['12:30.png', '/art/12:30.png'],
    ['..\\out\\a.png', '/out/a.png', '/art/a.png'],
    ['C:\\Users\\Zoé\\a #1.png', '/art/a%20%231.png'],
    ['d:/art/a.png', '/art/a.png'],
    ['\\\\studio\\share\\a.png', '/art/a.png'],
    ['/Users/zoe/a.png', '/art/a.png'],
    ['/home/zoe/a.png', '/art/a.png'],
    ['/assets/a.png', '/assets/a.png', '/art/a.png'],
    ['https://cdn.test/a%20b.png', 'https://cdn.test/a%20b.png'],
    ['data:image/png;base64,AA/A', 'data:image/png;base64,AA/A'],
  ]) {
    it(`resolves ${path}`, () => {
      const page = pageFor(path);
      expect([page.image, page.spare].map((url) => url?.replace('https://game.test', ''))).to.eql([
        image,
        spare,
      ]);
    });
  }

  it("keeps a Starling sheet's own name in reserve", async () => {
    const url = await serve(`${folder()}stone.xml`, WRITERS.Starling.write(REGIONS, 'sheet.png'));
    expect((await load(url)).frames[0].page.spare).to.equal(url.replace('.xml', '.png'));
  });
});
