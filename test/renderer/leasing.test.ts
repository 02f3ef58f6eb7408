// Differs by browser: each presents a WebGL canvas in its own way.
import { expect } from 'chai';
import { liveContexts, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { canvasOf, draw, drawn, showing, sprite, until } from '../support/page.js';
import { expectPixels, opaque } from '../support/pixels.js';

const all = (elements) => Promise.all(elements.map((element) => element.rendered()));
const isLeased = (element) => liveContexts().some(({ canvas }) => canvas === canvasOf(element));

describe('a large sprite', () => {
  const large = opaque(400, 400);

  async function drive(elements, done) {
    let angle = 0;
    await until(() => {
      angle += 0.1;
      for (const element of elements) element.setAttribute('hue-adjust', String(angle));
      return done();
    });
  }

  it('leases a context while it moves, and hands it back with the same picture', async () => {
    const element = sprite({ src: large.url, effect: 'hue' });
    await element.rendered();
    await drive([element], () => {
      expect(element.shadowRoot.querySelectorAll('canvas')).to.have.length(1);
      return isLeased(element);
    });
    element.setAttribute('hue-adjust', '2');
    await until(() => !isLeased(element));
    expectPixels(showing(element), await draw({ src: large.url, effect: 'hue(2)' }));
    await quiet();
  });

  it('shows the right pixels on its leased canvas, overhang included', async () => {
    const element = sprite({ src: large.url, effect: 'drop-shadow(5 9 0 red) hue' });
    await element.rendered();
    await drive([element], () => isLeased(element));
    // A WebGL canvas can be read only in the frame that drew it, so this callback must follow the library's.
    const leased = await new Promise((resolve) =>
      setTimeout(() => {
        element.setAttribute('hue-adjust', '2');
        queueMicrotask(() =>
          requestAnimationFrame(() => resolve([isLeased(element), showing(element)])),
        );
      }),
    );
    await until(() => !isLeased(element));
    expect(leased[0]).to.equal(true);
    expectPixels(leased[1], showing(element));
  });

  it('gives its picture to toBlob() while it has a lease', async () => {
    const element = sprite({ src: large.url, effect: 'hue' });
    await drive([element], () => canvasOf(element) && isLeased(element));
    element.setAttribute('hue-adjust', '1');
    expectPixels(await drawn(element), await draw({ src: large.url, effect: 'hue(1)' }));
  });

  it('shares the atlas when the leases are taken', async () => {
    const elements = Array.from({ length: 5 }, () =>
      sprite({ src: large.url, effect: 'hue', style: 'position:fixed;top:0' }),
    );
    await all(elements);
    let more = 5;
    await drive(elements, () => elements.filter(isLeased).length === 3 && !more--);
    expect(liveContexts()).to.have.length(4);
  });
});
