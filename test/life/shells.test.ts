import { expect } from 'chai';
import { quiet } from '../support/spy.js';
import { coreOf } from '../../components/core/core.js';
import { definePreset } from '../../entries/index.js';
import { shows } from '../support/colors.js';
import { canvasOf, mount, nextEvent, sprite, until } from '../support/page.js';
import { solid } from '../support/pixels.js';

const src = solid([1, 0, 0, 1], 16, 8).url;
const isShell = (element) => !coreOf(element).client.view;

function farAway() {
  const place = mount();
  place.style.cssText = 'position:absolute;top:9000px';
  return place;
}

describe('a distant element', () => {
  it('is a shell, also after it has been drawn ahead, and wakes when it comes near', async () => {
    const place = farAway();
    const element = sprite({ src, effect: 'invert' }, place);
    await element.updateComplete;
    expect(isShell(element)).to.equal(true);
    await until(() => canvasOf(element));
    await quiet();
    expect([isShell(element), element.offsetWidth]).to.eql([true, 16]);

    place.style.cssText = '--fx-invert-amount:0';
    await shows(element, [255, 0, 0]);
    place.style.cssText = 'position:absolute;top:9000px';
    await until(() => isShell(element));
  });

  it('has its events, its states and its name unasked', async () => {
    const attributes = { src, alt: 'Hero', columns: 2, animation: 'all', fps: 50, repeat: 1 };
    const element = sprite({ ...attributes, effect: 'later', 'hover-effect': 'nope' }, farAway());
    const types = ['fx-load', 'fx-error', 'fx-animation-end'];
    await Promise.all(types.map((type) => nextEvent(element, type)));
    expect(element.matches(':state(ready):state(error)')).to.equal(true);
    expect(element.shadowRoot.querySelector('[role=img]').ariaLabel).to.equal('Hero');

    definePreset('later', 'invert');
    await until(() => element.error?.message.includes('"nope"'));
    element.hoverEffect = null;
    await until(() => !element.error && isShell(element));
  });
});

it('a plain sprite has no feature, and each attribute makes its own alone', async () => {
  const counts = [];
  for (const attributes of [{}, { columns: 2 }, { 'click-effect': 'flash' }, { clock: 'a' }]) {
    const element = sprite({ src, effect: 'hue', ...attributes });
    await element.rendered();
    counts.push(coreOf(element).features.all.length);
  }
  expect(counts).to.eql([0, 1, 1, 1]);
});

it('fx-animation-end fires once for a hidden element', async () => {
  const attributes = { src, columns: 2, animation: 'all', repeat: 1, style: 'visibility:hidden' };
  const elements = Array.from({ length: 20 }, (_, i) => sprite({ ...attributes, fps: 20 + i }));
  let ends = 0;
  for (const element of elements) element.addEventListener('fx-animation-end', () => ends++);
  await until(() => ends >= elements.length);
  await quiet();
  expect(ends).to.equal(elements.length);
});

it('playEffect() takes null for its defaults', () => {
  expect(sprite({ src }).playEffect('hue', null).effect.getTiming().duration).to.equal(300);
});
