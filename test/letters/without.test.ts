import { expect } from 'chai';
import '../../entries/text.js';
import { nextEvent } from '../support/page.js';
import { listen, showsRealText, text } from './support.js';

describe('a reveal', () => {
  it('shows its text without the entry for letters, and names that', async () => {
    const element = text('reveal', 'AB');
    await element.rendered();
    expect(element.error.message).to.equal('For reveal, import "fx-elements/letters".');
    expect(showsRealText(element)).to.equal(true);
  });

  it('shows its text and ends without WebGL2', async () => {
    await import('../../entries/letters.js');
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      const { getContext } = prototype;
      prototype.getContext = function (type, ...options) {
        return type === 'webgl2' ? null : getContext.call(this, type, ...options);
      };
    }
    const element = text('reveal="0.01" letters="wave"', 'AB');
    const heard = listen(element);
    await nextEvent(element, 'fx-reveal-end');
    expect([heard, showsRealText(element)]).to.eql([['END'], true]);
    expect(element.matches(':state(fallback):not(:state(revealing))')).to.equal(true);
  });
});
