import { expect } from 'chai';
import { listEffects } from '../../entries/index.js';
import { settles, shows } from '../support/colors.js';
import { folder, serve } from '../support/files.js';
import { canvasOf, draw, showing, sprite, until } from '../support/page.js';
import { difference, opaque, solid, toBlob } from '../support/pixels.js';
import { quiet } from '../support/spy.js';
import { BLACK, BLUE, level, LIME, painting, stage } from './support.js';

painting('photo', 'uniform sampler2D image;', 'texture(image, uv).rgb');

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
