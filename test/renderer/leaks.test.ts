// Slow: 10,000 cycles on software GL.
import { expect } from 'chai';
import { liveContexts, quiet } from '../support/spy.js';
import { stats } from '../../entries/index.js';
import { devTools, itWithDevTools } from '../support/browser.js';
import { frames, sprite, stillOf, until } from '../support/page.js';
import { opaque } from '../support/pixels.js';

const art = opaque();
const all = (elements) => Promise.all(elements.map((element) => element.rendered()));

const urls = { made: 0, live: new Set() };
const { createObjectURL, revokeObjectURL } = URL;
URL.createObjectURL = (blob) => {
  const url = createObjectURL(blob);
  urls.made++;
  urls.live.add(url);
  return url;
};
URL.revokeObjectURL = (url) => urls.live.delete(url) && revokeObjectURL(url);

describe('after 10,000 cycles of adding, changing and removing', () => {
  const sources = Array.from({ length: 5 }, (_, i) => opaque(8 + i, 8).url);
  const chains = ['hue(1)', 'blur(1)', 'outline', 'gray invert', 'ripple'];

  async function churn(parent: Element) {
    const removed = [];
    for (let round = 0; round < 100; round++) {
      const elements = Array.from({ length: 100 }, (_, i) =>
        Object.assign(document.createElement(i % 10 ? 'fx-sprite' : 'fx-button'), {
          src: sources[i % 5],
          effect: chains[round % 5],
          hoverEffect: 'invert',
        }),
      );
      parent.append(...elements);
      await all(elements.slice(0, 12));
      elements.forEach((element, i) =>
        Object.assign(element, {
          width: 9 + ((i + round) % 7),
          effect: chains[i % 5],
          src: sources[(i + 1) % 5],
        }),
      );
      await all(elements.slice(0, 12));
      // Some are removed as stills, and others while theirs loads.
      if (round % 10 === 0) await until(() => elements.some(stillOf));
      parent.replaceChildren();
      removed.push(...elements.map((element) => new WeakRef(element)));
    }
    return removed;
  }

  let removed;

  it('contexts, programs, textures, images and bytes are back at their baseline', async function () {
    this.timeout(300_000);
    await until(() => !stats().contexts);
    const keeper = sprite({ src: art.url, effect: 'gray' });
    await until(() => stillOf(keeper));
    await quiet();
    const baseline = stats();
    const parent = document.body.appendChild(document.createElement('button'));
    removed = await churn(parent);
    parent.hidden = true;
    await quiet();
    expect(stats()).to.eql(baseline);
    keeper.remove();
    await until(() => !liveContexts().length);
    expect(stats()).to.eql({ contexts: 0, programs: 0, textures: 0, bytes: 0 });
    expect(urls.made).to.be.above(10);
    expect([...urls.live]).to.eql([]);
  });

  itWithDevTools('the removed elements are collected', async () => {
    for (let i = 0; i < 3; i++) {
      await devTools('HeapProfiler.collectGarbage');
      await frames(2);
    }
    expect(removed).to.have.length(10_000);
    expect(removed.filter((reference) => reference.deref()).length).to.equal(0);
  });
});
