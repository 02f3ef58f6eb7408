import { expect } from 'chai';
import { findFrame } from '../../sources/frames.js';
import { folder, requestCount, serve } from '../support/files.js';
import { entry, load, refusal, region, REGIONS, WRITERS } from './fixtures.js';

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
