// Differs by browser: each has its own decoders, and premultiplies in its own way.
import { expect } from 'chai';
import { encode } from 'fast-png';
import '../../entries/index.js';
import { skip } from '../support/browser.js';
import { serve } from '../support/files.js';
import { draw, drawn, sprite } from '../support/page.js';
import {
  bytesAt,
  expectPixels,
  fromFunction,
  opaque,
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
