import { expect } from 'chai';
import { count, liveContexts, loseContexts } from '../support/spy.js';
import { bake, configure, defineEffect, stats } from '../../entries/index.js';
import { linearMap } from '../shaders/map-files.js';
import { isWebKit, skip } from '../support/browser.js';
import { folder, otherOrigin, serve } from '../support/files.js';
import { draw, sprite, until } from '../support/page.js';
import { at, bytesAt, expectPixels, fromFunction, opaque } from '../support/pixels.js';
import { readPng, soft, solid, toBlob, toCanvas } from '../support/pixels.js';

const art = soft();
const white = solid([1, 1, 1, 1]).url;
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">
  <path d="M0 0h1.5v4H0z" fill="red"/></svg>`;
const vector = new Blob([SVG], { type: 'image/svg+xml' });

const inverted = fromFunction(art.width, art.height, (x, y) => {
  const [red, green, blue, alpha] = at(art, x, y);
  return [alpha - red, alpha - green, alpha - blue, alpha];
});

const baked = async (...args) => readPng(await bake(...args));
const messageOf = (promise) => promise.then(expect.fail, ({ message }) => message);

describe('bake()', () => {
  it('takes every kind of source', async () => {
    const blob = await toBlob(art);
    const url = await serve('art.png', blob);
    const image = Object.assign(new Image(), { src: url });
    await image.decode();
    const canvas = toCanvas(art);
    const sources = [
      art.url,
      new URL(url),
      new URL(url).pathname,
      blob,
      image,
      canvas,
      canvas.getContext('2d').getImageData(0, 0, art.width, art.height),
      await createImageBitmap(blob, { premultiplyAlpha: 'none' }),
    ];
    for (const source of sources) expectPixels(await baked(source, 'invert'), inverted, 2);
  });

  it("gives what a sprite's toBlob() gives", async () => {
    const cases = [
      ['', {}],
      ['outline(3 gold)', { width: 64 }],
      ['outline(1 gold)', { pixelated: true, width: 82 }],
      ['invert', { height: 14 }],
      ['invert', { width: 20, height: 50 }],
      ['shine', { time: 400 }],
      [`mask(url(${soft(9, 7).url}))`, {}],
    ];
    for (const [effect, options] of cases) {
      const expected = await draw({ src: art.url, effect, paused: '', time: 0, ...options });
      expectPixels(await baked(art.url, effect, options), expected, 1);
    }
  });

  it('gives the size that is asked for, whatever the budget, or else rejects', async () => {
    configure({ memoryBudget: 2 ** 20 });
    try {
      const pixels = await baked(white, 'invert', { width: 600, height: 400 });
      expect([pixels.width, pixels.height]).to.eql([600, 400]);
    } finally {
      configure({ memoryBudget: 256 * 2 ** 20 });
    }
    expect(await messageOf(bake(white, '', { width: 9000, height: 10 }))).to.contain('9000 × 10');
  });

  it('draws SVG sharply at any size', async () => {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(vector) });
    await image.decode();
    const sharp = fromFunction(64, 64, (x) => (x < 24 ? [0, 1, 1, 1] : [0, 0, 0, 0]));
    for (const source of [vector, image]) {
      expectPixels(await baked(source, 'invert', { width: 64 }), sharp, 1);
    }
  });

  it('takes a canvas as it is at the call', async () => {
    const canvas = toCanvas(art);
    const result = baked(canvas, 'invert');
    canvas.getContext('2d').reset();
    expectPixels(await result, inverted, 2);
  });

  it('reads CSS colours, with currentcolor as black', async () => {
    const colors = {
      teal: [0, 128, 128],
      'rgb(0 0 0 / 40%)': [153, 153, 153],
      'color-mix(in srgb, red 20%, blue)': [51, 0, 204],
      'oklch(0 0 0)': [0, 0, 0],
      currentcolor: [0, 0, 0],
    };
    for (const [color, bytes] of Object.entries(colors)) {
      expect(bytesAt(await baked(white, `tint(${color})`), 0, 0), color).to.eql([...bytes, 255]);
    }
  });

  it('encodes as the type and quality say', async () => {
    const jpeg = (quality) => bake(opaque().url, '', { type: 'image/jpeg', quality });
    const [rough, fine] = await Promise.all([jpeg(0.1), jpeg(1)]);
    expect(rough.type).to.equal('image/jpeg');
    expect(rough.size).to.be.below(fine.size);
  });

  it("rejects with an element's message", async () => {
    defineEffect('broken', { glsl: 'vec4 fxColor(vec4 color, vec2 uv) { return nothing; }' });
    const cases = [
      [white, 'invret'],
      [white, 'blur(wide)'],
      [white, 'broken'],
      [white, `mask(url(${folder()}missing.png))`],
      [`${folder()}missing.png`, ''],
      ['http://', ''],
    ];
    for (const [src, effect] of cases) {
      const element = sprite({ src, effect });
      await element.rendered();
      expect(await messageOf(bake(src, effect))).to.equal(element.error.message);
    }
  });

  it('names what it cannot take', async () => {
    const foreign = otherOrigin(await serve('art.png', await toBlob(art)));
    const cases = [
      [/without CORS headers/, foreign, ''],
      [/source is not an image/, new Blob(['text']), ''],
      [/source is not an image/, undefined, ''],
      [/"var\(--team\)"/, white, 'outline(var(--team))'],
      [/"1em"/, white, 'blur(1em)'],
      [/needs a chain/, white, { width: 8 }],
      [/no option "size"/, white, '', { size: 8 }],
      [/above 0 for width/, white, '', { width: 0 }],
      [/above 0 for height/, white, '', { height: '8px' }],
      [/number for time/, white, '', { time: NaN }],
    ];
    for (const [message, ...args] of cases)
      expect(await messageOf(bake(...args))).to.match(message);
  });

  it('rejects when aborted, without waiting for its source', async () => {
    const slow = await serve('art.png', await toBlob(art), { delay: 3000 });
    const controller = new AbortController();
    const { draws } = await count(async () => {
      const result = bake(slow, '', { signal: controller.signal });
      controller.abort(new Error('Stop'));
      expect(await messageOf(result)).to.equal('Stop');
      expect(await messageOf(bake(white, '', { signal: controller.signal }))).to.equal('Stop');
    });
    expect(draws).to.equal(0);
  });

  it("uses the elements' context and programs", async () => {
    await sprite({ src: art.url, effect: 'sepia' }).rendered();
    const { compiles } = await count(() => bake(art.url, 'sepia(0.5)'));
    expect([compiles, liveContexts().length]).to.eql([0, 1]);
  });

  it('replaces a lost context, and lets go of all when it is done', async () => {
    await bake(art.url, 'invert');
    loseContexts();
    expectPixels(await baked(art.url, 'invert'), inverted, 2);
    await until(() => !stats().contexts && !liveContexts().length);
  });
});

describe('bake() in a worker', () => {
  let worker;
  before(() => {
    worker = new Worker('/test/bake/worker.ts', { type: 'module' });
  });
  after(() => worker.terminate());

  function inWorker(...args) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(args, [port2]);
    return new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message));
      port1.onmessage = ({ data }) => (data.blob ? resolve(readPng(data.blob)) : reject(data));
    });
  }

  it('draws as in a page, or says that it has no WebGL2', async function () {
    if (isWebKit) {
      expect(await messageOf(inWorker(art.url, 'invert'))).to.match(/needs WebGL2/);
      skip(this, 'WebKitGTK has no WebGL2 in workers');
    }
    const blob = await toBlob(art);
    const path = new URL(await serve('art.png', blob)).pathname;
    for (const source of [path, blob]) expectPixels(await inWorker(source, 'invert'), inverted, 2);
    for (const chain of [`mask(url(${path}))`, 'tint(teal)', 'tint(oklch(0.6 0.1 40 / 0.5))']) {
      const options = { width: 24 };
      expectPixels(await inWorker(white, chain, options), await baked(white, chain, options), 1);
    }
    const map = linearMap(1, 1, () => [128, 128, 128, 255]);
    expect(bytesAt(await inWorker(white, `mask(url(${map}), luminance)`), 0, 0)[3]).to.equal(128);
  });

  it('says what it cannot load', async () => {
    expect(await messageOf(inWorker(vector, ''))).to.match(/a worker cannot read SVG/);
    expect(await messageOf(inWorker('missing.png', ''))).to.match(/"missing.png".*\(404\)/);
  });
});
