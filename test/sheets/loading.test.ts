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

  it('says that a file is empty', async () => {
    expect(await refusal(loadText(' \n', 'blank.json'))).to.contain('blank.json": it is empty.');
  });

  it('says that other files are not sheets', async () => {
    for (const body of [
      '<!doctype html><title>App</title>',
      '{"skeleton":{}}',
      '[1]',
      new Uint8Array([137, 80, 78, 71]),
    ]) {
      expect(await refusal(loadText(body, 'odd.json'))).to.match(
        /odd\.json": its format is unknown\. Use .*UTF-8/,
      );
    }
  });

  it('says that JSON under a comment is not valid JSON', async () => {
    expect(await refusal(loadText(`// Heroes\n${TEXT}`))).to.contain('not valid JSON');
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
