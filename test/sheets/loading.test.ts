import { expect } from 'chai';
import { findClip, findFrame } from '../../sources/frames.js';
import { loadSheet } from '../../sources/load-sheet.js';
import { folder, requestCount, serve } from '../support/files.js';
import {
  entry,
  formats,
  load,
  loadText,
  names,
  refusal,
  region,
  REGIONS,
  WRITERS,
} from './fixtures.js';

// Files whose requests count have no extension: the test runner lets the browser cache any that has one.
const TEXT = WRITERS['JSON hash'].write(REGIONS, 'page.png');

function pack(name: string, links: string[], animations = {}) {
  const frames = { [name]: entry(region(name, 0, 0, 4, 4)) };
  return JSON.stringify({
    frames,
    animations,
    meta: { image: `${name}.png`, related_multi_packs: links },
  });
}

describe('loadSheet', () => {
  it('asks for a file once, however many want it', async () => {
    const url = await serve('a', TEXT);
    const sheets = await Promise.all(Array.from({ length: 50 }, () => load(url)));
    sheets.push(await load(url));
    expect([new Set(sheets).size, await requestCount(url)]).to.eql([1, 1]);
  });

  it('reads parsed JSON once, leaves it as it was, and resolves its image against the base', async () => {
    const json = JSON.parse(TEXT);
    const sheet = await loadSheet(json, 'https://game.test/level/1.html', formats);
    expect(sheet.frames[0].page.image).to.equal('https://game.test/level/page.png');
    expect(await loadSheet(json, 'https://game.test/level/1.html', formats)).to.equal(sheet);
    expect(json).to.eql(JSON.parse(TEXT));
  });

  it('keeps sheets apart that name the same image in different folders', async () => {
    const [a, b] = [await loadText(TEXT), await loadText(TEXT)];
    expect(a.frames[0].page.image).not.to.equal(b.frames[0].page.image);
  });

  it('resolves the image of a data: or blob: sheet against the base', async () => {
    for (const url of [
      `data:application/json,${encodeURIComponent(TEXT)}`,
      URL.createObjectURL(new Blob([TEXT])),
    ]) {
      expect((await loadSheet(url, 'https://game.test/a/', formats)).frames[0].page.image).to.equal(
        'https://game.test/a/page.png',
      );
    }
  });

  it('resolves the image against where a redirect leads', async () => {
    const target = await serve('a.json', TEXT);
    const { fetch } = window;
    window.fetch = () => fetch(target);
    const loading = load(new URL(`${folder()}moved.json`, location.href).href);
    window.fetch = fetch;
    expect((await loading).frames[0].page.image).to.equal(new URL('page.png', target).href);
  });

  it('names a file that is not there, and tries again later', async () => {
    const path = `${folder()}late`;
    const url = new URL(path, location.href).href;
    expect(await refusal(load(url))).to.equal(
      `Sheet "${url}": it did not load (404). Check the URL.`,
    );
    await serve(path, TEXT);
    expect((await load(url)).frames).to.have.length(4);
  });

  for (const [kind, { entry: name, write }] of Object.entries(WRITERS)) {
    it(`says which entry reads ${kind}`, async () => {
      const url = await serve('sheet', write(REGIONS, 'a.png'));
      const others = new Map([...formats].filter(([other]) => other !== name));
      expect(await refusal(loadSheet(url, url, others))).to.contain(
        `Import "fx-elements/sheets/${name}"`,
      );
      expect(
        (await loadSheet(url, url, new Map([[name, formats.get(name)]]))).frames,
      ).to.have.length(4);
    });
  }

  it('says that other files are not sheets', async () => {
    const utf16 = Uint16Array.from(`\ufeff${TEXT}`, (letter) => letter.charCodeAt(0));
    for (const body of [
      '',
      '<!doctype html><title>App</title>',
      '{"skeleton":{}}',
      '[1]',
      new Uint8Array([137, 80, 78, 71]),
      utf16,
    ]) {
      expect(await refusal(loadText(body, 'odd.json'))).to.match(
        /odd\.json": its format is unknown\. Use .*UTF-8/,
      );
    }
  });

  it('keeps messages short', async () => {
    expect(await refusal(load(`data:,${'x'.repeat(5000)}`))).to.have.length.below(200);
    expect(await refusal(load({ frames: { ['x'.repeat(5000)]: {} } })))
      .to.match(/bad position/)
      .and.have.length.below(300);
  });
});

describe('linked sheets', () => {
  it('joins files that link each other, with one request for each', async () => {
    const at = folder();
    const urls = await Promise.all([
      serve(`${at}a`, pack('a', ['b 1'], { all: ['c', 'b', 'a'] })),
      serve(`${at}b 1`, pack('b', ['a', 'c'])),
      serve(`${at}c`, pack('c', ['a', 'b 1', 'c'])),
    ]);
    const sheets = await Promise.all([...urls, ...urls].map(load));
    expect(sheets.slice(0, 3).map((sheet) => names(sheet).join(''))).to.eql(['abc', 'bac', 'cab']);
    for (const sheet of sheets) {
      expect(names(findClip(sheet, 'all'))).to.eql(['c', 'b', 'a']);
      expect(findFrame(sheet, 'b').page.image).to.equal(new URL('b.png', urls[0]).href);
    }
    expect(await Promise.all(urls.map(requestCount))).to.eql([1, 1, 1]);
  });

  it('lists no frame twice when a file is reached under two URLs', async () => {
    const at = folder();
    const url = await serve(`${at}a`, pack('a', ['b']));
    await serve(`${at}b`, pack('b', ['a']));
    expect(names(await load(`${url}?v=2`))).to.eql(['a', 'b']);
  });

  it('names a missing link, and tries it again later', async () => {
    const at = folder();
    const url = await serve(`${at}a`, pack('a', ['b']));
    expect(await refusal(load(url))).to.contain('/b": it did not load (404)');
    await serve(`${at}b`, pack('b', []));
    expect(names(await load(url))).to.eql(['a', 'b']);
  });
});

describe('limits', () => {
  const many = (count: number, prefix = 'f') =>
    Array.from({ length: count }, (_, i) => ({
      filename: prefix + i,
      frame: { x: 0, y: 0, w: 1, h: 1 },
    }));
  const blobUrl = (...parts) => URL.createObjectURL(new Blob(parts));

  it('reads 32 MB, and refuses a byte more', async () => {
    const padding = 32 * 2 ** 20 - TEXT.length;
    expect((await load(blobUrl(TEXT, ' '.repeat(padding)))).frames).to.have.length(4);
    expect(await refusal(load(blobUrl(TEXT, ' '.repeat(padding + 1))))).to.contain(
      'over 32 MB. Split it',
    );
  });

  it('stops a download that never ends', async () => {
    let cancelled = false;
    const body = new ReadableStream({
      pull: (stream) => stream.enqueue(new Uint8Array(2 ** 22)),
      cancel: () => void (cancelled = true),
    });
    const { fetch } = window;
    window.fetch = async () => new Response(body);
    const loading = load(new URL(folder(), location.href).href);
    window.fetch = fetch;
    expect(await refusal(loading)).to.contain('over 32 MB');
    expect(cancelled).to.equal(true);
  });

  it('reads 100,000 frames', async () => {
    expect(findFrame(await load({ frames: many(100_000) }), 'f99999').name).to.equal('f99999');
  });

  it('refuses a frame more, in every format', async () => {
    const count = 100_001;
    for (const source of [
      { frames: many(count) },
      { frames: Object.fromEntries(many(count).map((frame) => [frame.filename, frame])) },
      { frames: many(count), meta: { frameTags: [] } },
      { textures: [{ frames: many(1) }, { frames: many(count - 1) }] },
      { frames: many(count - 1), meta: { related_multi_packs: [await serve('b', pack('b', []))] } },
      blobUrl(
        `<plist><dict><key>frames</key><dict>${'<key>a</key><dict></dict>'.repeat(count)}</dict></dict></plist>`,
      ),
      blobUrl(`<TextureAtlas>${'<SubTexture/>'.repeat(count)}</TextureAtlas>`),
      blobUrl(`a.png\n${'a\nbounds:0,0,1,1\n'.repeat(count)}`),
      blobUrl(`a.png\nsize:1,1\n${'a\n'.repeat(2 * count)}`),
    ])
      expect(await refusal(load(source))).to.contain('over 100,000 frames. Split it');
  });

  it('refuses over 1,000 links before asking for any', async () => {
    const at = folder();
    const first = await serve(`${at}0.json`, pack('b', []));
    const url = await serve(
      `${at}a`,
      pack(
        'a',
        Array.from({ length: 1001 }, (_, i) => `${i}.json`),
      ),
    );
    expect(await refusal(load(url))).to.contain('over 1,000 files');
    expect(await requestCount(first)).to.equal(0);
  });

  it('looks at a sheet ten times as large ten times as often', async () => {
    const box = { x: 0, y: 0, w: 1, h: 1 };
    const sheets = [
      (n) => ({
        frames: many(n),
        animations: Object.fromEntries(many(n).map(({ filename }) => [filename, [filename]])),
      }),
      (n) => ({ textures: many(n).map((frame) => ({ frames: [frame] })) }),
      (n) => ({
        frames: many(n),
        meta: {
          frameTags: many(n).map(({ filename }) => ({ name: filename, from: 0, to: n - 1 })),
          slices: many(n).map(({ filename }) => ({
            name: filename,
            keys: [{ frame: 0, bounds: box, center: box }],
          })),
        },
      }),
    ];
    const looks = async (json) => {
      let count = 0;
      const watched = (value) =>
        typeof value === 'object'
          ? new Proxy(value, { get: (target, key) => (count++, watched(target[key])) })
          : value;
      await load(watched(json));
      return count;
    };
    for (const sheet of sheets)
      expect((await looks(sheet(500))) / (await looks(sheet(50)))).to.be.within(9, 10.5);
  });
});
