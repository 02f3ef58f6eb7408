import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { canvasOf, frames, sprite, until } from '../support/page.js';
import { opaque } from '../support/pixels.js';

const art = opaque(12, 12);

describe('a moving sprite', () => {
  const moves = () => until(async () => (await count(() => frames(3))).draws > 0);

  for (const [title, stop, go] of [
    ['paused', (element) => (element.paused = true), (element) => (element.paused = false)],
    [
      'just off screen',
      (element) => (element.style.cssText = 'position:fixed;top:calc(100vh + 50px)'),
      (element) => (element.style.cssText = ''),
    ],
    [
      'far off screen',
      (element) => (element.style.cssText = 'position:fixed;top:9000px'),
      (element) => (element.style.cssText = ''),
    ],
    [
      'not displayed',
      (element) => (element.parentNode.hidden = true),
      (element) => (element.parentNode.hidden = false),
    ],
    [
      'invisible',
      (element) => (element.parentNode.style.visibility = 'hidden'),
      (element) => (element.parentNode.style.visibility = ''),
    ],
    ['of size 0', (element) => (element.width = 0), (element) => (element.width = null)],
  ]) {
    it(`rests while it is ${title}`, async () => {
      const element = sprite({ src: art.url, effect: 'ripple' });
      await moves();
      stop(element);
      await quiet();
      go(element);
      await moves();
    });
  }

  it('that is far away is drawn once, ahead of time', async () => {
    // The last test's sprite may have a frame to come.
    await quiet();
    const { draws } = await count(async () => {
      const style = 'position:absolute;top:9000px';
      const element = sprite({ src: art.url, effect: 'ripple', style });
      await until(() => canvasOf(element));
      await quiet();
    });
    expect(draws).to.equal(1);
  });
});
