import { expect } from 'chai';
import '../../entries/index.js';
import { itWithDevTools, withMedia } from '../support/browser.js';
import { settles, shows } from '../support/colors.js';
import { frames } from '../support/page.js';
import { BLACK, BLUE, LIME, painting, stage, WHITE } from './support.js';

const FLAT = 'effect="tint(mode: normal)"';

describe('a colour follows the theme', () => {
  const colors = [
    ['currentColor', 'color: lime', 'color: blue'],
    ['rgb(from currentcolor b g r)', 'color: lime', 'color: red'],
    ['var(--brand)', '--brand: lime', '--brand: blue'],
    ['var(--brand, lime)', '', '--brand: blue'],
    ['light-dark(lime, blue)', 'color-scheme: light', 'color-scheme: dark'],
  ];
  const places = {
    'an argument': (color) => `effect="tint(${color}, mode: normal)"`,
    'an attribute': (color) => `${FLAT} tint-color="${color}"`,
    'a property': (color) => `${FLAT} style="--fx-tint-color: ${color}"`,
    '--fx-effect': (color) => `style="--fx-effect: tint(${color}, mode: normal)"`,
  };
  for (const [color, first, second] of colors) {
    for (const [place, attributes] of Object.entries(places)) {
      it(`as ${color} in ${place}`, async () => {
        const { top, element } = await stage(attributes(color), `#top { ${first} }`);
        await shows(element, LIME);
        top.style.cssText = second;
        await shows(element, BLUE);
      });
    }
  }

  it("in a list, and in a button's state effect", async () => {
    const { top, element } = await stage(
      'effect="gradient-map" style="color: lime; --fx-gradient-map-colors: currentcolor currentcolor" ' +
        'disabled-effect="tint(var(--off), mode: normal)"',
      '#top { --off: white }',
      'fx-button',
    );
    await shows(element, LIME);
    element.style.color = 'blue';
    await settles(element, BLUE);
    element.disabled = true;
    await settles(element, WHITE);
    top.style.setProperty('--off', 'lime');
    await shows(element, LIME);
  });

  it('as currentcolor where the default is black', async () => {
    painting('ink', 'uniform vec3 color; // = black', 'color');
    const { element } = await stage(
      'effect="ink" style="color: lime; --fx-ink-color: currentcolor"',
    );
    await shows(element, LIME);
  });

  itWithDevTools('as the forced colour of the text, in forced colours', async () => {
    const { element } = await stage(`${FLAT} tint-color="currentcolor" style="color: lime"`);
    await settles(element, LIME);
    // The emulated palette is black on white.
    await withMedia('forced-colors', 'active', () => settles(element, BLACK));
    await shows(element, LIME);
  });

  it('and leaves nothing behind when it is replaced', async () => {
    const { element } = await stage(`${FLAT} tint-color="currentcolor"`);
    const size = () => element.shadowRoot.querySelectorAll('*').length;
    const before = size();
    for (let i = 0; i < 10; i++) {
      element.setAttribute('tint-color', `var(--shade-${i}, ${i < 9 ? 'blue' : 'lime'})`);
      await frames();
    }
    await settles(element, LIME);
    expect(size()).to.equal(before);
  });
});
