import { expect } from 'chai';
import { definePreset } from '../../entries/index.js';
import { serve } from '../support/files.js';
import { canvasOf, drawn, mount, nextEvent, sprite } from '../support/page.js';
import { expectPixels, opaque } from '../support/pixels.js';
import { red, statesOf, white } from './support.js';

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
