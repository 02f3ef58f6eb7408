import { expect } from 'chai';
import { quiet } from '../support/spy.js';
import { stats } from '../../entries/index.js';
import { serveSheet } from '../sheets/atlas.js';
import { click, releaseMouse, screenshot } from '../support/browser.js';
import { shows } from '../support/colors.js';
import { otherOrigin, serve } from '../support/files.js';
import { canvasOf, pixelSizeOf, draw, drawn, mount, sprite, until } from '../support/page.js';
import { bytesAt, expectPixels, opaque, picture, soft, solid, toBlob } from '../support/pixels.js';

const art = opaque();
const inFallback = (element) => element.matches(':state(fallback)');

describe('an image on another origin', () => {
  const foreign = async (pixels, headers = {}) =>
    otherOrigin(await serve('picture.png', await toBlob(pixels), { headers }));

  it('with CORS headers takes effects, with no attribute', async () => {
    const src = await foreign(art, { 'Access-Control-Allow-Origin': '*' });
    expectPixels(
      await draw({ src, effect: 'invert' }),
      await draw({ src: art.url, effect: 'invert' }),
    );
  });

  it('without them is in the fallback at its size, and harms no other element', async () => {
    const [element, other] = [
      sprite({ src: await foreign(art), effect: 'invert' }),
      sprite({ src: art.url }),
    ];
    expectPixels(await drawn(other), art);
    await element.rendered();
    expect([inFallback(element), element.offsetWidth, pixelSizeOf(element).width]).to.eql([
      true,
      art.width,
      art.width,
    ]);
    expect(element.error.message).to.match(/without CORS headers.*Access-Control-Allow-Origin/);
    expect(await element.toBlob().catch(({ message }) => message)).to.equal(element.error.message);
  });

  it('without them leaves nothing behind when the source changes', async () => {
    const element = sprite({ src: await foreign(art) });
    await element.rendered();
    element.src = art.url;
    expectPixels(await drawn(element), art);
    expect([inFallback(element), element.error]).to.eql([false, null]);
  });

  it('without them, and with no effect, is no problem', async () => {
    const element = sprite({ src: await foreign(art) });
    await element.rendered();
    expect(element.error).to.equal(null);
  });

  it('without them shows plain, and gray when disabled', async () => {
    const element = sprite({
      src: await foreign(solid([1, 0, 0, 1])),
      effect: 'invert',
      style: 'position:fixed;top:0;left:0',
    });
    await element.rendered();
    expect(bytesAt(await screenshot(), 4, 4)).to.eql([255, 0, 0, 255]);
    element.disabled = true;
    await element.rendered();
    const [red, green, blue] = bytesAt(await screenshot(), 4, 4);
    expect([green, blue]).to.eql([red, red]);
  });
});

describe('without WebGL2', () => {
  const originals = [HTMLCanvasElement, OffscreenCanvas].map(({ prototype }) => [
    prototype,
    prototype.getContext,
  ]);

  before(async () => {
    await until(() => !stats().contexts);
    for (const [prototype, original] of originals) {
      prototype.getContext = function (type, ...rest) {
        return type === 'webgl2' ? null : original.call(this, type, ...rest);
      };
    }
  });

  after(() => {
    for (const [prototype, getContext] of originals) prototype.getContext = getContext;
    return releaseMouse();
  });

  it('the plain image shows, and a moving effect costs nothing', async () => {
    const element = sprite({ src: art.url, effect: 'ripple blur' });
    expectPixels(await drawn(element), art);
    expect([inFallback(element), element.error, stats().contexts]).to.eql([true, null, 0]);
    await quiet();
  });

  it('a rotated, trimmed frame shows upright', async () => {
    const frame = soft();
    for (const kind of ['JSON hash', 'new libGDX']) {
      expectPixels(
        await draw({
          sheet: (await serveSheet(kind, { other: art, frame })).sheet,
          frame: 'frame',
        }),
        frame,
        1,
      );
    }
  });

  it('an enlarged frame is clear of its neighbours', async () => {
    const { sheet } = await serveSheet('JSON hash', { frame: solid([0, 1, 0, 1]) }, { turn: 0 });
    expectPixels(await draw({ sheet, width: 29 }), solid([0, 1, 0, 1], 29, 29));
  });

  it('frames animate', async () => {
    const element = sprite({
      src: picture(16, 8, (x) => [x >> 3, 0, 0, 1]).url,
      columns: 2,
      animation: '0-1',
      fps: 5,
    });
    for (const red of [0, 255, 0]) await shows(element, [red]);
  });

  it('sizes and slices hold', async () => {
    expect(await draw({ src: art.url, width: 74 })).to.include({ width: 74, height: 58 });
    const sliced = await draw({ src: art.url, slice: 5, width: 90, height: 70 });
    expect(bytesAt(sliced, 89, 69)).to.eql(bytesAt(art, art.width - 1, art.height - 1));
  });

  it('a button submits, answers the pointer, and looks gray when disabled', async () => {
    const form = mount(
      `<form onsubmit="this.id = 'sent'; return false"><fx-button src="${art.url}"></fx-button></form>`,
    ).firstChild;
    const element = form.firstChild;
    await element.rendered();
    await click(element);
    expect(form.id).to.equal('sent');
    await until(() => /brightness/.test(getComputedStyle(canvasOf(element)).filter));
    element.disabled = true;
    await until(() => /grayscale\(1\)/.test(getComputedStyle(canvasOf(element)).filter));
  });
});
