import { expect } from 'chai';
import '../../entries/index.js';
import { itWithDensity, withDensity } from '../support/browser.js';
import { colorOf, shows } from '../support/colors.js';
import { requestCount, serve } from '../support/files.js';
import { canvasOf, drawn, frames, mount, nextEvent, sprite, until } from '../support/page.js';
import { expectPixels, opaque, solid, toBlob } from '../support/pixels.js';

describe('loading', () => {
  const file = async (color: number[], options = {}) =>
    serve('picture.png', await toBlob(solid(color)), options);

  it('is put off by loading="lazy" until the element nears the viewport', async () => {
    const src = await file([0, 1, 0, 1]);
    const element = sprite({ loading: 'LAZY', src, style: 'position:absolute;top:9000px' });
    await frames(10);
    expect([await requestCount(src), element.matches(':state(loading)')]).to.eql([0, true]);
    element.style.top = 0;
    await shows(element, [0, 255, 0]);
  });

  it('keeps the old picture until the last of several sources is ready', async () => {
    const [first, slow, last] = [
      await file([1, 0, 0, 1]),
      await file([0, 1, 0, 1], { delay: 600 }),
      await file([0, 0, 1, 1], { delay: 200 }),
    ];
    const element = sprite({ src: first });
    await element.rendered();
    element.src = slow;
    await frames();
    element.src = last;
    const seen = new Set();
    const arrived = Object.assign(new Image(), { src: slow }).decode();
    await until(() => seen.add(`${colorOf(element)}`).size > 1);
    await arrived;
    await element.rendered();
    expect([...seen.add(`${colorOf(element)}`)]).to.eql(['255,0,0,255', '0,0,255,255']);
  });
});

describe('a child image', () => {
  const art = opaque();

  for (const when of ['has loaded already', 'is still loading']) {
    it(`that ${when} is the source`, async () => {
      const image = Object.assign(new Image(), {
        src: await serve('child.png', await toBlob(art), { delay: 100 }),
      });
      if (when === 'has loaded already') await image.decode();
      const element = sprite({ src: solid([1, 1, 1, 1]).url });
      element.append(image);
      expectPixels(await drawn(element), art);
    });
  }

  it('is followed when its src changes, and when it goes', async () => {
    const element = mount(
      `<fx-sprite effect="invert" src="${solid([0, 0, 1, 1]).url}"><img src="${solid([1, 0, 0, 1]).url}"></fx-sprite>`,
    ).firstChild;
    await shows(element, [0, 255, 255]);
    element.firstChild.src = solid([0, 1, 0, 1]).url;
    await shows(element, [255, 0, 255]);
    element.firstChild.remove();
    await shows(element, [255, 255, 0]);
  });

  it('in a <picture> is the one that the browser picks', async () => {
    const [wide, plain] = [await serve('a.png', await toBlob(art)), solid([1, 0, 0, 1]).url];
    const element = mount(
      `<fx-sprite><picture><source media="(min-width:1px)" srcset="${wide}"><img src="${plain}"></picture></fx-sprite>`,
    ).firstChild;
    expectPixels(await drawn(element), art);
  });

  itWithDensity("with srcset has the size and the pixels of the screen's density", () =>
    withDensity(2, async () => {
      const double = opaque(40, 20);
      const [one, two] = [
        await serve('1.png', await toBlob(solid([1, 0, 0, 1], 20, 10))),
        await serve('2.png', await toBlob(double)),
      ];
      const element = mount(
        `<fx-sprite><img srcset="${one} 1x, ${two} 2x"></fx-sprite>`,
      ).firstChild;
      expectPixels(await drawn(element), double);
      expect(element.offsetWidth).to.equal(20);
    }),
  );

  it('that fails is an error', async () => {
    const element = mount(
      '<fx-sprite><img src="/served/gone.png" alt="Gone"></fx-sprite>',
    ).firstChild;
    expect((await nextEvent(element, 'fx-error')).detail.message).to.match(
      /gone\.png" did not load \(404\)/,
    );
    expect(canvasOf(element)).to.equal(null);
  });
});
