// Differs by browser: each has its own lazy loading, image cache and video controls.
import { expect } from 'chai';
import '../../entries/index.js';
import { accessibleNodes, itWithDevTools, screenshot } from '../support/browser.js';
import { serve } from '../support/files.js';
import { drawn, mount, sprite, until } from '../support/page.js';
import {
  bytesAt,
  crop,
  difference,
  expectPixels,
  opaque,
  solid,
  toBlob,
} from '../support/pixels.js';

const art = opaque();
const slow = async (pixels) => serve('slow.png', await toBlob(pixels), { delay: 100 });
const parentOf = (child: string, attributes = '') =>
  mount(`<fx-sprite ${attributes}>${child}</fx-sprite>`).firstChild;

describe('a child image', () => {
  for (const attributes of [{}, { crossorigin: '' }]) {
    it(`draws after its URL was revoked, with ${JSON.stringify(attributes)}`, async () => {
      const image = Object.assign(new Image(), { src: URL.createObjectURL(await toBlob(art)) });
      await image.decode();
      URL.revokeObjectURL(image.src);
      const element = sprite(attributes);
      element.append(image);
      expectPixels(await drawn(element), art);
      expect(element.error).to.equal(null);
    });
  }

  it('that is lazy and far away loads for toBlob(), and stays lazy', async () => {
    const element = parentOf(
      `<img loading="lazy" srcset="${await slow(art)}">`,
      'style="position:absolute;top:20000px"',
    );
    expectPixels(await drawn(element), art);
    await until(() => element.firstChild.loading === 'lazy');
  });

  for (const [changed, attribute] of [
    ['img', 'src'],
    ['img', 'srcset'],
    ['source', 'srcset'],
  ]) {
    it(`is waited for after a change of <${changed} ${attribute}>`, async () => {
      const element = parentOf(`<picture><source><img src="${solid([1, 0, 0, 1]).url}"></picture>`);
      const url = await slow(art);
      await element.rendered();
      element.querySelector(changed).setAttribute(attribute, url);
      expectPixels(await drawn(element), art);
    });
  }

  it('is followed when its size or its alt changes', async () => {
    const element = parentOf(`<img src="${art.url}" alt="Before">`);
    await element.rendered();
    Object.assign(element.firstChild, { alt: 'After', style: 'width:74px' });
    expect(await drawn(element)).to.include({ width: 74, height: 58 });
    expect(element.shadowRoot.querySelector('[role=img]').ariaLabel).to.equal('After');
  });
});

describe('a child that cannot be shown', () => {
  const image = `<img src="${art.url}">`;

  it('is an error that names it, until it goes', async () => {
    for (const [children, name] of [
      ['<svg></svg>', '<svg>'],
      ['Hero', 'text'],
      [`<a>${image}</a>`, '<a>'],
      [image + image, '<img>'],
    ]) {
      const element = parentOf(children, `src="${art.url}"`);
      expectPixels(await drawn(element), art);
      expect(element.error.message).to.include(`child ${name} cannot be shown`);
      element.lastChild.remove();
      await element.rendered();
      expect(element.error).to.equal(null);
    }
  });

  it("is not white space, a comment, a script or a button's label", async () => {
    const { children } = mount(`<fx-sprite> <!-- note --> ${image} <script></script> </fx-sprite>
      <fx-button>Go <b>on</b></fx-button> <fx-button><svg slot="face"></svg></fx-button>`);
    await Promise.all([...children].map((element) => element.rendered()));
    expect([...children].map(({ error }) => !!error)).to.eql([false, false, true]);
  });
});

describe('a child video', () => {
  /** Red at first. */
  const src = new URL('colors.webm', import.meta.url).href;
  const player = async (attributes: string) => {
    const element = parentOf(
      `<video src="${src}" muted ${attributes}></video>`,
      'effect="invert" style="position:fixed;left:0;top:0;width:400px"',
    );
    await element.rendered();
    return element;
  };

  it('shows its controls over the effect, and they take the pointer', async () => {
    const element = await player('');
    const shot = async () => crop(await screenshot(), 0, 0, 400, 200);
    const plain = await shot();
    expect(document.elementFromPoint(20, 180)).to.equal(element);

    element.firstChild.controls = true;
    await element.rendered();
    expect(document.elementFromPoint(20, 180)).to.equal(element.firstChild);
    await until(async () => difference(await shot(), plain).by > 100);
    const [red, green, blue] = bytesAt(await shot(), 100, 50);
    expect(Math.min(green, blue) - red, 'cyan').to.be.above(80);
    element.firstChild.focus();
    expect(document.activeElement).to.equal(element.firstChild);
  });

  itWithDevTools('gives its controls to assistive technology', async () => {
    await player('controls');
    await until(async () => (await accessibleNodes()).some(({ name }) => name === 'play'));
  });

  it('is waited for after its src changes', async () => {
    const element = await player('');
    element.firstChild.src = await serve('b.webm', await (await fetch(src)).blob(), { delay: 200 });
    await element.rendered();
    expect(element.firstChild.readyState).to.be.at.least(HTMLMediaElement.HAVE_CURRENT_DATA);
  });
});
