import { expect } from 'chai';
import { count } from '../support/spy.js';
import '../../entries/index.js';
import { itWithDevTools, withMedia } from '../support/browser.js';
import { shows } from '../support/colors.js';
import { sprite, until } from '../support/page.js';
import { solid } from '../support/pixels.js';

const src = solid([1, 1, 1, 1], 16, 8).url;

itWithDevTools('under reduced motion, a finite animation ends again after time = 0', () =>
  withMedia('prefers-reduced-motion', 'reduce', async () => {
    const element = sprite({ src, columns: 2, animation: '0-1', repeat: 1 });
    let ends = 0;
    element.addEventListener('fx-animation-end', () => ends++);
    for (const expected of [1, 2, 3]) {
      await until(() => ends === expected);
      await element.rendered();
      expect(ends).to.equal(expected);
      element.time = 0;
    }
  }),
);

describe('a finished play that holds its end', () => {
  // With this easing its end is half way, so that each play that shows halves the brightness.
  const timing = { duration: 1e6, fill: 'forwards', easing: 'linear(0.5, 0.5)' };

  it('is replaced by a later one of the same chain', async () => {
    const element = sprite({ src });
    await element.rendered();
    const { compiles } = await count(async () => {
      for (let i = 0; i < 12; i++) {
        element.playEffect('brightness(0)', timing).finish();
        await element.rendered();
      }
    });
    await shows(element, [128]);
    expect(compiles).to.be.at.most(1);
  });

  it('stays beside one of another chain, and until a delayed one begins', async () => {
    const element = sprite({ src });
    element.playEffect('brightness(0)', timing).finish();
    element.playEffect('brightness(0%)', timing).finish();
    element.playEffect('brightness(0)', { ...timing, delay: 1e6 });
    await shows(element, [64]);
  });
});
