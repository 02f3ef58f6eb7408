// Differs by browser: each caches images and compiles programs in its own way.
import { expect } from 'chai';
import { count } from '../support/spy.js';
import { configure, preload, stats } from '../../entries/index.js';
import { devTools, isFirefox, isWebKit } from '../support/browser.js';
import { folder, requestCount, serve } from '../support/files.js';
import { sprite, until } from '../support/page.js';
import { opaque, soft, toBlob } from '../support/pixels.js';

const image = async (name = 'a.png', options = {}, size = 32) =>
  serve(name, await toBlob(soft(size, size)), options);

/** A sheet of two pages. */
async function twoPages(second = 'b.png') {
  const place = folder();
  const page = (name: string) => ({
    image: name,
    frames: [{ filename: name, frame: { x: 4, y: 4, w: 16, h: 16 } }],
  });
  const json = JSON.stringify({ textures: [page('a.png'), page(second)] });
  return Promise.all([
    serve(`${place}sheet.json`, json),
    image(`${place}a.png`),
    image(`${place}b.png`),
  ]);
}

const failureOf = (promise: Promise<unknown>) =>
  promise.then(
    () => expect.fail('It has loaded.'),
    (error) => error,
  );

describe('preload()', () => {
  it('leaves elements no request to make and no program to compile', async () => {
    const [src, mask, [sheet, ...pages]] = [await image(), await image(), await twoPages()];
    const effects = ['hue(1) outline(2 gold)', `mask(url(${mask})) sepia`];
    const progress = [];
    const { release } = await preload({
      files: [src, new URL(sheet), src],
      effects,
      onProgress: (step) => progress.push(step),
    });
    expect(progress).to.eql([0, 1, 2, 3, 4].map((loaded) => ({ loaded, total: 4 })));
    if (!isFirefox && !isWebKit) await devTools('HeapProfiler.collectGarbage');

    const elements = effects.flatMap((effect) =>
      [
        { src },
        { src, width: 80 },
        { src, width: 20 },
        { src, width: 7 },
        { sheet, frame: 'b.png' },
        { sheet, width: 40 },
      ].map((source) => sprite({ ...source, effect })),
    );
    const { compiles } = await count(() =>
      Promise.all(elements.map((element) => element.rendered())),
    );
    expect([compiles, elements.filter(({ error }) => error)]).to.eql([0, []]);
    expect(await Promise.all([src, mask, sheet, ...pages].map(requestCount))).to.eql([
      1, 1, 1, 1, 1,
    ]);

    release();
    for (const element of elements) element.remove();
    await until(() => stats().contexts === 0);
  });

  it('names each failure, a missing page among them', async () => {
    const [sheet] = await twoPages('gone.png');
    const error = await failureOf(
      preload({ files: [sheet, await image(), '/served/none.png'], effects: ['hue', 'blurr'] }),
    );
    expect([error instanceof AggregateError, error.errors.length]).to.eql([true, 3]);
    expect(error.message).to.match(/gone\.png[^]*none\.png[^]*"blurr"/);
    await until(() => stats().contexts === 0);
  });

  it('gives up its requests when it is aborted', async () => {
    const url = await serve('sheet.json', '', { hold: true });
    const controller = new AbortController();
    const progress = [];
    const failure = failureOf(
      preload({
        files: [url],
        signal: controller.signal,
        onProgress: ({ loaded }) => progress.push(loaded),
      }),
    );
    await until(async () => (await requestCount(url)) === 1);
    controller.abort('Skipped.');
    expect(await failure).to.equal('Skipped.');
    await until(async () => (await requestCount(url)) === 0);
    expect(progress).to.eql([0]);
    expect(await failureOf(preload({ signal: controller.signal }))).to.equal('Skipped.');
  });

  it('takes more than the budget holds, and files without an extension', async () => {
    const large = await toBlob(opaque(300, 300));
    const [sheet] = await twoPages();
    const bare = await serve(`${new URL(sheet).pathname}-bare`, await (await fetch(sheet)).text());
    const files = await Promise.all([1, 2, 3, 4].map(() => serve('art', large)));
    configure({ memoryBudget: 2 ** 20 });
    try {
      const { release } = await preload({ files: [...files, bare] });
      const elements = files.map((src) => sprite({ src, effect: 'invert' }));
      await Promise.all(elements.map((element) => element.rendered()));
      expect(stats().bytes).to.be.at.most(2 ** 20);
      expect(await Promise.all(files.map(requestCount))).to.eql([1, 1, 1, 1]);
      release();
    } finally {
      configure({ memoryBudget: 256 * 2 ** 20 });
    }
  });
});
