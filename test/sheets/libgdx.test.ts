import { expect } from 'chai';
import { findClip, findFrame } from '../../sources/frames.js';
import { loadText, refusal } from './fixtures.js';

describe('libGDX sheets', () => {
  it('starts a page after a blank line', async () => {
    const { frames } = await loadText(
      '\na.png\nsize: 8,8\npma: true\none\nbounds: 0,0,4,4\n\nb.png\ntwo\nbounds: 0,0,4,4\n',
    );
    expect(frames.map(({ name, page }) => [name, page.image.slice(-5), page.premultiplied])).to.eql(
      [
        ['one', 'a.png', true],
        ['two', 'b.png', false],
      ],
    );
  });

  it('orders repeated names by index', async () => {
    const sheet = await loadText(
      `a.png\n${[10, 0, 2].map((i) => `walk\nindex: ${i}\nbounds: ${i},0,1,1\n`).join('')}`,
    );
    expect(findClip(sheet, 'walk').frames.map((frame) => frame.x)).to.eql([0, 2, 10]);
    expect([findFrame(sheet, 'walk').x, findFrame(sheet, 'walk_10').x]).to.eql([0, 10]);
  });

  it('reads split as left, right, top, bottom, and passes over other fields', async () => {
    const { frames } = await loadText(
      'a.png\nbox\nsplit: 1, 2, 3, 4\npad: 0, 0, 0, 0\norigin: 5, -5\nbounds: 0,0,20,20\n',
    );
    expect(frames.map(({ name, slice }) => [name, slice])).to.eql([['box', [3, 2, 4, 1]]]);
  });

  it('reads rotate as a boolean or as degrees', async () => {
    const atlas = (rotate) => `a.png\nbox\nbounds: 0,0,2,4\nrotate: ${rotate}\n`;
    for (const [rotate, turn] of [
      ['true', -1],
      ['True', -1],
      [90, -1],
      [270, 1],
      ['false', 0],
      [0, 0],
    ]) {
      expect((await loadText(atlas(rotate))).frames[0].turn, rotate).to.equal(turn);
    }
    expect(await refusal(loadText(atlas(180)))).to.contain('"box" has "rotate: 180"');
  });

  it('does not merge two regions when a name is lost', async () => {
    expect(
      await refusal(loadText('a.png\nbox\nbounds: 0,0,2,4\nidle:1\nbounds: 2,0,2,4\n')),
    ).to.contain('"box" has "bounds" twice');
  });

  it('takes a split of 0 and the full size to mean that the whole axis stretches', async () => {
    const sliceOf = async (split) =>
      (await loadText(`a.png\nbox\nbounds: 0,0,20,10\nsplit: ${split}\n`)).frames[0].slice;
    expect(await sliceOf('0, 20, 3, 4')).to.eql([3, 0, 4, 0]);
    expect(await sliceOf('1, 2, 0, 10')).to.eql([0, 2, 0, 1]);
  });

  it("passes over a header, and over users' own fields whatever they hold", async () => {
    const { frames } = await loadText(
      'version: 2\na.png\nby: me\nsize: 9,9\nbox\nkind: crate\nbounds: 1,0,2,4\ntag: a, b\nrotate: 90\nui:ok\nbounds: 5,0,2,4\n',
    );
    expect(frames.map(({ name, x, turn }) => [name, x, turn])).to.eql([
      ['box', 1, -1],
      ['ui:ok', 5, 0],
    ]);
    expect(frames[0].page.size).to.eql([9, 9]);
  });
});
