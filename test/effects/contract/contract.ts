// What holds for every built-in effect. The test files divide the effects, and not the rules, since
// compiling an effect takes longer than all of its tests.
import { expect } from 'chai';
import { mount, sprite } from '../../support/page.js';
import { quiet } from '../../support/spy.js';
import { showing } from './cases.js';
import { testMotion } from './motion.js';
import { testParameters } from './parameters.js';
import { ART } from './pictures.js';
import { testPixels } from './pixels.js';
import { testWithin } from './within.js';

function restingChains(effect) {
  if (!effect.animated) return showing(effect);
  return [showing(effect, { amount: 0 }), showing(effect, { speed: 0 })];
}

export function testContract(effects) {
  for (const effect of effects) {
    describe(`${effect.name}:`, () => {
      testParameters(effect);
      testPixels(effect);
      testMotion(effect);
      testWithin(effect);
    });
  }

  describe('a page', () => {
    it('rests under a still effect, and an animated one at amount 0 or speed 0', async function () {
      this.timeout(240_000);
      const parent = mount();
      const elements = effects
        .flatMap(restingChains)
        .map((effect) => sprite({ src: ART.url, effect, motion: 'always' }, parent));
      await Promise.all(elements.map((element) => element.rendered()));
      await quiet();
      expect(elements.filter((element) => element.error)).to.eql([]);
    });
  });
}
