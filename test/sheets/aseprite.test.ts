import { expect } from 'chai';
import { findClip, findFrame } from '../../sources/frames.js';
import { geometry, load, loadText, names, region, WRITERS } from './fixtures.js';

const row = (...labels: string[]) => labels.map((name, i) => region(name, i * 8, 0, 8, 8));

describe('Aseprite sheets', () => {
  const { write } = WRITERS['Aseprite array'];
  const tagged = (...frameTags) => loadText(write(row('a', 'b', 'c', 'd'), 'a.png', { frameTags }));

  it('reads durations', async () => {
    const { frames } = await loadText(
      write(
        [70, 300].map((duration) => region('a', 0, 0, 4, 4, { extra: { duration } })),
        'a.png',
      ),
    );
    expect(frames.map((frame) => frame.duration)).to.eql([70, 300]);
  });

  it('reads directions and repeats of tags that overlap', async () => {
    const directions = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];
    const { clips } = await tagged(
      ...directions.map((direction, i) => ({
        name: direction,
        from: 1,
        to: 3,
        direction,
        repeat: i ? `${i}` : undefined,
      })),
    );
    expect(
      [...clips.values()].map((clip) => [names(clip).join(''), clip.pingpong, clip.repeat]),
    ).to.eql([
      ['bcd', false, undefined],
      ['dcb', false, 1],
      ['bcd', true, 2],
      ['dcb', true, 3],
    ]);
  });

  it('takes the first of two tags with one name', async () => {
    expect(
      names(
        findClip(
          await tagged({ name: 'fall', from: 1, to: 1 }, { name: 'fall', from: 3, to: 3 }),
          'fall',
        ),
      ),
    ).to.eql(['b']);
  });

  it('counts frames by their numbers when a hash was sorted or parsed', async () => {
    const meta = { frameTags: [{ name: 'go', from: 9, to: 11 }] };
    for (const label of [(i) => `hero ${i}.aseprite`, (i) => `${i}`.padStart(2, '0')]) {
      const sorted = row(...Array.from({ length: 12 }, (_, i) => label(i))).sort((a, b) =>
        a.name < b.name ? -1 : 1,
      );
      const text = WRITERS['Aseprite hash'].write(sorted, 'a.png', meta);
      for (const sheet of [await loadText(text), await load(JSON.parse(text))])
        expect(names(findClip(sheet, 'go'))).to.eql([9, 10, 11].map(label));
    }
  });

  it('leaves inner padding out', async () => {
    const padded = region('a', 10, 20, 12, 9, {
      W: 16,
      H: 16,
      extra: { spriteSourceSize: { x: 3, y: 4, w: 8, h: 5 } },
    });
    expect(geometry((await loadText(write([padded], 'a.png'))).frames[0])).to.eql({
      name: 'a',
      x: 12,
      y: 22,
      w: 8,
      h: 5,
      left: 3,
      top: 4,
      W: 16,
      H: 16,
      turn: 0,
    });
  });

  it('leaves inner padding out of a frame that is not trimmed', async () => {
    const extra = { trimmed: false, spriteSourceSize: { x: 0, y: 0, w: 8, h: 5 } };
    const { frames } = await loadText(write([region('a', 10, 20, 12, 9, { extra })], 'a.png'));
    expect(geometry(frames[0])).to.include({ x: 12, y: 22, w: 8, h: 5, W: 8, H: 5 });
  });

  it('takes insets from the first nine-patch slice, key by key', async () => {
    const bounds = { x: 1, y: 0, w: 6, h: 7 };
    const slices = [
      { name: 'plain', keys: [{ frame: 0, bounds }] },
      {
        name: 'panel',
        keys: [
          { frame: 1, bounds, center: { x: 1, y: 1, w: 3, h: 3 } },
          { frame: 3, bounds, center: { x: 2, y: 2, w: 1, h: 1 } },
        ],
      },
    ];
    const sheet = await loadText(write(row('a', 'b', 'c', 'd'), 'a.png', { slices }));
    expect(sheet.frames.map((frame) => frame.slice)).to.eql([
      undefined,
      [1, 3, 4, 2],
      [1, 3, 4, 2],
      [2, 4, 5, 3],
    ]);
    expect(findFrame(sheet, 'panel').slice).to.eql([1, 2, 3, 1]);
  });

  it('offers a slice as a frame, where it meets the trimmed picture', async () => {
    const slices = [{ name: 'part', keys: [{ frame: 0, bounds: { x: 2, y: 7, w: 6, h: 9 } }] }];
    const sheet = await loadText(
      write([region('a', 100, 200, 10, 8, { left: 4, top: 5, W: 20, H: 20 })], 'a.png', { slices }),
    );
    expect(geometry(findFrame(sheet, 'part'))).to.eql({
      name: 'part',
      x: 100,
      y: 202,
      w: 4,
      h: 6,
      left: 2,
      top: 0,
      W: 6,
      H: 9,
      turn: 0,
    });
  });
});
