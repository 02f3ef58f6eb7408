import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import { defineEffect } from '../../entries/index.js';
import { itWithDevTools, withMedia } from '../support/browser.js';
import { colorOf, settles, shows } from '../support/colors.js';
import { frames, sprite, until } from '../support/page.js';
import { solid } from '../support/pixels.js';

defineEffect('fill', {
  glsl: 'uniform float progress;\nvec4 fxColor(vec4 c, vec2 uv) { return vec4(c.r, progress, c.b, 1); }',
});
const white = solid([1, 1, 1, 1]).url;
const black = solid([0, 0, 0, 1]).url;

async function still(attributes) {
  const element = sprite(attributes);
  await element.rendered();
  await quiet();
  return element;
}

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

describe('playEffect()', () => {
  const at = (animation, time) => {
    animation.pause();
    animation.currentTime = time;
    return animation;
  };

  it('runs an amount down, and a progress up', async () => {
    const element = await still({ src: black });
    const flash = at(element.playEffect('flash', 1000), 250);
    await settles(element, [191, 191, 191]);
    flash.cancel();
    at(element.playEffect('fill', { duration: 1000, easing: 'steps(5)' }), 500);
    await settles(element, [0, 102, 0]);
  });

  it('lies on top of the chain and the states, and overlaps with others', async () => {
    const element = await still({
      src: black,
      effect: 'invert',
      disabled: '',
      'disabled-effect': 'brightness(0.4)',
    });
    const first = at(element.playEffect('flash(red)', 1000), 500);
    at(element.playEffect('flash(blue)', 1000), 500);
    await settles(element, [89, 26, 153]);
    first.cancel();
    await settles(element, [51, 51, 179]);
  });

  it('ends, leaves nothing, and can be played again', async () => {
    const element = await still({ src: black });
    const animation = element.playEffect('flash', 100);
    expect(animation).to.be.instanceOf(Animation);
    await animation.finished;
    await settles(element, [0, 0, 0]);
    animation.effect.updateTiming({ duration: 1e6 });
    animation.play();
    await shows(element, [255, 255, 255]);
    animation.finish();
    await settles(element, [0, 0, 0]);
  });

  it('holds its end with fill, at no cost', async () => {
    const element = await still({ src: black });
    await element.playEffect('fill', { duration: 50, fill: 'forwards' }).finished;
    await settles(element, [0, 255, 0]);
  });

  it('settles on an element that is off screen or detached', async () => {
    for (const element of [
      sprite({ src: black, style: 'position:absolute;top:9000px' }),
      document.createElement('fx-sprite'),
    ]) {
      expect((await element.playEffect('flash', 20).finished).playState).to.equal('finished');
    }
  });

  it('tells of an unknown effect, and plays the rest', async () => {
    const element = await still({ src: black });
    at(element.playEffect('flsh flash', 1000), 0);
    await shows(element, [255]);
    expect(element.error.message).to.equal('Unknown effect "flsh". Did you mean "flash"?');
  });

  itWithDevTools('settles at once under reduced motion', () =>
    withMedia('prefers-reduced-motion', 'reduce', async () => {
      const element = await still({ src: black });
      await element.playEffect('flash', { duration: 1e6, iterations: Infinity }).finished;
      await element.playEffect('fill', { duration: 1e6, fill: 'forwards' }).finished;
      await settles(element, [0, 255, 0]);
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
