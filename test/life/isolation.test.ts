import { expect } from 'chai';
import '../../entries/index.js';
import { click, releaseMouse } from '../support/browser.js';
import { settles, shows } from '../support/colors.js';
import { canvasOf, frames, mount, sprite, until } from '../support/page.js';
import { solid } from '../support/pixels.js';
import { quiet } from '../support/spy.js';

const src = solid([1, 1, 1, 1]).url;

function breakElement(element) {
  element.hasAttribute = () => {
    throw new Error('Broken.');
  };
}

describe('an element that throws', () => {
  for (const [when, change] of [
    ['while its scene is read', (element) => (element.effect = 'invert')],
    ['in its update', (element) => (element.scale = 2)],
    ['while its states are read', (element) => (element.parentNode.disabled = true)],
  ]) {
    it(`${when} gets an error, and the others draw`, async () => {
      const parent = mount('<button></button>').firstChild;
      const [faulty, other] = [sprite({ src }, parent), sprite({ src }, parent)];
      await settles(other, [255]);
      breakElement(faulty);
      change(faulty);
      other.effect = 'brightness(0)';
      await shows(other, [0]);
      await until(() => faulty.error);
      expect(faulty.error.message).to.equal('Broken.');
      await Promise.all([faulty.rendered(), other.rendered()]);

      delete faulty.hasAttribute;
      Object.assign(faulty, { effect: 'brightness(0)', scale: 3 });
      await shows(faulty, [0]);
      await until(() => !faulty.error);
    });
  }
});

describe('sprites in buttons ask nothing of their controls', () => {
  const { matches } = Element.prototype;
  after(releaseMouse);

  async function countMatches(action) {
    let calls = 0;
    Element.prototype.matches = function (selector) {
      calls++;
      return matches.call(this, selector);
    };
    try {
      await action();
      await frames(3);
    } finally {
      Element.prototype.matches = matches;
    }
    return calls;
  }

  it('when something else changes, and only one does when its own button does', async () => {
    const button = `<button><fx-sprite src="${src}" hover-effect="invert"></fx-sprite></button>`;
    const page = mount(`<p><a href="#a">Link</a> <b>Text</b></p>${button.repeat(30)}`);
    await until(() => [...page.querySelectorAll('fx-sprite')].every(canvasOf));
    await quiet();
    expect(await countMatches(() => (page.querySelector('a').href = '#b'))).to.equal(0);
    expect(await countMatches(() => click(page.querySelector('b')))).to.equal(0);
    expect(await countMatches(() => (page.lastChild.disabled = true))).to.be.within(1, 12);
  });
});
