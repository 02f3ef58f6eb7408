import { expect } from 'chai';
import { isFirefox, skip } from '../support/browser.js';
import { colorOf, settles, shows } from '../support/colors.js';
import { canvasOf, frames, mount, sprite, until } from '../support/page.js';
import { count, quiet } from '../support/spy.js';
import { BLACK, BLUE, expectIdle, level, LIME, red, RED, stage, WHITE } from './support.js';

/** So long that it stands almost still. Tests move it by its `currentTime`, and so depend on no machine's speed. */
const LONG = 1e9;

/** Each goes from black to red. Firefox hears the `plain` ones in one way, and the others in another. */
const KINDS = [
  {
    what: 'a number',
    attributes: 'effect="level tint(red, mode: multiply)"',
    property: '--fx-level-value',
    ends: ['0', '1'],
    plain: true,
  },
  {
    what: 'a colour',
    attributes: 'effect="tint(mode: normal)"',
    property: '--fx-tint-color',
    ends: ['black', 'red'],
    plain: true,
  },
  {
    what: 'a vector',
    attributes: 'effect="pair"',
    property: '--fx-pair-value',
    ends: ['0 0', '1 0'],
  },
  {
    what: 'currentcolor',
    attributes: 'effect="tint(currentcolor, mode: normal)"',
    property: 'color',
    ends: ['black', 'red'],
  },
  {
    what: 'currentcolor in CSS',
    attributes: 'effect="tint(mode: normal)" style="--fx-tint-color: currentcolor"',
    property: 'color',
    ends: ['black', 'red'],
  },
];

const reddened = (share: number) => [share * 255, 0, 0];

async function seek(animation: Animation, element, start = 0) {
  for (const share of [0.2, 0.6]) {
    animation.currentTime = start + share * LONG;
    await shows(element, reddened(share));
    await frames(6);
  }
}

for (const { what, attributes, property, ends, plain } of KINDS) {
  describe(`${what} is followed`, () => {
    const css = (rule: string) =>
      `#top { ${property}: ${ends[0]} } @keyframes rise { to { ${property}: ${ends[1]} } } .on { ${rule} }`;
    const rising = `animation: rise ${LONG}ms linear`;

    it('through a delayed transition, to its end', async () => {
      const { top, element } = await stage(attributes, css(`${property}: ${ends[1]} !important`));
      top.style.transition = `${property} ${LONG}ms ${LONG}ms linear`;
      top.className = 'on';
      await frames(8);
      const [transition] = top.getAnimations();
      await seek(transition, element, LONG);
      transition.finish();
      await settles(element, RED);
      await expectIdle();
    });

    for (const where of ['the element', 'an ancestor']) {
      it(`through keyframes on ${where}, until they go`, async () => {
        const { top, element } = await stage(attributes, css(rising));
        const target = where === 'the element' ? element : top;
        target.className = 'on';
        await frames(8);
        await seek(target.getAnimations()[0], element);
        target.className = '';
        await settles(element, BLACK);
        await expectIdle();
      });

      it(`through animate() on ${where}, until it is cancelled`, async function () {
        if (isFirefox && !plain && where === 'an ancestor')
          skip(this, 'Firefox gives no sign of it');
        const { top, element } = await stage(attributes, css(''));
        const animation = (where === 'the element' ? element : top).animate(
          { [property]: ends },
          LONG,
        );
        await frames(8);
        await seek(animation, element);
        animation.cancel();
        await settles(element, BLACK);
        await expectIdle();
      });
    }

    it('through keyframes that start after a delay', async () => {
      const { top, element } = await stage(attributes, css(`${rising} ${LONG}ms`));
      top.className = 'on';
      await quiet();
      await seek(top.getAnimations()[0], element, LONG);
    });

    it('through keyframes that were running before it came into view', async () => {
      const top = mount(
        `<style>${css(rising)}</style><p style="margin-top: 9000px"><fx-sprite src="${red}" ${attributes}></fx-sprite></p>`,
      );
      const element = top.querySelector('fx-sprite');
      Object.assign(top, { id: 'top', className: 'on' });
      await quiet();
      element.scrollIntoView();
      await shows(element, BLACK);
      await frames(8);
      await seek(top.getAnimations()[0], element);
      scrollTo(0, 0);
      await quiet();
    });

    it('through keyframes that are paused, at no cost, and resumed', async function () {
      const { top, element } = await stage(attributes, css(`${rising} -${LONG * 0.1}ms paused`));
      top.className = 'on';
      await settles(element, reddened(0.1));
      await expectIdle();
      if (isFirefox && !plain) skip(this, 'Firefox gives no sign of it');
      top.style.animationPlayState = 'running';
      await frames(8);
      await seek(top.getAnimations()[0], element, -LONG * 0.1);
    });
  });
}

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
