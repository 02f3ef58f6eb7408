import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import { configure, stats } from '../../entries/index.js';
import { colorOf, settles, shows } from '../support/colors.js';
import { serve } from '../support/files.js';
import {
  canvasOf,
  drawn,
  frames,
  mount,
  nextEvent,
  pixelSizeOf,
  sprite,
  stillOf,
  until,
} from '../support/page.js';
import { solid, toBlob } from '../support/pixels.js';

const src = solid([1, 1, 1, 1], 20, 20).url;
const FAR = 'position:fixed;top:9000px';
const MB = 2 ** 20;

/** Each has a gray of its own, which {@link grayOf} gives. */
const several = (length, parent, more = {}) =>
  Array.from({ length }, (_, i) =>
    sprite({ src, width: 20, height: 20, effect: `brightness(${i / length})`, ...more }, parent),
  );
const grayOf = (i, length) => [(255 * i) / length];
const hasCanvas = (element) => canvasOf(element)?.localName === 'canvas';

afterEach(() => configure({ memoryBudget: 256 * MB }));

it('sprites in view are drawn first, then those just outside, then the rest', async () => {
  // With the image and the program at hand, nothing else decides the order.
  await several(2, mount())[1].rendered();
  const order = [];
  for (const [name, top] of Object.entries({ far: 9000, near: innerHeight + 50, seen: 0 })) {
    const element = sprite({
      src,
      effect: `brightness(${top})`,
      style: `position:fixed;top:${top}px`,
    });
    await element.updateComplete;
    const observer = new MutationObserver(() => canvasOf(element) && order.push(name));
    observer.observe(element.shadowRoot, { childList: true, subtree: true });
  }
  await until(() => order.includes('far'));
  expect([...new Set(order)]).to.eql(['seen', 'near', 'far']);
});

describe('a long list', () => {
  function list(length, more?) {
    const scroller = mount();
    scroller.style.cssText =
      'height:200px;overflow:auto;display:grid;grid:auto-flow 100px/repeat(10,20px)';
    return { scroller, elements: several(length, scroller, more) };
  }

  it('is drawn ahead of time, so that scrolling draws nothing and makes no canvas', async () => {
    const { scroller, elements } = list(600);
    await until(() => elements.every(stillOf));
    for (const i of [0, 301, 599]) await shows(elements[i], grayOf(i, 600));
    const { draws } = await count(async () => {
      for (let row = 0; row < 60; row += 4) {
        scroller.scrollTop = row * 100;
        await frames();
        expect(elements.filter(hasCanvas)).to.have.length(0);
      }
      await quiet();
    });
    expect(draws).to.equal(0);
  });

  it('that is past the budget keeps within it, and draws what scrolls into view', async () => {
    configure({ memoryBudget: MB });
    const { scroller, elements } = list(600, { width: 40, height: 40 });
    for (const row of [0, 15, 30, 45, 58, 0]) {
      scroller.scrollTop = row * 100;
      await until(() => elements.slice(row * 10, row * 10 + 20).every(canvasOf));
      await shows(elements[row * 10 + 5], grayOf(row * 10 + 5, 600));
      expect(stats().bytes).to.be.at.most(MB);
    }
    await quiet();
    // Half of the budget holds 67 stills, and an eighth 20 canvases; 40 are near.
    await until(() => elements.filter(canvasOf).length <= 67 + 20 + 40);
  });

  it('has no blanks once all have been asked for, though their canvases would not fit', async () => {
    configure({ memoryBudget: 4 * MB });
    const elements = several(30, mount(), { width: 100, height: 100, style: FAR });
    await Promise.all(elements.map((element) => element.rendered()));
    await until(() => expect(elements.every(canvasOf)).to.equal(true) && elements.every(stillOf));
  });
});

describe('a sprite that is far away', () => {
  it('follows a change unasked, once, however often a script changes it', async () => {
    const element = sprite({ src, style: FAR });
    await shows(element, [255]);
    const { draws } = await count(async () => {
      for (let step = 9; step > 1; step--) {
        element.effect = `brightness(0.${step})`;
        await new Promise((resolve) => setTimeout(resolve));
      }
      await shows(element, [51]);
    });
    expect(draws).to.be.within(1, 2);
  });

  it('shows a change at once when it is asked for, or printed', async () => {
    const [asked, printed] = [sprite({ src, style: FAR }), sprite({ src, style: FAR })];
    await until(() => stillOf(asked) && stillOf(printed));
    asked.effect = 'invert';
    await asked.rendered();
    expect(colorOf(asked)[0]).to.equal(0);
    printed.effect = 'invert';
    dispatchEvent(new Event('beforeprint'));
    expect(colorOf(printed)[0]).to.equal(0);
  });
});

it('a distant sprite that has no size until its image comes is drawn ahead too', async () => {
  const slow = await serve('slow.png', await toBlob(solid([1, 1, 1, 1])), { delay: 200 });
  await shows(sprite({ src: slow, effect: 'invert', style: FAR }), [0, 0, 0, 255]);
});

it('without scrollMargin, what a scroller hides is drawn before it scrolls in', async () => {
  const markup = `<script>
      delete IntersectionObserver.prototype.scrollMargin;
      IntersectionObserver = class extends IntersectionObserver {
        constructor(callback, options) { super(callback, { ...options, scrollMargin: '0px' }); }
      };
    </script>
    <script type="module" src="/entries/index.ts"></script>
    <div style="height:50px;overflow:auto">
      <fx-sprite src="${src}" effect="invert" style="margin-top:100px"></fx-sprite>
    </div>`;
  const iframe = Object.assign(document.createElement('iframe'), { srcdoc: markup });
  await nextEvent(mount().appendChild(iframe), 'load');
  await shows(iframe.contentDocument.querySelector('fx-sprite'), [0, 0, 0, 255]);
});

it('an inline sprite is in view by its picture, though its own box is on a line far below', async () => {
  const element = sprite({ src, style: 'display:inline;width:20px;height:2000px' });
  await element.rendered();
  await quiet();
  element.style.setProperty('--fx-effect', 'invert');
  element.style.width = '30px';
  await shows(element, [0, 0, 0, 255]);
  await until(() => pixelSizeOf(element).width === 30);
});

for (const [kind, parent, style] of [
  ['an inline sprite', '', 'display:inline'],
  ['a grid item', 'display:grid', ''],
]) {
  it(`${kind} that is far away has its own size when it is first drawn`, async () => {
    // With the image at hand, the drawing comes before the browser has told any place.
    await sprite({ src }).rendered();
    const page = mount();
    page.style.cssText = `${FAR};width:200px;height:100px;${parent}`;
    expect(await drawn(sprite({ src, style }, page))).to.include({ width: 20, height: 20 });
  });
}

it('a sprite that changed while it was hidden shows no stale frame when it comes back', async () => {
  const element = sprite({ src });
  await settles(element, [255]);
  element.parentNode.hidden = true;
  await quiet();
  element.effect = 'invert';
  element.parentNode.hidden = false;
  // Size observers run just before the paint, in the order in which they were made.
  const painted = await new Promise((resolve) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      resolve(colorOf(element));
    });
    observer.observe(element);
  });
  expect(painted).to.eql([0, 0, 0, 255]);
});
