import { expect } from 'chai';
import { findClip } from '../../sources/frames.js';
import {
  entry,
  geometry,
  load,
  loadText,
  names,
  refusal,
  region,
  REGIONS,
  WRITERS,
} from './fixtures.js';

const row = (...labels: string[]) => labels.map((name, i) => region(name, i * 8, 0, 8, 8));

describe('JSON sheets', () => {
  const reversed = (value) =>
    Array.isArray(value)
      ? value.map(reversed)
      : typeof value === 'object'
        ? Object.fromEntries(
            Object.entries(value)
              .reverse()
              .map(([key, item]) => [key, reversed(item)]),
          )
        : value;

  for (const kind of ['JSON hash', 'JSON array', 'Phaser', 'Aseprite array']) {
    it(`reads ${kind} with keys in any order, and numbers as text`, async () => {
      const text = WRITERS[kind].write(REGIONS, 'a.png');
      const shuffled = JSON.stringify(reversed(JSON.parse(text)), (_, value) =>
        typeof value === 'object' ? value : String(value),
      );
      expect((await loadText(shuffled)).frames.map(geometry)).to.have.deep.members(
        (await loadText(text)).frames.map(geometry),
      );
    });
  }

  it('needs nothing but `frame`', async () => {
    const { frames } = await load({ frames: { a: { frame: { x: 1, y: 2, w: 3, h: 4 } } } });
    expect(frames.map(geometry)).to.eql([
      { name: 'a', x: 1, y: 2, w: 3, h: 4, left: 0, top: 0, W: 3, H: 4, turn: 0 },
    ]);
  });

  for (const kind of ['JSON hash', 'Phaser', 'Aseprite array']) {
    it(`ignores the offsets of a frame that ${kind} says is not trimmed`, async () => {
      const stale = region('a', 16, 0, 8, 6, {
        left: 6,
        top: 3,
        W: 9,
        H: 9,
        extra: { trimmed: false },
      });
      const { frames } = await loadText(WRITERS[kind].write([stale], 'a.png'));
      expect(geometry(frames[0])).to.include({ x: 16, w: 8, h: 6, left: 0, top: 0, W: 8, H: 6 });
    });
  }

  it('takes `name`, `width` and `height` for the usual keys', async () => {
    const frame = { x: 1, y: 2, width: 3, height: 4 };
    const { frames } = await load({
      frames: [{ name: 'a', frame, sourceSize: { width: 5, height: 6 } }],
    });
    expect(geometry(frames[0])).to.include({ name: 'a', w: 3, h: 4, W: 5, H: 6 });
  });

  it('stretches all of an axis whose centre is empty at its start', async () => {
    const extra = { scale9Borders: { x: 0, y: 2, w: 0, h: 5 } };
    const { frames } = await loadText(
      WRITERS.Phaser.write([region('a', 0, 0, 9, 9, { extra })], 'a.png'),
    );
    expect(frames[0].slice).to.eql([2, 0, 2, 0]);
  });

  it("reads Pixi's borders and Phaser's centre rectangle", async () => {
    const { frames } = await loadText(
      WRITERS['JSON hash'].write(
        [
          region('pixi', 0, 0, 20, 30, {
            extra: { borders: { left: 1, top: 2, right: 3, bottom: 4 } },
          }),
          region('phaser', 0, 0, 20, 30, {
            extra: { scale9Borders: { x: 1, y: 2, w: 16, h: 24 } },
          }),
          region('none', 0, 0, 20, 30),
        ],
        'a.png',
      ),
    );
    expect(frames.map((frame) => frame.slice)).to.eql([[2, 3, 4, 1], [2, 3, 4, 1], undefined]);
  });

  it("plays Pixi's animations in their own order", async () => {
    const json = {
      ...JSON.parse(WRITERS['JSON hash'].write(row('a', 'b', 'c'), 'a.png')),
      animations: { go: ['c', 'a', 'gone', 'c'] },
    };
    expect(names(findClip(await load(json), 'go'))).to.eql(['c', 'a', 'c']);
  });

  it("gives each of Phaser's textures its page", async () => {
    const texture = (image, name) => ({
      image,
      frames: [{ filename: name, ...entry(region(name, 0, 0, 4, 4)) }],
    });
    const { frames } = await load({
      textures: [
        texture('/0.png', 'a'),
        { image: '/empty.png', frames: [] },
        texture('/1.png', 'b'),
      ],
    });
    expect(frames.map(({ name, page }) => name + new URL(page.image).pathname)).to.eql([
      'a/0.png',
      'b/1.png',
    ]);
  });

  it('meets a value of the wrong type, anywhere, with frames or with its own message', async () => {
    const frame = {
      filename: 'a',
      ...entry(REGIONS[1]),
      borders: { top: 1 },
      scale9Borders: { x: 1, y: 1, w: 1, h: 1 },
      verticesUV: [[0, 0]],
      triangles: [[0, 0, 0]],
    };
    const box = { x: 0, y: 0, w: 4, h: 4 };
    const sheets = [
      {
        frames: { a: frame },
        animations: { go: ['a'] },
        meta: { image: 'a.png', related_multi_packs: [] },
      },
      { textures: [{ image: 'a.png', frames: [frame] }] },
      {
        frames: [{ ...frame, duration: 1 }],
        meta: {
          frameTags: [{ name: 'go', from: 0, to: 0, direction: 'forward', repeat: '1' }],
          slices: [{ name: 's', keys: [{ frame: 0, bounds: box, center: box }] }],
        },
      },
    ];
    function* spoilt(value) {
      yield* [null, true, -1, 'text', [], {}, [null]];
      if (typeof value !== 'object') return;
      for (const key in value)
        for (const bad of spoilt(value[key]))
          yield Object.assign(structuredClone(value), { [key]: bad });
    }
    const own = /^no error$|^Sheet [^ ]+: (it|its|frame|tag) .*\. [A-Z][^.]+.*\.$/;
    for (const sheet of sheets) {
      for (const json of spoilt(sheet))
        if (json && typeof json === 'object')
          expect(await refusal(load(json)), JSON.stringify(json)).to.match(own);
    }
  });
});
