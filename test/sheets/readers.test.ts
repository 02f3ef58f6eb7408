import { expect } from 'chai';
import { findClip, findFrame } from '../../sources/frames.js';
import { folder, serve } from '../support/files.js';
import {
  entry,
  formats,
  geometry,
  load,
  loadText,
  names,
  plist,
  refusal,
  region,
  REGIONS,
  WRITERS,
} from './fixtures.js';

const row = (...labels: string[]) => labels.map((name, i) => region(name, i * 8, 0, 8, 8));

for (const [kind, { turn, write, entry: format }] of Object.entries(WRITERS)) {
  describe(`reading ${kind}`, () => {
    const regions = REGIONS.filter((r) => turn || !r.rotated);
    const expected = regions.map(({ rotated, ...r }) => ({ ...r, turn: rotated ? turn : 0 }));
    const clean = write(regions, 'page.png');

    it('gives each frame its place, trim and turn', async () => {
      const url = await serve('sheet', clean);
      const { frames } = await load(url);
      expect(frames.map(geometry)).to.eql(expected);
      expect([...new Set(frames.map((frame) => frame.page.image))]).to.eql([
        new URL('page.png', url).href,
      ]);
    });

    const savings = {
      CRLF: (text) => text.replaceAll('\n', '\r\n'),
      CR: (text) => text.replaceAll('\n', '\r'),
      'a byte-order mark': (text) => `\ufeff${text}`,
      'no indentation': (text) => text.replace(/^[ \t]+/gm, ''),
      'tabs and trailing spaces': (text) => text.replaceAll('\n', '  \n\t'),
      'blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')}`,
      'spaces around commas': (text) => text.replaceAll(',', ' , '),
      'no last line end': (text) => text.trimEnd(),
    };
    for (const [how, save] of Object.entries(savings)) {
      it(`reads the same with ${how}`, async () => {
        expect((await loadText(save(clean), 'SHEET.TXT')).frames.map(geometry)).to.eql(expected);
      });
    }

    it('keeps names, and their order', async () => {
      const labels = [
        '30',
        'héros au repos.PNG',
        '7',
        '位图 8.png',
        'ui/a&b <"x">',
        'ui:ok',
        '__proto__',
        'size',
      ];
      expect(names(await loadText(write(row(...labels), 'a.png')))).to.eql(labels);
    });

    it('finds an image whose name has awkward characters', async () => {
      const name = '位图 é #1 100%41.PNG';
      const { frames } = await loadText(write(regions, name));
      const url = new URL(frames[0].page.image);
      expect([decodeURIComponent(url.pathname.split('/').pop()), url.hash]).to.eql([name, '']);
    });

    it('never takes a file cut inside a frame for a whole one', () => {
      // A line-based file that ends between two lines, or within a number, can be a valid shorter file.
      const cuts =
        format === 'libgdx'
          ? [
              clean.lastIndexOf('both') + 2,
              clean.search(/both[^]*?(xy|bounds)/) + 5,
              clean.lastIndexOf(kind[0] === 'o' ? 'orig' : ',11\n'),
            ]
          : [0.3, 0.6, 0.99].map((share) => Math.floor((clean.length - 1) * share));
      return Promise.all(
        cuts.map(async (cut) => {
          expect(await refusal(loadText(clean.slice(0, cut), 'cut.txt'))).to.match(
            /cut\.txt": .*(cut off|missing or bad|unknown).*\. \w+/,
          );
        }),
      );
    });

    it('names a frame whose numbers are bad', async () => {
      for (const x of [-4, 'left']) {
        expect(await refusal(loadText(write([region('broken', x, 0, 4, 4)], 'a.png')))).to.contain(
          'frame "broken" has a missing or bad',
        );
      }
    });

    it('refuses a GPU texture by name', async () => {
      expect(await refusal(loadText(write(regions, 'a.PVR.ccz')))).to.contain(
        '"a.PVR.ccz". Export it as PNG',
      );
    });

    it('refuses names in another encoding', async () => {
      const latin1 = Uint8Array.from(write(row('café'), 'a.png'), (letter) => letter.charCodeAt(0));
      expect(await refusal(loadText(latin1))).to.contain('Save the file as UTF-8');
    });
  });
}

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

  it('refuses polygons', async () => {
    const text = WRITERS['JSON hash'].write(
      [region('a', 0, 0, 4, 4, { extra: { triangles: [[0, 1, 2]] } })],
      'a.png',
    );
    expect(await refusal(loadText(text))).to.match(/polygons.*rectangles/);
  });

  it('meets a value of the wrong type, anywhere, with frames or with its own message', async () => {
    const frame = {
      filename: 'a',
      ...entry(REGIONS[1]),
      borders: { top: 1 },
      scale9Borders: { x: 1, y: 1, w: 1, h: 1 },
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

  it('refuses a tag past the last frame', async () => {
    expect(await refusal(tagged({ name: 'run', from: 2, to: 4 }))).to.contain(
      'tag "run" runs from 2 to 4, of 4 frames',
    );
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

  it('refuses polygons, binary files and plists that are not sheets', async () => {
    const mesh = region('a', 0, 0, 4, 4, {
      extra: { triangles: '0 1 2', verticesUV: '0 0 4 0 0 4' },
    });
    expect(await refusal(loadText(WRITERS['plist 3'].write([mesh], 'a.png')))).to.contain(
      'polygons',
    );
    expect(
      await refusal(loadText(new Blob(['bplist00', new Uint8Array([0xd2, 1, 2, 0xff])]))),
    ).to.match(/binary plist.*plutil/);
    expect(await refusal(loadText(plist({ maxParticles: 100 })))).to.contain('it has no frames');
  });
});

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
});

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
