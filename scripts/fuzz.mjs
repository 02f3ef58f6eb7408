// Fuzzes every parser in Chromium, then checks that its time grows no faster than its input:
//   npm run fuzz -- --runs 50000 --seed 7
// Names after the options choose parsers: npm run fuzz -- sheets engines
import { parseArgs } from 'node:util';
import { launchChromium } from './browsers.mjs';
import { bundle } from './bundle.mjs';

const {
  values: { runs, seed },
  positionals: chosen,
} = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '10000' },
    seed: { type: 'string', default: String(Date.now() % 1e9) },
  },
});

/** For an input 8 times as long, linear time gives 8 and quadratic time 64. */
const MOST_GROWTH = 24;

/** Runs in the page. Gives the input whose time grows most, among those that take long enough to measure. */
async function steepest(name) {
  const { limit, growing, parse } = globalThis.fuzzing.PARSERS[name];
  let salt = 0;
  const time = async (text) => {
    const times = [];
    for (let round = 0; round < 3; round++) {
      const start = performance.now();
      let count = 0;
      // A new text each time, as results are remembered by their text.
      do
        await parse(
          text.slice(0, limit - 24) + (salt++).toString(2).replace(/./g, (bit) => ' \t'[bit]),
        );
      while (++count && performance.now() - start < 10);
      times.push((performance.now() - start) / count);
    }
    return Math.min(...times);
  };
  const results = [];
  for (const make of growing) {
    const [small, large] = [await time(make((limit - 64) / 8)), await time(make(limit - 64))];
    results.push({
      growth: large / small,
      ms: large,
      input: JSON.stringify(make(400).slice(0, 50)),
    });
  }
  return results.sort((a, b) => b.growth - a.growth)[0];
}

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.route('http://localhost/', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }),
  );
  await page.goto('http://localhost/');
  await page.addScriptTag({
    content: await bundle(`export * from './test/fuzz/parsers.ts';`, { globalName: 'fuzzing' }),
  });
  const all = await page.evaluate(() => Object.keys(globalThis.fuzzing.PARSERS));
  for (const name of chosen.length ? chosen : all) {
    const fault = await page.evaluate(
      (args) => globalThis.fuzzing.fuzz(...args).catch(({ message }) => message),
      [name, +seed, +runs],
    );
    const { growth, ms, input } = await page.evaluate(steepest, name);
    console.log(`${name}: ${fault ?? `no fault in ${runs} inputs (seed ${seed})`}`);
    console.log(
      `  8 times the input takes at most ${growth.toFixed(1)} times as long (${ms.toFixed(1)} ms for ${input}…)`,
    );
    if (fault || growth > MOST_GROWTH) process.exitCode = 1;
  }
} finally {
  await browser.close();
}
