import { expect } from 'chai';
import {
  defineEffect,
  definePreset,
  FxButton,
  FxSprite,
  listEffects,
} from '../../entries/index.js';
import { accessibleNodes, itWithDevTools } from '../support/browser.js';
import { canvasOf, drawn, mount, showing, sprite, until } from '../support/page.js';
import { bytesAt, solid } from '../support/pixels.js';
import { red, white } from './support.js';

describe('a parameter', () => {
  it('takes its argument, then its attribute, then its default', async () => {
    const element = sprite({
      src: white.url,
      effect: 'brightness(0.2)',
      'brightness-value': '0.6',
    });
    expect(await red(element)).to.equal(51);
    element.effect = 'brightness';
    expect(await red(element)).to.equal(153);
    element.removeAttribute('brightness-value');
    expect(await red(element)).to.equal(255);
  });

  it('is redrawn when its attribute changes, unasked', async () => {
    const element = sprite({ src: white.url, effect: 'brightness' });
    await until(() => canvasOf(element));
    element.setAttribute('brightness-value', '40%');
    await until(() => bytesAt(showing(element), 0, 0)[0] === 102);
  });

  it("of a state effect or of a preset's member ignores attributes", async () => {
    definePreset('dim', 'brightness(0.5) opacity');
    const attributes = { src: white.url, 'brightness-amount': 0, 'opacity-value': 0 };
    expect(
      await red(sprite({ ...attributes, disabled: '', 'disabled-effect': 'brightness(0.2)' })),
    ).to.equal(51);
    expect(await red(sprite({ ...attributes, effect: 'dim', 'dim-amount': 0.4 }))).to.equal(204);
  });

  it('that two effects could claim belongs to the longer name', async () => {
    defineEffect('add', {
      glsl: 'uniform float moreRed;\nvec4 fxColor(vec4 c, vec2 uv) { return c + vec4(0, moreRed, 0, 0); }',
    });
    defineEffect('add-more', {
      glsl: 'uniform float red;\nvec4 fxColor(vec4 c, vec2 uv) { return c + vec4(red, 0, 0, 0); }',
    });
    const element = sprite({
      src: solid([0, 0, 0, 1]).url,
      effect: 'add add-more',
      'add-more-red': 1,
    });
    expect(bytesAt(await drawn(element), 0, 0)).to.eql([255, 0, 0, 255]);
    element.effect = 'add';
    expect(bytesAt(await drawn(element), 0, 0)).to.eql([0, 255, 0, 255]);
  });

  it('is listed with its type, default and range', () => {
    const hue = listEffects().find(({ name }) => name === 'hue');
    expect(hue.animated).to.equal(false);
    expect(hue.parameters).to.eql([
      { name: 'adjust', type: 'angle', default: 0, min: -Math.PI, max: Math.PI },
      { name: 'within', type: 'image', default: '', min: undefined, max: undefined },
      { name: 'amount', type: 'number', default: 1, min: 0, max: 1 },
    ]);
  });
});

describe('a property', () => {
  const IRREGULAR = { crossorigin: 'crossOrigin', referrerpolicy: 'referrerPolicy' };
  const camel = (name) =>
    IRREGULAR[name] ?? name.replace(/-./g, ([, letter]) => letter.toUpperCase());
  const FLAGS = ['disabled', 'pixelated', 'paused'];

  for (const Element of [FxSprite, FxButton]) {
    it(`of ${Element.name} mirrors each attribute, and takes strings, numbers, null and undefined`, () => {
      const element = new Element();
      for (const name of FxSprite.observedAttributes) {
        if (name === 'hidden') continue;
        const flag = FLAGS.includes(name);
        for (const [value, text] of [
          ['x', 'x'],
          [null, null],
          [3, '3'],
          [undefined, null],
        ]) {
          element[camel(name)] = value;
          expect(element.getAttribute(name), name).to.equal(flag && text ? '' : text);
        }
        element.setAttribute(name, 'y');
        expect(element[camel(name)], name).to.equal(flag || 'y');
      }
    });
  }

  it('that was set before the upgrade takes hold', async () => {
    const template = Object.assign(document.createElement('template'), {
      innerHTML: '<fx-sprite></fx-sprite>',
    });
    const element = Object.assign(template.content.firstChild, {
      src: white.url,
      effect: 'brightness(0.2)',
    });
    expect(element).not.to.be.instanceOf(FxSprite);
    mount().append(element);
    expect(await red(element)).to.equal(51);
    expect(element.getAttribute('effect')).to.equal('brightness(0.2)');
  });
});

itWithDevTools('alt names the image, and an empty one makes it decoration', async () => {
  const page =
    mount(`<fx-sprite alt="Hero"></fx-sprite><fx-sprite alt=""></fx-sprite><fx-sprite aria-label="Boss"></fx-sprite>
    <fx-sprite><img src="${white.url}" alt="Child"></fx-sprite><button><fx-sprite alt="Attack"></fx-sprite></button>`);
  await Promise.all(
    [...page.querySelectorAll('fx-sprite')].map((element) =>
      Object.assign(element, { src: white.url }).rendered(),
    ),
  );
  const nodes = await accessibleNodes();
  expect(nodes.filter(({ role }) => role === 'image').map(({ name }) => name)).to.have.members([
    'Hero',
    'Boss',
    'Child',
    'Attack',
  ]);
  expect(nodes.find(({ role }) => role === 'button').name).to.equal('Attack');
});
