// Differs by browser: each reads canvases back, and paints a part of an image, in its own way.
import { expect } from 'chai';
import { count, loseContexts, quiet } from '../support/spy.js';
import { configure, stats } from '../../entries/index.js';
import { isFirefox, itWithDensity, screenshot, withDensity } from '../support/browser.js';
import { colorOf, shows } from '../support/colors.js';
import {
  canvasOf,
  drawn,
  frames,
  mount,
  showing,
  sprite,
  stillOf,
  until,
} from '../support/page.js';
import { expectPixels, fromFunction, opaque, picture, soft, solid } from '../support/pixels.js';

const art = soft();
const white = solid([1, 1, 1, 1]).url;
const rested = (...elements) => until(() => elements.every(stillOf));

describe('a picture that rests', () => {
  it('gives up its canvas with no GL call, and gets one in the frame that it changes', async () => {
    const element = sprite({ src: white, effect: 'brightness(0.2)' });
    await element.rendered();
    await quiet();
    expect(await count(() => rested(element))).to.include({ calls: 0, frames: 0, styleReads: 0 });
    expect(element.shadowRoot.querySelector('canvas')).to.equal(null);
    expect(colorOf(element)).to.eql([51, 51, 51, 255]);

    await new Promise((resolve) => setTimeout(resolve));
    element.effect = 'brightness(0.4)';
    await frames();
    expect([canvasOf(element).localName, colorOf(element)[0]]).to.eql(['canvas', 102]);
    expect(element.shadowRoot.querySelectorAll('[part=canvas]')).to.have.length(1);
  });

  it('between the frames of a slow animation goes on to the next', async () => {
    const { url } = picture(2, 1, (x) => [x, x, x, 1]);
    const element = sprite({ src: url, columns: 2, animation: 'all', fps: 0.6 });
    await rested(element);
    const [level] = colorOf(element);
    await shows(element, [255 - level]);
  });

  it('shares its pixels with its equals, which are counted, and freed with the last', async () => {
    const elements = [0, 1, 2].map(() => sprite({ src: art.url, effect: 'sepia' }));
    await Promise.all(elements.map((element) => element.rendered()));
    await quiet();
    await rested(...elements);
    const [first, ...others] = elements.map(stillOf);
    for (const other of others) expect(other).to.include({ url: first.url, left: first.left });
    expect(first.image.naturalWidth).to.be.below(2 * art.width);

    // The image stays in use, so that no texture goes.
    await sprite({ src: art.url, effect: 'ripple' }).rendered();
    const { bytes } = stats();
    elements.pop().remove();
    elements.pop().remove();
    await frames(3);
    expect((await fetch(first.url)).ok).to.equal(true);
    elements.pop().remove();
    const imageBytes = first.image.naturalWidth * first.image.naturalHeight * 4;
    await until(() => stats().bytes <= bytes - imageBytes);
    expect(await fetch(first.url).catch(() => 'revoked')).to.equal('revoked');
  });

  it('is saved as before, overhang included, and outlives lost contexts', async () => {
    const element = sprite({ src: art.url, effect: 'drop-shadow(5 3 2 red)' });
    const saved = await drawn(element);
    const shown = showing(element);
    loseContexts();
    await rested(element);
    expectPixels(showing(element), shown, 1);
    loseContexts();
    expectPixels(await drawn(element), saved);
  });

  it('goes back to a canvas where a lower budget has no room for it', async () => {
    const element = sprite({ src: white, width: 200, effect: 'brightness(0.2)' });
    await rested(element);
    try {
      configure({ memoryBudget: 100_000 });
      expect([stats().bytes <= 100_000, canvasOf(element).localName]).to.eql([true, 'canvas']);
      await shows(element, [51]);
    } finally {
      configure({ memoryBudget: 256 * 2 ** 20 });
    }
  });
});

describe('the hand-over does not show', () => {
  const CASES = [
    { src: art.url },
    { src: art.url, effect: 'glow(6 red)' },
    { src: opaque().url, width: 30.3 },
    { src: opaque().url, width: 30.6, effect: 'outline(2 black)' },
    { src: opaque(8, 8).url, pixelated: '', scale: 4 },
    { src: opaque().url, width: 40, height: 40, class: 'contained' },
    { src: art.url, class: 'styled' },
  ];

  /** On gray, with each element at a fraction of a pixel where `offset` is one. */
  async function compare(cases, offset = 0) {
    const page = mount(`<style>
      fx-sprite { position: absolute }
      .contained { object-fit: contain }
      .styled::part(canvas) { background: linear-gradient(teal, teal); filter: invert(1) }
    </style>`);
    page.style.cssText = 'position:fixed;inset:0;background:gray';
    const elements = cases.map((attributes, i) => {
      const [left, top] = [i % 8, i >> 3].map((place) => 20 + place * 72 + offset);
      return sprite({ ...attributes, style: `left:${left}px;top:${top}px` }, page);
    });
    await rested(...elements);
    await quiet();
    const asStills = await screenshot();
    // Saving gives each a canvas, and for as long as that goes on, it keeps it.
    let saving = true;
    const save = async () => {
      for (; saving; await frames()) await Promise.all(elements.map((one) => one.toBlob()));
    };
    const saved = save();
    await until(() => !elements.some(stillOf));
    const asCanvases = await screenshot();
    saving = false;
    await saved;
    expectPixels(asStills, asCanvases, 2);
  }

  for (const offset of [0, 0.4]) {
    it(`at ${offset} of a pixel`, () => compare(CASES, offset));
  }
  // Under emulation Chromium lays out in CSS pixels, and resamples a canvas between device pixels.
  const ON_THE_GRID = CASES.filter((attributes) => attributes.class !== 'contained').map(
    (attributes) => ({ ...attributes, width: 32, height: 32 }),
  );
  for (const density of [1.25, 2]) {
    itWithDensity(`at a density of ${density}`, () =>
      withDensity(density, () => compare(ON_THE_GRID)),
    );
  }
});

describe('under CSS zoom, a resting picture shows none of its neighbours', () => {
  const black = solid([0, 0, 0, 1], 12, 12).url;

  /** A black sprite on a black page, and a white one out of view. */
  function blackPage(style: string) {
    const page = mount();
    page.style.cssText = 'position:fixed;inset:0;background:black';
    const sources = [
      { src: black, style },
      { src: white, style: 'position:fixed;top:-99px' },
    ];
    return { page, elements: sources.map((attributes) => sprite(attributes, page)) };
  }

  async function expectBlack() {
    const shot = await screenshot();
    expectPixels(
      shot,
      fromFunction(shot.width, shot.height, () => [0, 0, 0, 1]),
    );
  }

  it('that is there from the start', async () => {
    const { page, elements } = blackPage('');
    page.style.zoom = 2;
    await Promise.all(elements.map((element) => element.rendered()));
    // Firefox keeps the canvases, so all that can be waited for is the time to rest.
    await (isFirefox ? new Promise((resolve) => setTimeout(resolve, 1500)) : rested(...elements));
    await expectBlack();
  });

  for (const style of ['', 'width:10%']) {
    it(`that comes later, at ${style || 'its natural size'}`, async () => {
      const { page, elements } = blackPage(style);
      await Promise.all(elements.map((element) => element.rendered()));
      await rested(...elements);
      expect(stillOf(elements[0]).url).to.equal(stillOf(elements[1]).url);
      page.style.zoom = 2;
      await frames(3);
      await expectBlack();
    });
  }
});

describe('a still stays clear of its bright neighbours in the image', () => {
  const black = solid([0, 0, 0, 1], 12, 12).url;
  const STYLES = ['', 'scale:2.3', 'scale:0.6', 'rotate:20deg'];

  /** The white ones lie out of view, so the whole viewport is black. */
  async function expectBlack() {
    const page = mount();
    page.style.cssText = 'position:fixed;inset:0;background:black';
    const elements = Array.from({ length: 24 }, (_, i) => {
      const size = { width: 18.3 + i * 0.7, height: 21.6 };
      const place = `left:${20.3 + (i % 8) * 80.1}px;top:${30.6 + (i >> 3) * 70}px`;
      return [
        sprite({ src: black, ...size, style: `position:fixed;${place};${STYLES[i % 4]}` }, page),
        sprite({ src: white, ...size, style: 'position:fixed;top:-50px' }, page),
      ];
    }).flat();
    await Promise.all(elements.map((element) => element.rendered()));
    await rested(...elements);
    const urls = elements.map((element) => stillOf(element).url);
    expect(new Set(urls).size, 'images').to.be.below(4);
    const shot = await screenshot();
    expectPixels(
      shot,
      fromFunction(shot.width, shot.height, () => [0, 0, 0, 1]),
    );
  }

  it('at fractional sizes, scaled and turned', expectBlack);
  itWithDensity('at a density of 1.25 too', () => withDensity(1.25, expectBlack));
});
