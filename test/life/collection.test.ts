// Differs by browser: WebKit collects the set of custom states.
import { expect } from 'chai';
import '../../entries/index.js';
import { sprite, until } from '../support/page.js';
import { opaque } from '../support/pixels.js';

/** Makes garbage until the browser has collected some. */
async function collection() {
  let collected = false;
  const registry = new FinalizationRegistry(() => (collected = true));
  await until(() => {
    for (let i = 0; i < 20; i++)
      registry.register([new ArrayBuffer(1e6), Array.from({ length: 5000 }, () => ({}))], i);
    return collected;
  });
}

const statesOf = (element) =>
  ['loading', 'ready', 'error'].filter((name) => element.matches(`:state(${name})`)).join();

// WebKit's CustomStateSet forgets what it has when nothing holds it, though the states go on matching.
it('an element leaves its states after a garbage collection', async () => {
  const { url } = opaque(8, 8);
  // Several of each, as a collection may spare a few.
  const several = (attributes) =>
    Array.from({ length: 10 }, () => sprite({ src: url, ...attributes }));
  const lazy = several({ loading: 'lazy', style: 'position:absolute;top:9000px' });
  const faulty = several({ effect: 'nope' });
  const states = () => [lazy, faulty].map((elements) => [...new Set(elements.map(statesOf))]);
  await Promise.all(faulty.map((element) => element.rendered()));
  expect(states()).to.eql([['loading'], ['ready,error']]);
  for (let i = 0; i < 3; i++) await collection();

  for (const element of faulty) element.src = element.effect = null;
  await Promise.all([...lazy, ...faulty].map((element) => element.rendered()));
  expect(states()).to.eql([['ready'], ['']]);
});
