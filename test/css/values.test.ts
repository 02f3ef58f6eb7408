import { expect } from 'chai';
import { listEffects } from '../../entries/index.js';
import { settles, shows } from '../support/colors.js';
import { folder, serve } from '../support/files.js';
import { canvasOf, draw, frames, mount, showing, sprite, until } from '../support/page.js';
import { difference, opaque, solid, toBlob } from '../support/pixels.js';
import { quiet } from '../support/spy.js';
import { BLACK, BLUE, level, LIME, painting, RED, stage, WHITE } from './support.js';

// Before anything is drawn, as a page's own script would.
painting('blur', 'uniform float radius; // = 0.2', 'vec3(radius)');
painting('photo', 'uniform sampler2D image;', 'texture(image, uv).rgb');

const FLAT = 'effect="tint(mode: normal)"';

describe('a value in CSS', () => {
  const image = opaque(16, 16).url;
  const cases = [
    ['brightness', 'amount', '50%', '.5'],
    ['brightness', 'amount', 'calc(1 / 4)', '.25'],
    ['pixelate', 'size', 'calc(.25em + 1px)', '5'],
    ['hue', 'adjust', '.25turn', '90deg'],
    ['hue', 'adjust', 'calc(1rad + 1RAD)', '2'],
    ['shine', 'delay', '.5s', '500'],
    ['tint', 'color', 'oklch(.7 .1 200)'],
    ['tint', 'color', 'color-mix(in srgb, lime, blue)'],
    ['gradient', 'shape', 'RADIAL', 'radial'],
    ['cooldown', 'reverse', 'True', 'true'],
    ['gradient-map', 'colors', 'navy rgb(0 255 0) #fff'],
    ['gradient-map', 'colors', 'navy, white'],
    ['convolve', 'kernel', '0 0 0 0 0 calc(2 / 2) 0 0 0', '0 0 0 0 0 1 0 0 0'],
    ['grey', 'amount', '.5'],
  ];
  const EXTRA = { brightness: '(2)', cooldown: '(progress: .3)' };
  for (const [name, parameter, css, written = css] of cases) {
    it(`--fx-${name}-${parameter}: ${css} draws as its attribute does`, async () => {
      const attributes = {
        src: image,
        effect: name + (EXTRA[name] ?? ''),
        paused: '',
        time: 1700,
        style: 'font-size: 16px',
      };
      const expected = await draw({ ...attributes, [`${name}-${parameter}`]: written });
      const element = sprite(attributes);
      await until(() => canvasOf(element));
      await quiet();
      expect(difference(showing(element), expected).by).to.be.above(5);
      element.style.setProperty(`--fx-${name}-${parameter}`, css);
      await until(() => difference(showing(element), expected).by < 1.5);
      expect(element.error).to.equal(null);
    });
  }

  it('is registered for every parameter, and inherits', async () => {
    const { element } = await stage('');
    const names = listEffects().flatMap(({ name, parameters }) =>
      parameters.map((parameter) => `--fx-${name}-${parameter.name}`),
    );
    expect(names.length).to.be.above(100);
    expect(names.filter((name) => !getComputedStyle(element).getPropertyValue(name))).to.eql([]);
  });

  it('names an image relative to its stylesheet', async () => {
    const base = folder();
    await serve(`${base}art/lime.png`, await toBlob(solid([0, 1, 0, 1])));
    const href = await serve(`${base}look.css`, '.on { --fx-photo-image: url(art/lime.png) }', {
      type: 'text/css',
    });
    const { top, element } = await stage('effect="photo"');
    top.className = 'on';
    top.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }));
    await settles(element, LIME);
    top.className = '';
    await shows(element, BLACK);
  });

  it('holds a data URL with quotes', async () => {
    const { element } = await stage('effect="photo"');
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><path d="M0 0H4V4H0" fill="blue"/></svg>';
    element.style.setProperty('--fx-photo-image', `url('data:image/svg+xml,${svg}')`);
    await shows(element, BLUE);
  });

  it('is a chain over several lines, with comments and variables', async () => {
    const { top, element } = await stage(
      '',
      `#top { --base: .2 }
      p { --fx-effect: LEVEL(var(--base)) /* dim */
        var(--more,) /* last */ invert }`,
    );
    await shows(element, level(0.8));
    top.style.setProperty('--more', 'brightness(2)');
    await shows(element, level(0.6));
    expect(element.error).to.equal(null);
  });

  it('is reported when bad, until it is put right', async () => {
    const { element } = await stage('effect="level"');
    element.style.setProperty('--fx-effect', 'invrt');
    await until(() => element.error?.message.includes('Did you mean "invert"'));
    element.style.cssText = '--fx-effect: gradient; --fx-gradient-shape: square';
    await until(() => element.error?.message.includes('"square" for --fx-gradient-shape'));
    element.style.cssText = '';
    await until(() => !element.error);
  });
});

describe("a parameter of a user's shader", () => {
  it('takes vectors, colours, booleans and whole numbers', async () => {
    painting(
      'mine',
      'uniform vec3 u_baseColor; // = 1, 0, 0\nuniform bool flip;\nuniform int parts; // = 1',
      '(flip ? u_baseColor.bgr : u_baseColor) / float(parts)',
    );
    const { element } = await stage('effect="mine"');
    for (const [name, value, color] of [
      ['base-color', '0 calc(1 / 5) 1', [0, 51, 255]],
      ['base-color', '1, 1, 0', [255, 255, 0]],
      ['base-color', 'blue', BLUE],
      ['flip', 'true', RED],
      ['parts', '4.8', [51, 0, 0]],
    ]) {
      element.style.setProperty(`--fx-mine-${name}`, value);
      await settles(element, color);
    }
  });

  it('takes the CSS that was there before the shader', async () => {
    const { element } = await stage('effect="late" style="--fx-late-value: calc(2 / 5)"');
    painting('late', 'uniform float value;', 'vec3(value)');
    await settles(element, level(0.4));
    element.style.setProperty('--fx-late-value', '1');
    await shows(element, WHITE);
  });

  it('has its own type where it shadows a built-in', async () => {
    const { element } = await stage('effect="blur"');
    await shows(element, level(0.2));
    element.style.setProperty('--fx-blur-radius', '.6');
    await shows(element, level(0.6));
  });

  it('has its own default where it shadows a built-in that is registered', async () => {
    const { element } = await stage('effect="glow"');
    painting(
      'glow',
      'uniform float radius; // = 0.4\nuniform vec3 color; // = 0, 1, 0',
      'color * radius',
    );
    await settles(element, [0, 102, 0]);
    element.style.setProperty('--fx-glow-color', 'blue');
    await shows(element, [0, 0, 102]);
    expect(element.error).to.equal(null);
  });

  it('has its new default once redefined', async () => {
    painting('again', 'uniform float value; // = 0.123456789', 'vec3(value)');
    const { element } = await stage('effect="again"');
    painting('again', 'uniform float value; // = 0.8', 'vec3(value)');
    await settles(element, level(0.8));
    element.style.setProperty('--fx-again-value', '0');
    await shows(element, BLACK);
  });

  it('is registered once its <fx-shader> has loaded', async () => {
    const glsl =
      'uniform float value;\nvec4 fxColor(vec4 c, vec2 uv) { return vec4(vec3(value), 1); }';
    mount(
      `<fx-shader name="fetched" src="${await serve('fetched.glsl', glsl, { delay: 100 })}"></fx-shader>`,
    );
    const { element } = await stage('effect="fetched" style="--fx-fetched-value: calc(3 / 5)"');
    await shows(element, level(0.6));
  });
});

describe('a colour follows the theme', () => {
  const colors = [
    ['currentColor', 'color: lime', 'color: blue'],
    ['rgb(from currentcolor b g r)', 'color: lime', 'color: red'],
    ['var(--brand)', '--brand: lime', '--brand: blue'],
    ['var(--brand, lime)', '', '--brand: blue'],
    ['light-dark(lime, blue)', 'color-scheme: light', 'color-scheme: dark'],
  ];
  const places = {
    'an argument': (color) => `effect="tint(${color}, mode: normal)"`,
    'an attribute': (color) => `${FLAT} tint-color="${color}"`,
    'a property': (color) => `${FLAT} style="--fx-tint-color: ${color}"`,
    '--fx-effect': (color) => `style="--fx-effect: tint(${color}, mode: normal)"`,
  };
  for (const [color, first, second] of colors) {
    for (const [place, attributes] of Object.entries(places)) {
      it(`as ${color} in ${place}`, async () => {
        const { top, element } = await stage(attributes(color), `#top { ${first} }`);
        await shows(element, LIME);
        top.style.cssText = second;
        await shows(element, BLUE);
      });
    }
  }

  it("in a list, and in a button's state effect", async () => {
    const { top, element } = await stage(
      'effect="gradient-map" style="color: lime; --fx-gradient-map-colors: currentcolor currentcolor" ' +
        'disabled-effect="tint(var(--off), mode: normal)"',
      '#top { --off: white }',
      'fx-button',
    );
    await shows(element, LIME);
    element.style.color = 'blue';
    await settles(element, BLUE);
    element.disabled = true;
    await settles(element, WHITE);
    top.style.setProperty('--off', 'lime');
    await shows(element, LIME);
  });

  it('as currentcolor where the default is black', async () => {
    painting('ink', 'uniform vec3 color; // = black', 'color');
    const { element } = await stage(
      'effect="ink" style="color: lime; --fx-ink-color: currentcolor"',
    );
    await shows(element, LIME);
  });

  it('and leaves nothing behind when it is replaced', async () => {
    const { element } = await stage(`${FLAT} tint-color="currentcolor"`);
    const size = () => element.shadowRoot.querySelectorAll('*').length;
    const before = size();
    for (let i = 0; i < 10; i++) {
      element.setAttribute('tint-color', `var(--shade-${i}, ${i < 9 ? 'blue' : 'lime'})`);
      await frames();
    }
    await settles(element, LIME);
    expect(size()).to.equal(before);
  });
});
