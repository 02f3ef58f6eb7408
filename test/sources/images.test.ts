import { expect } from 'chai';
import { encode } from 'fast-png';
import '../../entries/index.js';
import { itWithDensity, skip, withDensity } from '../support/browser.js';
import { colorOf, shows } from '../support/colors.js';
import { requestCount, serve } from '../support/files.js';
import { canvasOf, draw, drawn, frames, mount, nextEvent, sprite, until } from '../support/page.js';
import {
  bytesAt,
  expectPixels,
  fromFunction,
  opaque,
  picture,
  read,
  soft,
  solid,
  toBlob,
} from '../support/pixels.js';
import { AVIF, withGamma, withOrientation, withSwappedPrimaries } from './encodings.js';

async function asImg(src: string) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return read(image, image.naturalWidth, image.naturalHeight);
}

const samples = (channels: number, depth: number) =>
  (depth === 16 ? Uint16Array : Uint8Array).from(
    { length: 13 * 7 * channels },
    (_, i) => (i * 40503) % 2 ** depth,
  );
const png = (options) =>
  new Blob([encode({ width: 13, height: 7, ...options })], { type: 'image/png' });
const jpeg = () => toBlob(opaque(48, 32), 'image/jpeg');

describe('an image shows as in <img>', () => {
  const FILES = {
    ...Object.fromEntries(
      [1, 2, 3, 4].flatMap((channels) =>
        [8, 16].map((depth) => [
          `a PNG of ${channels} × ${depth} bits`,
          () => png({ channels, depth, data: samples(channels, depth) }),
        ]),
      ),
    ),
    'a PNG with a palette': () =>
      png({
        channels: 1,
        data: samples(1, 2),
        palette: [
          [255, 0, 0, 0],
          [0, 255, 0, 128],
          [0, 0, 255, 255],
          [9, 9, 9, 255],
        ],
      }),
    'a PNG with a gamma': async () => withGamma(await toBlob(opaque()), 1),
    'a JPEG': jpeg,
    'a WebP': () => toBlob(soft(), 'image/webp'),
    'an AVIF': async () => (await fetch(AVIF)).blob(),
  };
  for (const [title, make] of Object.entries(FILES)) {
    it(title, async function () {
      const src = await serve('picture', await make());
      const expected = await asImg(src).catch((error) =>
        title === 'an AVIF' ? undefined : Promise.reject(error),
      );
      if (!expected) skip(this, 'this browser reads none');
      // Chromium rounds 16 bits one way for WebGL, and another for a 2D canvas.
      expectPixels(
        await draw({ src, effect: 'brightness(1)' }),
        expected,
        title.includes('16 bits') ? 2 : 1,
      );
    });
  }

  it('a JPEG with a colour profile', async () => {
    const src = await serve(
      'profile.jpg',
      await withSwappedPrimaries(await toBlob(solid([1, 0, 0, 1]), 'image/jpeg')),
    );
    expectPixels(await draw({ src }), await asImg(src), 2);
  });

  for (let orientation = 1; orientation <= 8; orientation++) {
    it(`a JPEG in EXIF orientation ${orientation}, also cut and sliced`, async () => {
      const src = await serve('turned.jpg', await withOrientation(await jpeg(), orientation));
      const expected = await asImg(src);
      expect(expected.width).to.equal(orientation < 5 ? 48 : 32);
      expectPixels(await draw({ src }), expected, 1);
      expectPixels(await draw({ src, slice: 4 }), expected, 1);
      const half = expected.width / 2;
      const right = fromFunction(half, expected.height, (x, y) =>
        bytesAt(expected, half + x, y).map((byte) => byte / 255),
      );
      expectPixels(await draw({ src, columns: 2, frame: 1 }), right, 1);
    });
  }

  it('from a blob URL, and from a URL with spaces around it', async () => {
    const art = soft();
    expectPixels(await draw({ src: URL.createObjectURL(await toBlob(art)) }), art);
    expectPixels(await draw({ src: ` ${await serve('a b.PNG', await toBlob(art))}\n` }), art);
  });
});

describe('an SVG', () => {
  const svg = (attributes: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" ${attributes} viewBox="0 0 4 2"><path d="M0 0h1v1h2v1H0z" fill="red"/></svg>`;
  const sharp = (width: number) =>
    fromFunction(width, width / 2, (x, y) =>
      x < width * (y < width / 4 ? 0.25 : 0.75) ? [1, 0, 0, 1] : [0, 0, 0, 0],
    );

  for (const attributes of [
    'width="4" height="2"',
    '',
    'width="100%" height="100%"',
    'width="8"',
  ]) {
    for (const name of ['art.svg', 'art']) {
      it(`with ${attributes || 'only a viewBox'}, named ${name}, is sharp at any size`, async () => {
        const element = sprite({
          src: await serve(name, svg(attributes), { type: 'image/svg+xml' }),
          width: 40,
        });
        expectPixels(await drawn(element), sharp(40), 1);
        element.width = 400;
        expectPixels(await drawn(element), sharp(400), 1);
      });
    }
  }

  it('draws from a data URL, under an effect', async () => {
    const pixels = await draw({
      src: `data:image/svg+xml,${encodeURIComponent(svg(''))}`,
      width: 40,
      effect: 'invert',
    });
    expect(bytesAt(pixels, 9, 0)).to.eql([0, 255, 255, 255]);
  });
});

describe('a large image', () => {
  it('as a thumbnail has no aliasing', async () => {
    const stripes = picture(1200, 900, (x, y) => [x % 2, y % 3 ? 0 : 1, (x + y) % 5 ? 0 : 1, 1]);
    for (const width of [52, 100]) {
      expectPixels(
        await draw({ src: stripes.url, width }),
        fromFunction(width, width * 0.75, () => [1 / 2, 1 / 3, 1 / 5, 1]),
        12,
      );
    }
  });

  it('of 20,000 pixels draws whole, and by frames', async () => {
    const src = picture(20_000, 10, (x) => (x < 19_990 ? [1, 0, 0, 1] : [0, 0, 1, 1])).url;
    const whole = await draw({ src, effect: 'invert' });
    expect([bytesAt(whole, 0, 0), bytesAt(whole, whole.width - 1, 0)]).to.eql([
      [0, 255, 255, 255],
      [255, 255, 0, 255],
    ]);
    expectPixels(await draw({ src, columns: 2000, frame: 1999 }), solid([0, 0, 1, 1], 10, 10));
  });
});

describe('loading', () => {
  const file = async (color: number[], options = {}) =>
    serve('picture.png', await toBlob(solid(color)), options);

  it('is put off by loading="lazy" until the element nears the viewport', async () => {
    const src = await file([0, 1, 0, 1]);
    const element = sprite({ loading: 'LAZY', src, style: 'position:absolute;top:9000px' });
    await frames(10);
    expect([await requestCount(src), element.matches(':state(loading)')]).to.eql([0, true]);
    element.style.top = 0;
    await shows(element, [0, 255, 0]);
  });

  it('keeps the old picture until the last of several sources is ready', async () => {
    const [first, slow, last] = [
      await file([1, 0, 0, 1]),
      await file([0, 1, 0, 1], { delay: 600 }),
      await file([0, 0, 1, 1], { delay: 200 }),
    ];
    const element = sprite({ src: first });
    await element.rendered();
    element.src = slow;
    await frames();
    element.src = last;
    const seen = new Set();
    const arrived = Object.assign(new Image(), { src: slow }).decode();
    await until(() => seen.add(`${colorOf(element)}`).size > 1);
    await arrived;
    await element.rendered();
    expect([...seen.add(`${colorOf(element)}`)]).to.eql(['255,0,0,255', '0,0,255,255']);
  });
});

describe('a child image', () => {
  const art = opaque();

  for (const when of ['has loaded already', 'is still loading']) {
    it(`that ${when} is the source`, async () => {
      const image = Object.assign(new Image(), {
        src: await serve('child.png', await toBlob(art), { delay: 100 }),
      });
      if (when === 'has loaded already') await image.decode();
      const element = sprite({ src: solid([1, 1, 1, 1]).url });
      element.append(image);
      expectPixels(await drawn(element), art);
    });
  }

  it('is followed when its src changes, and when it goes', async () => {
    const element = mount(
      `<fx-sprite effect="invert" src="${solid([0, 0, 1, 1]).url}"><img src="${solid([1, 0, 0, 1]).url}"></fx-sprite>`,
    ).firstChild;
    await shows(element, [0, 255, 255]);
    element.firstChild.src = solid([0, 1, 0, 1]).url;
    await shows(element, [255, 0, 255]);
    element.firstChild.remove();
    await shows(element, [255, 255, 0]);
  });

  it('in a <picture> is the one that the browser picks', async () => {
    const [wide, plain] = [await serve('a.png', await toBlob(art)), solid([1, 0, 0, 1]).url];
    const element = mount(
      `<fx-sprite><picture><source media="(min-width:1px)" srcset="${wide}"><img src="${plain}"></picture></fx-sprite>`,
    ).firstChild;
    expectPixels(await drawn(element), art);
  });

  itWithDensity("with srcset has the size and the pixels of the screen's density", () =>
    withDensity(2, async () => {
      const double = opaque(40, 20);
      const [one, two] = [
        await serve('1.png', await toBlob(solid([1, 0, 0, 1], 20, 10))),
        await serve('2.png', await toBlob(double)),
      ];
      const element = mount(
        `<fx-sprite><img srcset="${one} 1x, ${two} 2x"></fx-sprite>`,
      ).firstChild;
      expectPixels(await drawn(element), double);
      expect(element.offsetWidth).to.equal(20);
    }),
  );

  it('that fails is an error', async () => {
    const element = mount(
      '<fx-sprite><img src="/served/gone.png" alt="Gone"></fx-sprite>',
    ).firstChild;
    expect((await nextEvent(element, 'fx-error')).detail.message).to.match(
      /gone\.png" did not load \(404\)/,
    );
    expect(canvasOf(element)).to.equal(null);
  });
});

it('white art with soft edges has no dark rim, enlarged or reduced', async () => {
  const { url } = picture(40, 40, (x, y) =>
    Array(4).fill(Math.min(1, Math.max(0, 3 - Math.hypot(x - 20, y - 20) / 6))),
  );
  for (const width of [7, 33, 130]) {
    const { data } = await draw({ src: url, width });
    expect(Math.max(...data.map((value, i) => data[i | 3] - value)) * 255).to.be.at.most(1.01);
  }
});
