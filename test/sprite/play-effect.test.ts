import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { itWithDevTools, withMedia } from '../support/browser.js';
import { settles, shows } from '../support/colors.js';
import { sprite } from '../support/page.js';
import { solid } from '../support/pixels.js';
import { still } from './still.js';

defineEffect('fill', {
  glsl: 'uniform float progress;\nvec4 fxColor(vec4 c, vec2 uv) { return vec4(c.r, progress, c.b, 1); }',
});
const black = solid([0, 0, 0, 1]).url;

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
