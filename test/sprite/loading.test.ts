import { expect } from 'chai';
import { FxSprite } from '../../entries/index.js';
import { serve } from '../support/files.js';
import { drawn, mount, sprite } from '../support/page.js';
import { expectPixels, toBlob } from '../support/pixels.js';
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
