// Differs by browser: `CSS.registerProperty` must override an `@property` rule that is in use.
import { expect } from 'chai';
import { findDefinition } from '../../chain/registry.js';
import { listEffects } from '../../entries/index.js';
import { shows } from '../support/colors.js';
import { draw, drawn, mount, sprite } from '../support/page.js';
import { difference, expectPixels } from '../support/pixels.js';
import { level, painting, red } from './support.js';

/** The built-ins whose names a page written for version 0.1.0 may have given to its own effects. */
const NEW_NAMES = [
  ...['sparkles', 'embers', 'smoke', 'bubbles', 'snow', 'confetti', 'shatter', 'disintegrate'],
  ...['metal', 'glass', 'extrude', 'electric', 'liquid', 'toon'],
];

const computed = (element: Element, property: string) =>
  getComputedStyle(element).getPropertyValue(property);

describe('a built-in that came after the first release', () => {
  it('says so', () => {
    const yielding = listEffects().filter(({ name }) => findDefinition(name).yieldsName);
    expect(yielding.map(({ name }) => name)).to.include.members(NEW_NAMES);
  });

  it("has typed properties, also after the page has replaced the document's sheets", async () => {
    const attributes = { src: red, width: 32, paused: '', time: 500 };
    const expected = await draw({ ...attributes, effect: 'snow(count: 30, color: blue)' });
    document.adoptedStyleSheets = [];

    const element = sprite({ ...attributes, effect: 'snow', style: '--fx-snow-color: blue' });
    expect(difference(await drawn(element), expected).by).to.be.above(20);
    element.animate({ '--fx-snow-count': [10, 50] }, { duration: 1e9, delay: -5e8 });
    await new Promise(requestAnimationFrame);
    expectPixels(await drawn(element), expected);
  });

  it("gives way to a user's effect, with its types and defaults, even once it has been drawn", async () => {
    const element = sprite({ src: red, effect: 'confetti(0)' });
    await element.rendered();
    element.effect = 'confetti';
    await element.rendered();

    // The built-in's `color` is a list of colours, and its `size` has another default.
    painting(
      'confetti',
      'uniform float color; // = 0.5\nuniform float size; // = 0.8',
      'vec3(color * size)',
    );
    await shows(element, level(0.4));
    element.style.setProperty('--fx-confetti-color', 'calc(1 / 4)');
    await shows(element, level(0.2));
    expect(element.error).to.equal(null);
  });

  it('gives way under each of the new names', async () => {
    const parent = mount();
    for (const name of NEW_NAMES.filter((name) => name !== 'confetti')) {
      const [{ name: parameter }] = findDefinition(name).parameters;
      const property = `--fx-${name}-${parameter}`;
      painting(name, `uniform vec2 ${parameter};`, `${parameter}, 0`);
      parent.style.setProperty(property, 'calc(1 / 2) 1');
      await sprite({ src: red }, parent).rendered();
      expect(computed(parent, property), property).to.equal('0.5 1');
    }
  });
});
