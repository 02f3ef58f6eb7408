import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { itWithDevTools, withMedia } from '../support/browser.js';
import { colorOf, shows } from '../support/colors.js';
import { frames, sprite, until } from '../support/page.js';
import { solid } from '../support/pixels.js';
import { still } from './still.js';

const white = solid([1, 1, 1, 1]).url;

/** The red byte in each frame, until `done`. */
async function record(element, done: (red: number) => boolean) {
  const seen = [];
  await until(() => done(seen[seen.push(colorOf(element)[0]) - 1]));
  return seen;
}

describe('a change of the chain', () => {
  // This easing holds a quarter for as long as any test runs.
  const held = { 'effect-duration': '1000s', 'effect-easing': 'linear(0.25, 0.25)' };

  it('glides the values of an effect that stays', async () => {
    const element = await still({ src: white, effect: 'brightness(0.2)', ...held });
    await shows(element, [51]);
    element.effect = 'brightness(1)';
    await shows(element, [102]);
  });

  it('glides an attribute and a colour', async () => {
    const element = await still({ src: white, effect: 'flash', 'flash-color': 'red', ...held });
    element.setAttribute('flash-color', 'blue');
    await shows(element, [191, 0, 64]);
  });

  it('ramps an effect that comes, and one that goes', async () => {
    const coming = await still({ src: white, ...held });
    const going = await still({ src: white, effect: 'invert', ...held });
    coming.effect = 'invert';
    going.effect = null;
    await shows(coming, [191]);
    await shows(going, [64]);
  });

  it('glides into a state', async () => {
    const element = await still({ src: white, 'disabled-effect': 'invert', ...held });
    element.disabled = true;
    await shows(element, [191]);
  });

  it('goes on from what is showing when it is interrupted', async () => {
    const element = await still({ src: white, effect: 'brightness(0)', ...held });
    element.effect = 'brightness(1)';
    await shows(element, [64]);
    element.effect = 'brightness(0)';
    await shows(element, [48]);
  });

  it('moves one way, ends on its target, and then rests', async () => {
    const element = await still({ src: white, effect: 'brightness(0)', 'effect-duration': '0.6s' });
    element.effect = 'brightness(1)';
    const seen = await record(element, (red) => red === 255);
    expect(seen).to.eql(seen.toSorted((a, b) => a - b));
    expect(seen.some((red) => red > 0 && red < 255)).to.equal(true);
    await quiet();
  });

  itWithDevTools('jumps under reduced motion, unless motion is always', () =>
    withMedia('prefers-reduced-motion', 'reduce', async () => {
      const elements = [
        await still({ src: white, ...held }),
        await still({ src: white, motion: 'always', ...held }),
      ];
      for (const element of elements) element.effect = 'invert';
      await shows(elements[0], [0]);
      await shows(elements[1], [191]);
    }),
  );
});

itWithDevTools('under reduced motion, clocks stand still unless motion is always', async () => {
  const element = sprite({ src: white, effect: 'ripple' });
  const moves = () => until(async () => (await count(() => frames(3))).draws > 0);
  await moves();
  await withMedia('prefers-reduced-motion', 'reduce', async () => {
    await quiet();
    element.motion = 'always';
    await moves();
    element.motion = null;
    await quiet();
  });
  await moves();
});
