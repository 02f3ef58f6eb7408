// Differs by browser: each gives other signs of an animation.
import { expect } from 'chai';
import { skip } from '../support/browser.js';
import { colorOf, settles, shows } from '../support/colors.js';
import { canvasOf, frames, mount, sprite, until } from '../support/page.js';
import { count, quiet } from '../support/spy.js';
import { BLACK, BLUE, expectIdle, level, LIME, red, stage, WHITE } from './support.js';
import { LONG, seek } from './seeking.js';

describe('an animation', () => {
  for (const tag of ['fx-sprite', 'fx-button']) {
    it(`is drawn on an <${tag}> in each frame, with that frame's value`, async () => {
      const { top, element } = await stage('effect="level"', '', tag);
      const animation = top.animate({ '--fx-level-value': [0, 1] }, 100);
      animation.pause();
      const shown = [];
      for (let step = 1; step <= 16; step++) {
        // After this frame's callbacks, so that the next frame has the value from its start.
        await new Promise((resolve) => setTimeout(resolve));
        shown.push(colorOf(element)[0]);
        animation.currentTime = step * 4;
        await frames();
      }
      // Hearing the first change takes a frame or two.
      shown
        .slice(6)
        .forEach((byte, i) => expect(byte, `${shown}`).to.be.closeTo((i + 6) * 0.04 * 255, 1.5));
    });
  }

  it('runs by itself to its end, and then all work stops', async () => {
    const { top, element } = await stage(
      'effect="level"',
      '@keyframes rise { to { --fx-level-value: 1 } }',
    );
    top.style.animation = 'rise 200ms forwards';
    await settles(element, WHITE);
    await expectIdle();
  });

  it('is heard in lengths, angles, times and percentages', async () => {
    const { top } = await stage('effect="hue pixelate shine(amount: 0) level(1)" paused');
    for (const [property, ends] of Object.entries({
      'hue-adjust': ['0deg', '90deg'],
      'pixelate-size': ['1px', '9px'],
      'shine-delay': ['0s', '9s'],
      'level-amount': ['100%', '0%'],
    })) {
      const animation = top.animate({ [`--fx-${property}`]: ends }, 100);
      animation.pause();
      await quiet();
      const { frames: callbacks } = await count(() => {
        animation.currentTime = 50;
        return frames(8);
      });
      expect(callbacks, property).to.be.above(0);
    }
  });

  it('switches --fx-effect', async () => {
    const { top, element } = await stage(
      '',
      `@keyframes swap { from { --fx-effect: level(1) } 50%, to { --fx-effect: tint(blue, mode: normal) } }`,
    );
    top.style.animation = `swap ${LONG}ms step-end`;
    await shows(element, WHITE);
    await frames(8);
    top.getAnimations()[0].currentTime = LONG * 0.7;
    await shows(element, BLUE);
  });

  it('moves a parameter through a variable of the page', async () => {
    CSS.registerProperty({ name: '--heat', syntax: '<number>', initialValue: '0', inherits: true });
    const { top, element } = await stage(
      'effect="level" style="--fx-level-value: calc(var(--heat) / 10)"',
    );
    const animation = top.animate({ '--heat': [0, 10] }, LONG);
    await frames(8);
    animation.currentTime = LONG * 0.4;
    await shows(element, level(0.4));
  });

  it('is followed by a sprite that appears while it runs, in a shadow root', async () => {
    const top = mount('<div></div>');
    const animation = top.animate({ '--fx-pair-value': ['0 0', '1 0'] }, LONG);
    await frames(2);
    const element = sprite(
      { src: red, effect: 'pair' },
      top.firstChild.attachShadow({ mode: 'open' }),
    );
    await shows(element, BLACK);
    await frames(8);
    await seek(animation, element);
  });

  it('is heard when it starts inside a shadow root', async () => {
    const root = mount().attachShadow({ mode: 'open' });
    root.innerHTML = '<p></p><style>@keyframes rise { to { --fx-pair-value: 1 0 } }</style>';
    const element = sprite({ src: red, effect: 'pair' }, root.firstChild);
    await settles(element, BLACK);
    root.firstChild.style.animation = `rise ${LONG}ms linear`;
    await frames(8);
    await seek(root.getAnimations()[0], element);
  });

  it('follows a scroll, and costs nothing while that rests', async function () {
    if (!CSS.supports('animation-timeline: scroll()'))
      skip(this, 'this browser has no scroll timelines');
    const { top, element } = await stage(
      'effect="level" style="position: sticky; top: 0"',
      `
      #top { height: 100px; overflow: auto } p { height: 200px; margin: 0; animation: rise linear both; animation-timeline: scroll() }
      @keyframes rise { to { --fx-level-value: 1 } }`,
    );
    for (const share of [0.4, 0.8]) {
      top.scrollTop = share * 100;
      await settles(element, level(share));
      await expectIdle();
    }
  });
});

describe('no work is done', () => {
  it('in a constant stretch', async () => {
    const { top, element } = await stage(
      'effect="level"',
      '@keyframes jump { 0%, 50% { --fx-level-value: .4 } 51%, to { --fx-level-value: 1 } }',
    );
    top.style.animation = `jump ${LONG}ms`;
    await settles(element, level(0.4));
    await expectIdle();
    top.getAnimations()[0].currentTime = LONG * 0.7;
    await shows(element, WHITE);
  });

  it('for an animation of something else', async () => {
    CSS.registerProperty({
      name: '--spin',
      syntax: '<angle>',
      initialValue: '0deg',
      inherits: true,
    });
    const { top } = await stage(
      'effect="level"',
      '@keyframes other { to { --spin: 1turn; --fx-hue-adjust: 1turn; color: red; opacity: .9 } }',
    );
    top.style.animation = 'other 1s infinite';
    await quiet();
    await expectIdle();
  });

  it('for an effect that has left the chain, or while hidden', async () => {
    const { top, element } = await stage('', '@keyframes rise { to { --fx-level-value: 1 } }');
    top.style.cssText = '--fx-effect: level; animation: rise 1s infinite';
    await until(() => colorOf(element)[1]);
    top.style.visibility = 'hidden';
    await quiet();
    top.style.visibility = '';
    await until(async () => (await count(() => frames(3))).draws);
    top.style.setProperty('--fx-effect', 'tint(lime, mode: normal)');
    await settles(element, LIME);
    await expectIdle();
  });

  it('to list animations for each sprite', async () => {
    const lists = [Element, Document].map(({ prototype }) => [prototype, prototype.getAnimations]);
    let calls = 0;
    for (const [prototype, list] of lists)
      prototype.getAnimations = function () {
        calls++;
        return list.call(this);
      };
    const top = mount(`<p><fx-sprite src="${red}" effect="level"></fx-sprite></p>`.repeat(12));
    await until(() => [...top.querySelectorAll('fx-sprite')].every(canvasOf));
    await quiet();
    for (const [prototype, list] of lists) prototype.getAnimations = list;
    expect(calls).to.be.below(6);
  });
});
