// Differs by browser: each tells in its own way that a policy has refused an image.
import { expect } from 'chai';
import { colorOf, shows } from '../support/colors.js';
import { serve } from '../support/files.js';
import { canvasOf, frames, mount, nextEvent, stillOf, until } from '../support/page.js';
import { solid } from '../support/pixels.js';

const src = solid([1, 1, 1, 1]).url;
const COUNT = 40;

/** A page of its own, since the library remembers a refusal. */
async function crowd(head, headers = {}) {
  const sprites = Array.from(
    { length: COUNT },
    (_, i) => `<fx-sprite src="${src}" effect="brightness(${i / COUNT})"></fx-sprite>`,
  );
  const html = `<!doctype html><script>
      urls = { made: 0, revoked: 0 };
      const { createObjectURL, revokeObjectURL } = URL;
      URL.createObjectURL = (blob) => ++urls.made && createObjectURL(blob);
      URL.revokeObjectURL = (url) => ++urls.revoked && revokeObjectURL(url);
      ${head}
    </script><script type="module" src="/entries/index.ts"></script>${sprites.join('')}`;
  const iframe = document.createElement('iframe');
  iframe.src = await serve('page', html, { type: 'text/html', headers });
  await nextEvent(mount().appendChild(iframe), 'load');
  const page = iframe.contentWindow;
  const elements = [...page.document.querySelectorAll('fx-sprite')];
  await until(() => elements.every((element) => element.shadowRoot && canvasOf(element)));
  return { page, elements };
}

async function expectCanvases(elements) {
  expect(elements.filter(stillOf)).to.have.length(0);
  expect(elements.filter(({ error }) => error)).to.have.length(0);
  expect(colorOf(elements[8])[0]).to.be.closeTo(51, 1);
  elements[8].effect = 'invert';
  await shows(elements[8], [0]);
}

it('under a policy without `img-src blob:`, canvases stay, with no error', async () => {
  const { page, elements } = await crowd('', { 'Content-Security-Policy': 'img-src data:' });
  await until(() => page.urls.made && page.urls.made === page.urls.revoked);
  await expectCanvases(elements);
});

it('where what is read from a canvas is spoiled, canvases stay, with no error', async () => {
  const { page, elements } = await crowd(`
    const { prototype } = OffscreenCanvasRenderingContext2D, { getImageData } = prototype;
    prototype.getImageData = function (...rect) {
      const pixels = getImageData.apply(this, rect);
      pixels.data[100] ^= 1;
      window.spoiled = true;
      return pixels;
    };`);
  await until(() => page.spoiled);
  expect(page.urls.made).to.equal(0);
  await expectCanvases(elements);
});

it('where the browser misreads a BMP, canvases stay, with no error', async () => {
  // With a positive height, the bottom row comes first.
  const { page, elements } = await crowd(`
    const { setInt32 } = DataView.prototype;
    DataView.prototype.setInt32 = function (at, value, order) {
      window.misread ||= value < 0 && at === 22;
      setInt32.call(this, at, at === 22 ? Math.abs(value) : value, order);
    };`);
  await until(() => page.misread);
  await frames(10);
  await expectCanvases(elements);
  expect(page.urls.made).to.equal(0);
});
