import { expect } from 'chai';
import '../../entries/index.js';
import { shows } from '../support/colors.js';
import { sprite } from '../support/page.js';
import { level, painting, red } from './support.js';

describe("a page's effect with a built-in's name", () => {
  it('has its own types in CSS, where it is defined before the first picture', async () => {
    // The built-in's `color` is a list of colours, and its `size` has another default.
    painting(
      'confetti',
      'uniform float color; // = 0.5\nuniform float size; // = 0.8',
      'vec3(color * size)',
    );
    const element = sprite({ src: red, effect: 'confetti' });
    await shows(element, level(0.4));
    element.style.setProperty('--fx-confetti-color', 'calc(1 / 4)');
    await shows(element, level(0.2));
    expect(element.error).to.equal(null);
  });

  for (const [name, parameter] of [
    ['blur', 'radius'],
    ['snow', 'color'],
  ]) {
    it(`wins over ${name} with its defaults and attributes, however late it is defined`, async () => {
      const element = sprite({ src: red, effect: name });
      await element.rendered();
      painting(name, `uniform float ${parameter}; // = 0.4`, `vec3(${parameter})`);
      await shows(element, level(0.4));
      element.setAttribute(`${name}-${parameter}`, '0.2');
      await shows(element, level(0.2));
      expect(element.error).to.equal(null);
    });
  }
});
