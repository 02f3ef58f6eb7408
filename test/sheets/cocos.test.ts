import { expect } from 'chai';
import { findFrame } from '../../sources/frames.js';
import { serve } from '../support/files.js';
import { geometry, load, loadText, plist, refusal, region, REGIONS, WRITERS } from './fixtures.js';

describe('cocos2d sheets', () => {
  const first = async (text) => geometry((await loadText(text)).frames[0]);

  it('reads format 0 without metadata, with negative sizes, and finds its image by name', async () => {
    const frame = {
      x: 1,
      y: 2,
      width: 4,
      height: 6,
      offsetX: 0.5,
      offsetY: -1,
      originalWidth: -7,
      originalHeight: -10,
    };
    const url = await serve(
      'my.hero.PLIST',
      plist({ texture: { width: 8, height: 8 }, frames: { a: frame } }),
    );
    const { frames } = await load(`${url}?v=2`);
    expect(geometry(frames[0])).to.eql({
      name: 'a',
      x: 1,
      y: 2,
      w: 4,
      h: 6,
      left: 2,
      top: 3,
      W: 7,
      H: 10,
      turn: 0,
    });
    expect(frames[0].page.image).to.equal(url.replace('.PLIST', '.png'));
  });

  it('takes only the origin of textureRect', async () => {
    const swapped = region('a', 3, 4, 5, 9, {
      rotated: true,
      extra: { textureRect: '{{3, 4}, {9, 5}}' },
    });
    expect(await first(WRITERS['plist 3'].write([swapped], 'a.png'))).to.include({
      x: 3,
      y: 4,
      w: 5,
      h: 9,
      turn: 1,
    });
  });

  it('puts a frame on whole pixels when its offset was rounded', async () => {
    const rounded = region('a', 0, 0, 4, 4, {
      W: 9,
      H: 9,
      extra: { offset: '{0,0}', sourceColorRect: '{{2,3},{4,4}}' },
    });
    expect(await first(WRITERS['plist 2'].write([rounded], 'a.png'))).to.include({
      left: 2,
      top: 3,
    });
  });

  it('reads aliases and premultiplied alpha', async () => {
    const regions = [
      region('a.png', 0, 0, 4, 4),
      region('b.png', 4, 0, 4, 4, { extra: { aliases: ['twin.png'] } }),
    ];
    const sheet = await loadText(
      WRITERS['plist 3'].write(regions, 'a.png', { premultiplyAlpha: true }),
    );
    expect(findFrame(sheet, 'twin').name).to.equal('b.png');
    expect(sheet.frames[0].page.premultiplied).to.equal(true);
  });

  it('reads keys in any letter case', async () => {
    const text = WRITERS['plist 2'].write([REGIONS[3]], 'a.png');
    const { frames } = await loadText(
      text.replace('textureFileName', 'textureFilename').replace('sourceSize', 'SourceSize'),
    );
    expect([geometry(frames[0]), frames[0].page.image.slice(-6)]).to.eql([
      await first(text),
      '/a.png',
    ]);
  });

  it('refuses binary files and plists that are not sheets', async () => {
    expect(
      await refusal(loadText(new Blob(['bplist00', new Uint8Array([0xd2, 1, 2, 0xff])]))),
    ).to.match(/binary plist.*plutil/);
    expect(await refusal(loadText(plist({ maxParticles: 100 })))).to.contain('it has no frames');
  });
});
