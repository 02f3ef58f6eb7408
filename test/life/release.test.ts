// Differs by browser: each has its own way with a frame that is removed, and with timelines.
import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import { coreOf } from '../../components/core/core.js';
import '../../entries/index.js';
import { devTools, itWithDevTools } from '../support/browser.js';
import { shows } from '../support/colors.js';
import { canvasOf, frames, mount, sprite, until } from '../support/page.js';
import { opaque, solid } from '../support/pixels.js';

const src = solid([1, 0, 0, 1]).url;

const areFreed = (references: WeakRef<object>[]) =>
  until(async () => {
    await devTools('HeapProfiler.collectGarbage');
    return references.every((reference) => !reference.deref());
  }, 'their collection');

describe('what is removed is freed', () => {
  itWithDevTools('an element whose played chains never end', async () => {
    async function playAndRemove(control: (animation: Animation) => void) {
      const element = sprite({ src });
      control(element.playEffect('hue', { duration: 100, iterations: Infinity }));
      await element.rendered();
      element.remove();
      return new WeakRef(element);
    }
    await areFreed([await playAndRemove(() => {}), await playAndRemove((one) => one.pause())]);
  });

  itWithDevTools('the image of a src', async () => {
    const element = sprite({ src: opaque(9, 7).url });
    await element.rendered();
    const bitmap = new WeakRef(coreOf(element).source.source.origins[0] as object);
    element.src = null;
    await areFreed([bitmap]);
  });
});

it('an endless play goes on when its element is put back', async () => {
  const element = sprite({ src });
  const play = element.playEffect('invert', { duration: 1e9, iterations: Infinity });
  await shows(element, [0, 255, 255]);
  element.remove();
  await until(() => !canvasOf(element));
  mount().append(element);
  await shows(element, [0, 255, 255]);
  expect(play.playState).to.equal('running');
});

it('a moving element in a frame that is removed does no more work, until it is adopted again', async () => {
  const frame = mount('<iframe></iframe>').firstChild as HTMLIFrameElement;
  await frames(2);
  const element = sprite({ src: opaque().url, effect: 'wave' });
  frame.contentDocument.body.append(element);
  await until(async () => (await count(() => frames(2))).draws > 0 && canvasOf(element));
  frame.remove();
  await quiet();
  await element.rendered();

  Object.assign(mount().appendChild(element), { src, effect: 'invert' });
  await shows(element, [0, 255, 255]);
});
