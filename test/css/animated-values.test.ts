// Slow: it waits for dozens of animations and transitions.
// Differs by browser: each gives other signs of an animation.
import { isFirefox, skip } from '../support/browser.js';
import { settles, shows } from '../support/colors.js';
import { frames, mount } from '../support/page.js';
import { quiet } from '../support/spy.js';
import { BLACK, expectIdle, painting, red, RED, stage } from './support.js';
import { LONG, reddened, seek } from './seeking.js';

painting('triple', 'uniform vec3 value;', 'value');

/** Each goes from black to red. Firefox has no event, direct or not, for a change in `color` that an animation makes. */
const KINDS = [
  {
    what: 'a number',
    attributes: 'effect="level tint(red, mode: multiply)"',
    property: '--fx-level-value',
    ends: ['0', '1'],
  },
  {
    what: 'a colour',
    attributes: 'effect="tint(mode: normal)"',
    property: '--fx-tint-color',
    ends: ['black', 'red'],
  },
  {
    what: 'a vector',
    attributes: 'effect="pair"',
    property: '--fx-pair-value',
    ends: ['0 0', '1 0'],
  },
  {
    what: 'a vector of three',
    attributes: 'effect="triple"',
    property: '--fx-triple-value',
    ends: ['0 0 0', '1 0 0'],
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

for (const { what, attributes, property, ends } of KINDS) {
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
        if (isFirefox && property === 'color' && where === 'an ancestor')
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
      if (isFirefox && property === 'color') skip(this, 'Firefox gives no sign of it');
      top.style.animationPlayState = 'running';
      await frames(8);
      await seek(top.getAnimations()[0], element, -LONG * 0.1);
    });
  });
}
