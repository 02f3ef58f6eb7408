// Runs each scene's contenders side by side, and prints Markdown:
//   npm run bench -- --browsers chromium,firefox --scenes many,blur --rounds 3
// With `--baseline FILE`, another build of dist/fx-elements.min.js runs beside each of ours.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { decode } from 'fast-png';
import { BROWSERS } from './browsers.mjs';
import { SCENES } from './page/scenes.js';
import { report } from './report.mjs';
import { serveBench } from './site.mjs';

const { values: options } = parseArgs({
  options: {
    browsers: { type: 'string', default: 'chromium,chromium-gpu-style,firefox,webkit' },
    scenes: { type: 'string', default: Object.keys(SCENES).join() },
    contenders: { type: 'string', default: '' },
    library: { type: 'string', default: 'dist/fx-elements.min.js' },
    baseline: { type: 'string' },
    rounds: { type: 'string', default: '5' },
  },
});

function chosen(list, known) {
  const names = list.split(',');
  const unknown = names.find((name) => !(name in known));
  if (unknown)
    throw new Error(`There is no "${unknown}". Choose from ${Object.keys(known).join(', ')}.`);
  return names;
}

/** The share of pixels in which two screenshots differ; without a second, in which the first is not white. */
function unlike({ data, channels }, other) {
  let count = 0;
  for (let i = 0; i < data.length; i += channels)
    if ([0, 1, 2].some((c) => Math.abs(data[i + c] - (other?.data[i + c] ?? 255)) > 1)) count++;
  return count / (data.length / channels);
}

const inPage = (browser, call) =>
  browser.evaluate(`import('/page/measures.js').then((page) => page.${call})`);

/** A contender that draws nothing would win every scene. */
async function checkDrawn(browser, kind, label) {
  const moving = kind.startsWith('moving');
  const shot = async (t) => {
    if (moving) await inPage(browser, `pose(${t})`);
    return decode(await browser.screenshot());
  };
  const first = await shot(5);
  if (unlike(first) < 0.05) throw new Error(`${label} drew nothing.`);
  if (moving && unlike(first, await shot(14)) < 0.001) throw new Error(`${label} does not move.`);
}

function contendersOf(scene) {
  return Object.keys(SCENES[scene].contenders)
    .filter((contender) => RegExp(options.contenders).test(contender))
    .flatMap((contender) => {
      const hasBaseline = options.baseline && contender.startsWith('ours');
      const libraries = hasBaseline ? ['fx-elements', 'baseline'] : ['fx-elements'];
      return libraries.map((library) => ({ contender, library }));
    });
}

async function run(name, origin) {
  const browser = await BROWSERS[name]();
  const samples = {};
  try {
    for (const scene of chosen(options.scenes, SCENES)) {
      const contenders = contendersOf(scene);
      for (let round = 0; round < options.rounds; round++) {
        for (const { contender, library } of round % 2 ? contenders.toReversed() : contenders) {
          await browser.open(`${origin}/?scene=${scene}&library=${library}`);
          const label = `${scene} ${library === 'baseline' ? 'baseline of ' : ''}${contender}`;
          const result = await inPage(browser, `measure('${scene}', '${contender}')`);
          if (!round) await checkDrawn(browser, SCENES[scene].kind, label);
          for (const [key, value] of Object.entries(result)) {
            if (value || (key === 'task' && name.startsWith('chromium')))
              (samples[key === 'ms' ? label : `${label} ${key}`] ??= []).push(value);
          }
          console.error(
            `${name}, round ${round + 1} of ${options.rounds}: ${label} ${result.ms.toFixed(1)} ms`,
          );
        }
      }
    }
    return { name, about: `${browser.version}, ${await inPage(browser, 'renderer()')}`, samples };
  } finally {
    await browser.close();
  }
}

const site = await serveBench(options);
try {
  const runs = [];
  for (const name of chosen(options.browsers, BROWSERS)) runs.push(await run(name, site.origin));
  console.log(`${cpus().length} cores of ${cpus()[0].model}\n\n${report(runs)}`);
} finally {
  site.close();
}
