import { expect } from 'chai';
import { quiet } from '../support/spy.js';
import '../../entries/index.js';
import { colorOf, shows } from '../support/colors.js';
import { canvasOf, frames, mount, sprite, until } from '../support/page.js';
import { solid } from '../support/pixels.js';

const src = solid([1, 0, 0, 1], 20, 20).url;
const CYAN = [0, 255, 255, 255];
const several = (length, parent, more = {}) =>
  Array.from({ length }, () =>
    sprite({ src, width: 20, height: 20, effect: 'invert', ...more }, parent),
  );

it('sprites in view are drawn first, and those just outside follow unasked', async () => {
  // With the image and the program at hand, nothing else decides the order.
  await several(1, mount())[0].rendered();
  const [[below], [further], [seen]] = [innerHeight + 10, innerHeight + 190, 0].map((top) =>
    several(1, mount(), { style: `position:fixed;top:${top}px` }),
  );
  await until(() => canvasOf(seen));
  expect([below, further].map(canvasOf)).to.eql([null, null]);
  await shows(below, CYAN);
  await shows(further, CYAN);
  await quiet();
});

describe('in a list of 600 that has been scrolled through', () => {
  let scroller, elements;

  async function scrollDown() {
    for (let row = 0; row < 60; row += 2) {
      scroller.scrollTop = row * 100;
      await until(() => elements.slice(row * 10, row * 10 + 20).every(canvasOf));
    }
    await quiet();
  }

  function fill() {
    scroller = mount();
    scroller.style.cssText =
      'height:200px;overflow:auto;display:grid;grid:auto-flow 100px/repeat(10,20px)';
    elements = several(600, scroller);
  }

  it('few canvases stay on the page, and the others are drawn when they come back', async () => {
    fill();
    await shows(elements[0], CYAN);
    const first = canvasOf(elements[0]);
    await scrollDown();
    expect(elements.filter(canvasOf).length).to.be.within(128, 300);
    expect(first.isConnected).to.equal(false);
    scroller.scrollTop = 0;
    await shows(elements[0], CYAN);
  });

  it('one that was passed shows what changed meanwhile, when asked or printed', async () => {
    fill();
    await scrollDown();
    const [asked, printed] = elements;
    expect([asked, printed].map(canvasOf)).to.eql([null, null]);
    asked.effect = '';
    await asked.rendered();
    expect(colorOf(asked)).to.eql([255, 0, 0, 255]);
    dispatchEvent(new Event('beforeprint'));
    expect(elements.filter(canvasOf).length).to.equal(600);
    expect(colorOf(printed)).to.eql(CYAN);
    dispatchEvent(new Event('afterprint'));
  });

  it('a hidden panel, and sprites that were drawn on request, keep their canvases', async () => {
    fill();
    const panel = mount();
    panel.style.cssText = 'position:fixed;top:0';
    const hidden = several(150, panel);
    const asked = several(150, mount(), { style: 'position:fixed;top:9000px' });
    await Promise.all([...hidden, ...asked].map((element) => element.rendered()));
    await frames(3);
    panel.hidden = true;
    await scrollDown();
    expect([hidden, asked].map((list) => list.filter(canvasOf).length)).to.eql([150, 150]);
  });
});
