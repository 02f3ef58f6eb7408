// Draws every effect into docs/images/effects.png:
//   npm run contact-sheet
// Or draws some chains large, on four pictures, on light and on dark, at two moments:
//   npm run contact-sheet -- --out review.png crt "halftone(8 mono)"
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { launchChromium } from './browsers.mjs';
import { bundle } from './bundle.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const { values: options, positionals: chains } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string' },
    density: { type: 'string', default: '1' },
    times: { type: 'string', default: '400,1700' },
  },
});
const out = options.out ?? (chains.length ? 'review.png' : `${root}docs/images/effects.png`);

const STYLE = `
  body { margin: 0; width: fit-content; background: #17142a; color: #f1eeff; font: 12px monospace; }
  .all { display: grid; grid-template-columns: repeat(11, 108px); gap: 6px 0; padding: 12px; }
  figure { display: grid; grid-template-rows: 104px auto; place-items: center; margin: 0; }
  .review { display: flex; position: relative; }
  .review > div { display: flex; gap: 12px; align-items: center; padding: 14px; }
  .review > :first-child { background: #f4f2fa; color: #1d1a33; }
  .review span { display: grid; gap: 12px; justify-items: center; }
  .review b { position: absolute; top: 2px; left: 4px; color: #1d1a33; }`;

/** Runs in the page. Gives the sprites' errors. */
async function layOut([chains, times]) {
  const { listEffects, PICTURES, sampleOf, effectAttributes, setAttributes } = globalThis.catalog;
  const make = (tag, className, ...children) => {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  };
  const sprite = (attributes, time) => {
    const element = document.createElement('fx-sprite');
    setAttributes(element, { ...attributes, paused: true, time });
    return element;
  };
  const names = listEffects().map(({ name }) => name);
  const small = {
    character: { width: 92 },
    'pixel art': { scale: 3 },
    photo: { width: 92, height: 92, style: 'object-fit: cover' },
  };
  const cell = (name) => {
    const { picture } = sampleOf(name);
    return make(
      'figure',
      '',
      sprite({ ...PICTURES[picture], ...small[picture], ...effectAttributes(name) }, times[0]),
      name,
    );
  };
  const row = (chain) =>
    make(
      'div',
      'review',
      ...[0, 1].map((side) => {
        const on = (picture, size) =>
          sprite(
            {
              ...PICTURES[picture],
              ...size,
              ...(names.includes(chain) ? effectAttributes(chain) : { effect: chain }),
            },
            times.at(-side),
          );
        return make(
          'div',
          '',
          on('character'),
          make('span', '', on('icon'), on('pixel art')),
          on('photo', { width: 320 }),
        );
      }),
      make('b', '', chain),
    );

  document.body.append(
    ...(chains.length ? chains.map(row) : [make('div', 'all', ...names.map(cell))]),
  );
  const sprites = [...document.querySelectorAll('fx-sprite')];
  await Promise.all(sprites.map((element) => element.rendered()));
  return [...new Set(sprites.flatMap(({ error }) => error?.message ?? []))];
}

const modules = ['entries/index', 'stories/support/samples', 'stories/support/markup'].map(
  (path) => `export * from './${path}.ts';`,
);
const script = await bundle(modules.join(''), { globalName: 'catalog' });

const browser = await launchChromium();
try {
  const page = await browser.newPage({
    viewport: { width: 1600, height: 1200 },
    deviceScaleFactor: Number(options.density),
  });
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(
      pathname.startsWith('/art/')
        ? { path: `${root}stories${pathname}` }
        : { contentType: 'text/html', body: `<!doctype html><style>${STYLE}</style>` },
    );
  });
  await page.goto('http://localhost/');
  await page.addScriptTag({ content: script });
  for (const message of await page.evaluate(layOut, [chains, options.times.split(',')])) {
    console.error(message);
    process.exitCode = 1;
  }
  mkdirSync(dirname(out), { recursive: true });
  await page.locator('body').screenshot({ path: out, timeout: 120_000 });
  console.log(`Wrote ${out}`);
} finally {
  await browser.close();
}
