// Differs by browser: each uploads these at another size.
import { expect } from 'chai';
import { bake } from '../../entries/index.js';
import { serve } from '../support/files.js';
import { drawn, mount, nextEvent, sprite, until } from '../support/page.js';
import { bytesAt, fromFunction, read, readPng } from '../support/pixels.js';
import { jpegShownAt, videoShownAt } from '../support/scaled-media.js';

/** Black, red, green and yellow. */
const quarters = fromFunction(48, 48, (x, y) => [x < 24 ? 0 : 1, y < 24 ? 0 : 1, 0, 1]);

/** Looks near the middle and near the corners of each quarter. */
function expectQuarters(pixels, width: number, height: number) {
  expect([pixels.width, pixels.height]).to.eql([width, height]);
  const places = [0.05, 0.43, 0.55, 0.95];
  const seen = places.flatMap((v) =>
    places.map((u) =>
      bytesAt(pixels, Math.floor(u * width), Math.floor(v * height)).map((byte) => byte >> 7),
    ),
  );
  expect(seen).to.eql(places.flatMap((v) => places.map((u) => [+(u > 0.5), +(v > 0.5), 0, 1])));
}

describe('a JPEG with an EXIF density shows as in <img>', () => {
  for (const [width, height] of [
    [24, 24],
    [96, 48],
  ]) {
    it(`at ${width} × ${height}`, async () => {
      const src = await serve('photo.jpg', await jpegShownAt(quarters, width, height));
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const size = [image.naturalWidth, image.naturalHeight] as const;
      for (const more of [{}, { pixelated: '' }, { slice: 4 }]) {
        expectQuarters(await drawn(sprite({ src, ...more })), ...size);
      }
      expectQuarters(await readPng(await bake(src, '')), ...size);
    });
  }
});

it('a video whose pixels are not square shows as in <video>', async () => {
  const file = videoShownAt(64, 48);
  const video = mount('<video muted preload=auto></video>').firstChild as HTMLVideoElement;
  video.src = URL.createObjectURL(file);
  await nextEvent(video, 'loadeddata');
  // On a busy machine, the frame can be drawn only a little later.
  await until(() => bytesAt(read(video, 64, 48), 0, 0)[3]);
  expectQuarters(await readPng(await bake(video, '')), 64, 48);
  const element = sprite({});
  element.append(video);
  expectQuarters(await drawn(element), 64, 48);
});
