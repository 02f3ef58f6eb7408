// Differs by browser: each computes registered properties, and tells of their changes, its own way.
import { expect } from 'chai';
import { bake, definePreset } from '../../entries/index.js';
import { settles, shows } from '../support/colors.js';
import { draw, mount, sprite, until } from '../support/page.js';
import { expectPixels, opaque, picture, solid } from '../support/pixels.js';
import { BLUE, expectIdle, level, painting, red, stage } from './support.js';

const { url: src } = opaque(12, 9);
const style =
  'font-size: 16px; --n: 3; --length: .125em; --side: inside; --team: blue; --pair: .25 .5';

describe('a value may be whatever CSS accepts', () => {
  for (const [written, plain] of [
    ['blur(.25em)', 'blur(4)'],
    ['blur(.125REM)', 'blur(2)'],
    ['blur(calc(1em - 13px))', 'blur(3)'],
    ['blur(min(3pt, 1in))', 'blur(4)'],
    ['blur(var(--n))', 'blur(3)'],
    ['blur(radius: var(--unset, 2px))', 'blur(2)'],
    ['hue(calc(var(--n) * 30deg))', 'hue(90deg)'],
    ['opacity(calc(20% + 30%))', 'opacity(.5)'],
    ['outline(var(--team) var(--length) var(--side))', 'outline(2 blue inside)'],
    ['outline(var(--unset))', 'outline(currentcolor)'],
    ['pair(var(--pair))', 'pair(.25 .5)'],
    ['pair(calc(1 / 4) .5)', 'pair(.25 .5)'],
    ['drop-shadow(.125em .25em 0 rgb(0 0 255))', 'drop-shadow(2 4 0 blue)'],
  ]) {
    it(`as in ${written}`, async () => {
      const [actual, expected] = [written, plain].map((effect) => draw({ src, style, effect }));
      expectPixels(await actual, await expected, 1);
    });
  }

  it('in an attribute, a preset and --fx-effect too', async () => {
    definePreset('soft', 'blur(.25em)');
    const expected = await draw({ src, effect: 'blur(4)' });
    expectPixels(await draw({ src, style, effect: 'blur', 'blur-radius': '.25em' }), expected);
    expectPixels(await draw({ src, style, effect: 'soft' }), expected);
    expectPixels(await draw({ src, style: `${style}; --fx-effect: blur(.25em)` }), expected);
  });

  it('and is followed as it changes, at no cost in between', async () => {
    const { top, element } = await stage('effect="level(calc(var(--n) / 5))"', '#top { --n: 1 }');
    await settles(element, level(0.2));
    await expectIdle();
    top.style.setProperty('--n', '4');
    await shows(element, level(0.8));
  });

  it('and binds anew when a variable comes to hold another type', async () => {
    painting('either', 'uniform float value;\nuniform vec3 color; // = black', 'color + value');
    const { top, element } = await stage('effect="either(var(--x))"', '#top { --x: 0.4 }');
    await settles(element, level(0.4));
    top.style.setProperty('--x', 'blue');
    await shows(element, BLUE);
  });

  it('with no error while the element is hidden', async () => {
    const element = sprite({ src, effect: 'blur(var(--n))', style }, mount());
    element.hidden = true;
    await element.rendered();
    expect(element.error).to.equal(null);
  });

  for (const value of [
    '2foo',
    'calc(1px + 1deg)',
    'calc(2s)',
    'var(--team)',
    'calc(1px; top: 0)',
  ]) {
    it(`but ${value} is no length`, async () => {
      const element = sprite({ src, style, effect: 'blur', 'blur-radius': value });
      await until(() => element.error);
      expect(element.error.message).to.contain(`Bad value "${value}" for blur-radius`);
    });
  }

  it('except where there is no element', async () => {
    const error = await bake(src, 'blur(.25em)').catch((thrown) => thrown);
    expect(error.message).to.contain('Bad value ".25em"');
  });
});

describe('an image in a chain', () => {
  it("does not count toward the chain's length", async () => {
    const noise = (x, y) => Math.abs(Math.sin(x * 12.9 + y * y * 78.2) * 437) % 1;
    const { url } = picture(64, 64, (x, y) => [noise(x, y), noise(y, x), 0, 1]);
    expect(url.length).to.be.above(4096);
    expectPixels(await draw({ src: red, effect: `mask(url("${url}"))` }), solid([1, 0, 0, 1]));
  });
});
