// Differs by browser: each reads the GPU's pixels back in its own way.
import { expect } from 'chai';
import { loseContexts } from '../support/spy.js';
import '../../entries/index.js';
import { shows } from '../support/colors.js';
import { canvasOf, showing, sprite, stillOf, until } from '../support/page.js';
import { expectPixels, soft, solid } from '../support/pixels.js';

const FAR = 'position:fixed;top:9000px';
const white = solid([1, 1, 1, 1]).url;

/** Runs `action` once, just after the next call of a GL method. */
function after(method, action) {
  const { prototype } = WebGL2RenderingContext;
  const original = prototype[method];
  prototype[method] = function (...args) {
    prototype[method] = original;
    const result = original.apply(this, args);
    action();
    return result;
  };
}

describe('a picture that starts as a still', () => {
  it('has the pixels that its canvas gets, translucent ones and overhang too', async () => {
    const effects = ['', 'blur(2)', 'drop-shadow(5 -3 2 red)', 'opacity(0.1)', 'sparkles'];
    const elements = effects.map((effect) =>
      sprite({ src: soft().url, effect, time: 700, paused: '', style: FAR }),
    );
    await until(() => elements.every(canvasOf));
    expect(elements.filter(stillOf)).to.have.length(effects.length);
    for (const element of elements) {
      const asStill = showing(element);
      await element.toBlob();
      expect(canvasOf(element).localName).to.equal('canvas');
      expectPixels(asStill, showing(element), 1);
    }
  });

  it('is drawn again when its context is lost before its pixels have come', async () => {
    let lost = false;
    after('fenceSync', () => {
      lost = true;
      queueMicrotask(loseContexts);
    });
    const element = sprite({ src: white, effect: 'brightness(0.2)', style: FAR });
    await shows(element, [51, 51, 51, 255]);
    expect([lost, !!stillOf(element), element.error]).to.eql([true, true, null]);
  });

  it('makes no image when its element goes before its pixels have come', async () => {
    const element = sprite({ src: white, effect: 'brightness(0.3)', style: FAR });
    const { createObjectURL } = URL;
    let [urls, read] = [0, false];
    URL.createObjectURL = (blob) => ++urls && createObjectURL(blob);
    after('fenceSync', () => queueMicrotask(() => element.removeAttribute('src')));
    after('getBufferSubData', () => (read = true));
    await until(() => read).finally(() => (URL.createObjectURL = createObjectURL));
    expect([urls, canvasOf(element)]).to.eql([0, null]);
  });

  it('that cannot be drawn gets an error, and its neighbours in the image their pictures', async () => {
    const { prototype } = WebGL2RenderingContext;
    const { texImage2D } = prototype;
    const broken = solid([1, 0, 0, 1]).url;
    prototype.texImage2D = function (...args) {
      if (args.at(-1)?.src === broken) throw new Error('No upload.');
      texImage2D.apply(this, args);
    };
    try {
      // With both images at hand, the two are drawn together.
      await Promise.all([broken, white].map((src) => sprite({ src }).rendered()));
      const [bad, good] = [broken, white].map((src) =>
        sprite({ src, effect: 'brightness(0.4)', style: FAR }),
      );
      await shows(good, [102, 102, 102, 255]);
      await until(() => bad.error);
      expect([bad.error.message, canvasOf(bad)]).to.eql(['No upload.', null]);
    } finally {
      prototype.texImage2D = texImage2D;
    }
  });
});
