import { expect } from 'chai';
import { FxSprite } from '../../entries/index.js';
import { isWebKit } from '../support/browser.js';
import { serve } from '../support/files.js';
import { drawn, mount, nextEvent, sprite } from '../support/page.js';
import { expectPixels, fromFunction, toBlob } from '../support/pixels.js';
import { statesOf, white } from './support.js';

describe('loading', () => {
  it('goes from loading to ready, with one fx-load that bubbles', async () => {
    const page = mount();
    const heard = [];
    page.addEventListener('fx-load', ({ target }) => heard.push(target));
    const element = sprite(
      { src: await serve('slow.png', await toBlob(white), { delay: 50 }) },
      page,
    );
    await element.updateComplete;
    expect(statesOf(element)).to.eql(['loading']);
    await element.rendered();
    element.effect = 'gray';
    await element.rendered();
    expect(statesOf(element)).to.eql(['ready']);
    expect(heard).to.eql([element]);
  });

  describe('an image that the browser has at hand', () => {
    async function cached(name: string) {
      const src = await serve(name, await toBlob(white));
      await mount(`<img src="${src}">`).querySelector('img').decode();
      return src;
    }

    it('gives the size for the first layout, but in WebKit, which must decode it', async () => {
      const element = sprite({ src: await cached('sized.png') });
      await element.updateComplete;
      const expected = isWebKit ? [['loading'], 0] : [['ready'], white.width];
      expect([statesOf(element), element.offsetWidth]).to.eql(expected);
      expectPixels(await drawn(element), white);
    });

    it('fires fx-load late enough for the next script, and before rendered() resolves', async () => {
      const src = await cached('heard.png');
      const first = sprite({ src });
      for (let i = 0; i < 20; i++) await first.updateComplete;
      await nextEvent(first, 'fx-load');

      const heard = [];
      const second = sprite({ src });
      second.addEventListener('fx-load', () => heard.push('load'));
      await second.rendered();
      expect(heard).to.eql(['load']);
    });

    it('is drawn as a vector if it is a blob of SVG', async () => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"><path d="M0 0h1v2H0"/></svg>`;
      const src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
      await mount(`<img src="${src}">`).querySelector('img').decode();
      const halves = fromFunction(40, 40, (x) => [0, 0, 0, Number(x < 20)]);
      expectPixels(await drawn(sprite({ src, width: 40, height: 40 })), halves);
    });
  });

  it('rendered() settles for an element that is empty, detached, or removed while it loads', async () => {
    const leaving = sprite({ src: await serve('slow.png', await toBlob(white), { delay: 5000 }) });
    const waits = [sprite({}), new FxSprite(), leaving].map((element) => element.rendered());
    await leaving.updateComplete;
    leaving.remove();
    expect(await Promise.all(waits)).to.eql([undefined, undefined, undefined]);
    expect(statesOf(leaving)).to.eql(['loading']);
  });

  it("rendered() waits for a chain's slow image, though another is at hand at once", async () => {
    const slow = await serve('slow.png', await toBlob(white), { delay: 100 });
    const element = sprite({
      src: white.url,
      effect: `mask(url(${white.url})) mask(url(${slow}))`,
    });
    expectPixels(await drawn(element), white);
  });

  it('toBlob() gives the type that is asked for, and says why when there is nothing', async () => {
    expect((await sprite({ src: white.url }).toBlob('image/jpeg', 0.5)).type).to.equal(
      'image/jpeg',
    );
    expect(
      (
        await sprite({})
          .toBlob()
          .catch((error) => error)
      ).message,
    ).to.include('no picture');
  });
});
