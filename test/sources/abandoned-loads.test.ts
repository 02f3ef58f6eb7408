// Differs by browser: each has its own way to give up an image's request.
import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { coreOf } from '../../components/core/core.js';
import { isWebKit, skip } from '../support/browser.js';
import { shows } from '../support/colors.js';
import { requestCount, serve } from '../support/files.js';
import { frames, sprite, until } from '../support/page.js';
import { solid, toBlob } from '../support/pixels.js';

const lime = solid([0, 1, 0, 1]).url;
const neverAnswered = (name: string) => serve(name, '', { hold: true });
const hasOpenRequests = (url: string, count: number) =>
  until(async () => (await requestCount(url)) === count, `${count} open requests`);

function needsCancelledImages(context: Mocha.Context) {
  if (isWebKit) skip(context, "WebKit gives up no image's request");
}

defineEffect('photo', {
  glsl: 'uniform sampler2D image; vec4 fxColor(vec4 c, vec2 uv) { return texture(image, uv); }',
});

describe('a load that is no longer wanted', () => {
  for (const [attribute, file, attributes] of [
    ['src', 'a.png', {}],
    ['sheet', 'a.json', {}],
    ['photo-image', 'a.png', { src: lime, effect: 'photo' }],
  ] as const) {
    it(`is cancelled when ${attribute} changes`, async function () {
      if (file.endsWith('.png')) needsCancelledImages(this);
      const [first, second] = [await neverAnswered(file), await neverAnswered(file)];
      const element = sprite({ ...attributes, [attribute]: first });
      await hasOpenRequests(first, 1);
      element.setAttribute(attribute, second);
      await hasOpenRequests(first, 0);
      await hasOpenRequests(second, 1);
      element.removeAttribute(attribute);
      await hasOpenRequests(second, 0);
      expect(element.error).to.equal(null);
    });
  }

  it('holds up no later one, though the browser has only six connections', async function () {
    needsCancelledImages(this);
    const urls = await Promise.all(Array.from({ length: 12 }, () => neverAnswered('a.png')));
    const last = await serve('last.png', await toBlob(solid([0, 0, 1, 1])));
    const element = sprite({});
    for (const src of [...urls, last]) {
      element.src = src;
      await frames();
    }
    await shows(element, [0, 0, 255]);
  });

  it('goes on while another element waits for it, and can be asked for again', async () => {
    const slow = async () => serve('a.png', await toBlob(solid([1, 0, 0, 1])), { delay: 200 });
    const [shared, dropped] = [await slow(), await slow()];
    const [staying, leaving] = [sprite({ src: shared }), sprite({ src: shared })];
    for (const src of [dropped, lime, dropped]) {
      await leaving.updateComplete;
      leaving.src = src;
    }
    await shows(staying, [255, 0, 0]);
    await shows(leaving, [255, 0, 0]);
    expect(await requestCount(shared)).to.equal(1);
  });
});

it("under effect-duration, a parameter's earlier images are let go", async () => {
  const element = sprite({ src: lime, effect: 'photo', 'effect-duration': 30 });
  for (let i = 1; i <= 10; i++) {
    element.setAttribute('photo-image', solid([i / 10, 0, 0, 1]).url);
    await element.rendered();
  }
  await shows(element, [255, 0, 0]);
  await until(() => coreOf(element).client.view.chain.images.size === 1);
});
