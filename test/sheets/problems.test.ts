import { expect } from 'chai';
import '../../entries/index.js';
import { folder, serve } from '../support/files.js';
import { draw, drawn, mount, nextEvent, sprite } from '../support/page.js';
import { at, expectPixels, fromFunction, opaque, picture, soft, solid } from '../support/pixels.js';
import { serveSheet } from './atlas.js';
import { entry, region, WRITERS } from './fixtures.js';

/** A picture in uneven transparent margins, for a packer to trim. */
const inMargins = (art) => picture(art.width + 9, art.height + 7, (x, y) => at(art, x - 6, y - 2));
const ART = {
  full: opaque(23, 17),
  trimmed: inMargins(opaque(19, 14)),
  soft: inMargins(soft(22, 27)),
};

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

  it('reports a bad tag only on the elements that play it, which still show a frame', async () => {
    const frameTags = [
      { name: 'good', from: 0, to: 1 },
      { name: 'bad', from: 7, to: 9 },
    ];
    const { sheet } = await serveSheet('Aseprite array', ART, { meta: { frameTags } });
    const [good, bad] = ['good', 'bad'].map((animation) =>
      sprite({ sheet, animation, paused: '' }),
    );
    for (const element of [good, bad]) expectPixels(await drawn(element), ART.full);
    expect(good.error).to.equal(null);
    expect(bad.error.message).to.contain('tag "bad" runs from frame 7 to 9');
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
