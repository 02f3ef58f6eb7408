// Holds generated content to the browser's own `filter`: it matches, or an error names its cause.
import { expect } from 'chai';
import { quiet } from '../support/spy.js';
import '../../entries/index.js';
import { isFirefox, screenshot } from '../support/browser.js';
import { mount } from '../support/page.js';
import { type Difference, differenceIn, isWithin, twins } from '../text/twins.js';
import { generate } from './generator.js';

/** So many pairs fill a screenshot. */
const BATCH = 6;
const CELL_HEIGHT = 196;
/** In Firefox, the arrow of a `<select>` is our likeness of the theme's. */
const MOST: Difference = { strays: isFirefox ? 24 : 16, share: 0.35 };
const MAX_SCREENSHOTS = 6;

interface Results {
  drawn: number;
  refused: string[];
  /** How each seed differs that sets no error. */
  silent: Map<number, object>;
}

async function runBatch(seeds: number[], results: Results) {
  const parent = mount();
  const cases = seeds.map((seed) => {
    const { html, change } = generate(seed);
    const pair = twins(html, CELL_HEIGHT, parent);
    for (const cell of pair.cells) cell.style.contain = 'paint';
    return { seed, change, pair, found: undefined };
  });

  async function compare(moment: string) {
    let differing = cases;
    for (let tries = 0; tries < MAX_SCREENSHOTS && differing.length; tries++) {
      const screen = await screenshot();
      for (const one of differing) one.found = differenceIn(screen, one.pair);
      differing = differing.filter(({ pair, found }) => !pair.ours.error && !isWithin(found, MOST));
    }
    for (const { seed, found } of differing) results.silent.set(seed, { moment, ...found });
    for (const { seed, pair } of cases) {
      if (pair.ours.error) results.refused.push(`${moment} ${seed}: ${pair.ours.error.message}`);
      else results.drawn++;
    }
  }

  await Promise.all([...parent.querySelectorAll('*')].map((element) => element.rendered?.()));
  await compare('first');
  // Nothing asks for a drawing after this, so each change must be heard.
  for (const { pair, change } of cases) pair.each(change);
  await compare('changed');
  await quiet();
  parent.remove();
}

/** `mispainted` has the seeds whose expectation the browser gets wrong, each with how. */
export function itDrawsSeeds(
  first: number,
  count: number,
  mispainted: Record<number, string> = {},
) {
  const title = `generated content ${first} to ${first + count - 1} matches, or names its fault`;
  it(title, async function () {
    this.timeout(600_000);
    const results: Results = { drawn: 0, refused: [], silent: new Map() };
    const seeds = Array.from({ length: count }, (_, i) => first + i);
    while (seeds.length) await runBatch(seeds.splice(0, BATCH), results);

    const { drawn, refused, silent } = results;
    const ours = [...silent].filter(([seed]) => !mispainted[seed]);
    expect(ours, JSON.stringify(ours)).to.eql([]);
    for (const message of refused) expect(message).to.match(/Cannot draw <[a-z]/);
    expect(refused.length * 19, refused.join('\n')).to.be.at.most(drawn);
  });
}
