import { expect } from 'chai';
import {
  defineEffect,
  definePreset,
  FxButton,
  FxSprite,
  listEffects,
} from '../../entries/index.js';
import { accessibleNodes, itWithDevTools } from '../support/browser.js';
import { serve } from '../support/files.js';
import { canvasOf, drawn, mount, nextEvent, showing, sprite, until } from '../support/page.js';
import { bytesAt, expectPixels, opaque, solid, toBlob } from '../support/pixels.js';

const white = solid([1, 1, 1, 1]);
const red = async (element) => bytesAt(await drawn(element), 0, 0)[0];
const statesOf = (element) =>
  ['loading', 'ready', 'error', 'fallback'].filter((state) => element.matches(`:state(${state})`));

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
      { name: 'amount', type: 'number', default: 1, min: 0, max: 1 },
    ]);
  });
});

describe('a property', () => {
  const camel = (name) =>
    name === 'crossorigin'
      ? 'crossOrigin'
      : name.replace(/-./g, ([, letter]) => letter.toUpperCase());
  const FLAGS = ['disabled', 'pixelated', 'paused'];

  for (const Element of [FxSprite, FxButton]) {
    it(`of ${Element.name} mirrors each attribute, and takes strings, numbers, null and undefined`, () => {
      const element = new Element();
      for (const name of FxSprite.observedAttributes) {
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

describe('loading', () => {
  it('goes from loading to ready, with one fx-load that bubbles', async () => {
    const page = mount();
    const heard = [];
    page.addEventListener('fx-load', ({ target }) => heard.push(target));
    const element = sprite(
      { src: await serve('slow.png', await toBlob(white), { delay: 50 }) },
      page,
    );
    await element.updateComplete;
    expect(statesOf(element)).to.eql(['loading']);
    await element.rendered();
    element.effect = 'gray';
    await element.rendered();
    expect(statesOf(element)).to.eql(['ready']);
    expect(heard).to.eql([element]);
  });

  it('rendered() settles for an element that is empty, detached, or removed while it loads', async () => {
    const leaving = sprite({ src: await serve('slow.png', await toBlob(white), { delay: 5000 }) });
    const waits = [sprite({}), new FxSprite(), leaving].map((element) => element.rendered());
    await leaving.updateComplete;
    leaving.remove();
    expect(await Promise.all(waits)).to.eql([undefined, undefined, undefined]);
    expect(statesOf(leaving)).to.eql(['loading']);
  });

  it('toBlob() gives the type that is asked for, and says why when there is nothing', async () => {
    expect((await sprite({ src: white.url }).toBlob('image/jpeg', 0.5)).type).to.equal(
      'image/jpeg',
    );
    expect(
      (
        await sprite({})
          .toBlob()
          .catch((error) => error)
      ).message,
    ).to.include('no picture');
  });
});

describe('a problem', () => {
  const art = opaque();

  for (const [title, attributes, message, shows] of [
    [
      'a missing file',
      async () => ({ src: '/served/absent.png' }),
      /absent\.png" did not load \(404\)\. Check the URL/,
      false,
    ],
    [
      'a file that is no image',
      async () => ({ src: await serve('page.png', '<html>', { type: 'text/html' }) }),
      /not an image.*text\/html/,
      false,
    ],
    ['a URL that is none', async () => ({ src: 'http://' }), /not a valid URL/, false],
    [
      'an unknown effect',
      async () => ({ effect: 'blurr' }),
      /^Unknown effect "blurr"\. Did you mean "blur"\?$/,
      true,
    ],
    [
      'a bad value',
      async () => ({ effect: 'hue', 'hue-adjust': '1,2' }),
      /"1,2" for hue-adjust\. Write an angle/,
      true,
    ],
    ['a bad state effect', async () => ({ 'hover-effect': 'glwo' }), /Did you mean "glow"/, true],
    [
      'a missing image parameter',
      async () => ({ effect: 'mask(url(/served/absent.png))' }),
      /absent\.png/,
      true,
    ],
    [
      'a bad duration',
      async () => ({ 'effect-duration': 'slow' }),
      /"slow" for effect-duration/,
      true,
    ],
    [
      'a bad easing',
      async () => ({ 'effect-easing': 'bouncy' }),
      /"bouncy" for effect-easing/,
      true,
    ],
    ['a bad scale', async () => ({ scale: '-1' }), /above 0/, true],
    ['insets that overlap', async () => ({ slice: '20' }), /overlap/, true],
    ['a chain past the limit', async () => ({ effect: 'gray '.repeat(33) }), /at most 32/, true],
  ]) {
    it(`such as ${title} is told once, and harms no other element`, async () => {
      const page = mount();
      const heard = [];
      page.addEventListener('fx-error', ({ detail }) => heard.push(detail));
      const faulty = sprite({ src: art.url, ...(await attributes()) }, page);
      const sound = sprite({ src: art.url }, page);
      await faulty.rendered();
      await faulty.rendered();
      expect(faulty.error.message).to.match(message);
      expect(heard).to.eql([faulty.error]);
      expect(statesOf(faulty)).to.eql(shows ? ['ready', 'error'] : ['error']);
      if (shows) expectPixels(await drawn(faulty), art, 1);
      expectPixels(await drawn(sound), art);
      expect(sound.error).to.equal(null);
    });
  }

  it('leaves the rest of the chain drawing, and clears when it is cured', async () => {
    const element = sprite({ src: white.url, effect: 'nonesuch brightness(0.2)' });
    expect(await red(element)).to.equal(51);
    definePreset('nonesuch', 'brightness(0)');
    expect(await red(element)).to.equal(0);
    expect(element.error).to.equal(null);
    expect(statesOf(element)).to.eql(['ready']);
  });

  it('is told for an element that is far off screen', async () => {
    const { detail } = await nextEvent(
      sprite({ src: white.url, effect: 'far-away', style: 'position:absolute;top:9000px' }),
      'fx-error',
    );
    expect(detail.message).to.include('far-away');
  });

  it('is told for an element that has no picture', async () => {
    const element = sprite({ width: 20, height: 20, effect: 'nope' });
    await element.rendered();
    expect(element.error.message).to.match(/"nope"/);
    element.effect = 'nor';
    expect((await nextEvent(element, 'fx-error')).detail.message).to.match(/"nor"/);
  });

  it('warns once on the console, however many elements have it', async () => {
    const [warn, warnings] = [console.warn, []];
    console.warn = (message) => warnings.push(message);
    await Promise.all([1, 2, 3].map(() => sprite({ src: white.url, effect: 'warned' }).rendered()));
    console.warn = warn;
    expect(warnings).to.have.length(1);
  });

  it('with the file takes the old picture away, and shows alt as text', async () => {
    const element = sprite({ src: white.url, alt: '<b>Hero</b>' });
    await element.rendered();
    element.src = '/served/absent.png';
    await element.rendered();
    expect(canvasOf(element)).to.equal(null);
    expect(element.shadowRoot.textContent).to.equal('<b>Hero</b>');
    expect(element.offsetWidth).to.be.above(20);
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
