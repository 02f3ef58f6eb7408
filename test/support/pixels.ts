import { expect } from 'chai';
import { decode, encode } from 'fast-png';

/** Premultiplied RGBA from 0 to 1, top row first. */
export interface Pixels {
  width: number;
  height: number;
  data: Float32Array;
}

export function fromFunction(
  width: number,
  height: number,
  color: (x: number, y: number) => ArrayLike<number>,
): Pixels {
  const data = new Float32Array(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    const pixel = color(i % width, Math.floor(i / width));
    for (let c = 0; c < pixel.length; c++) data[i * 4 + c] = pixel[c];
  }
  return { width, height, data };
}

/** One pixel; transparent outside the picture. */
export function at({ width, height, data }: Pixels, x: number, y: number) {
  if (x < 0 || y < 0 || x >= width || y >= height) return [0, 0, 0, 0];
  const i = (y * width + x) * 4;
  return [data[i], data[i + 1], data[i + 2], data[i + 3]];
}

/** One pixel, in premultiplied bytes. */
export function bytesAt(pixels: Pixels, x: number, y: number) {
  return at(pixels, x, y).map((channel) => Math.round(channel * 255));
}

export function crop(pixels: Pixels, left: number, top: number, width: number, height: number) {
  return fromFunction(width, height, (x, y) => at(pixels, left + x, top + y));
}

/** The pixels of anything that a canvas can draw, at a size. */
export function read(source, width = source.width, height = source.height): Pixels {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
    { willReadFrequently: true },
  );
  context.drawImage(source, 0, 0, width, height);
  return premultiplied(
    width,
    height,
    context.getImageData(0, 0, width, height).data,
    4,
    roundOnReading,
  );
}

// Where Chromium rounds, Firefox and WebKit cut as they premultiply an image, and Firefox also in `getImageData`.
const roundOnUpload = /Chrome/.test(navigator.userAgent)
  ? Math.round
  : (value: number) => Math.floor(value + 1e-6);
const roundOnReading = /Firefox/.test(navigator.userAgent)
  ? (value: number) => Math.max(0, Math.ceil(value - 1e-6))
  : Math.round;

function premultiplied(
  width: number,
  height: number,
  bytes: ArrayLike<number>,
  channels = 4,
  round = Math.round,
): Pixels {
  const data = new Float32Array(width * height * 4);
  for (let i = 0; i < width * height; i++) {
    const alpha = channels === 4 ? bytes[i * 4 + 3] / 255 : 1;
    for (let c = 0; c < 3; c++) data[i * 4 + c] = round(bytes[i * channels + c] * alpha) / 255;
    data[i * 4 + 3] = alpha;
  }
  return { width, height, data };
}

function straight({ data }: Pixels) {
  const bytes = new Uint8ClampedArray(data.length);
  for (let i = 0; i < data.length; i++)
    bytes[i] = 255 * (i % 4 === 3 ? data[i] : data[i] / (data[i | 3] || 1));
  return bytes;
}

// PNGs are read and written without a canvas, where each trip through premultiplied alpha can lose a step.

export async function readPng(blob: Blob) {
  const { width, height, data, channels } = decode(await blob.arrayBuffer());
  return premultiplied(width, height, data, channels);
}

const png = (pixels: Pixels) => encode({ ...pixels, data: straight(pixels) });

export function toCanvas(pixels: Pixels) {
  const { width, height } = pixels;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d').putImageData(new ImageData(straight(pixels), width, height), 0, 0);
  return canvas;
}

export async function toBlob(pixels: Pixels & { url?: string }, type = 'image/png'): Promise<Blob> {
  if (pixels.url && type === 'image/png') return (await fetch(pixels.url)).blob();
  return type === 'image/png'
    ? new Blob([png(pixels)], { type })
    : new Promise((resolve) => toCanvas(pixels).toBlob(resolve, type));
}

/** A PNG data URL, with the pixels that it really holds once rounded to bytes. */
export function picture(
  width: number,
  height: number,
  color: (x: number, y: number) => ArrayLike<number>,
) {
  const pixels = fromFunction(width, height, color);
  return {
    ...premultiplied(width, height, straight(pixels), 4, roundOnUpload),
    url: `data:image/png;base64,${png(pixels).toBase64()}`,
  };
}

export function solid(color: number[], width = 8, height = 8) {
  return picture(width, height, () => color);
}

function pattern(x: number, y: number) {
  return [
    0.5 + 0.5 * Math.sin(x * 0.31 + y * 0.07),
    ((x >> 3) + (y >> 2)) % 2 ? 0.85 : 0.2,
    ((x * 5 + y * 3) % 64) / 63,
  ];
}

/** Colourful, with smooth parts and hard edges, and no symmetry. */
export function opaque(width = 37, height = 29) {
  return picture(width, height, (x, y) => [...pattern(x, y), 1]);
}

/** The same pattern in an oval that fades to transparency. */
export function soft(width = 41, height = 35) {
  return picture(width, height, (x, y) => {
    const alpha = Math.min(
      1,
      Math.max(
        0,
        2.5 * (1 - Math.hypot((x + 0.5) / width - 0.48, (y + 0.5) / height - 0.52) * 2.1),
      ),
    );
    return [...pattern(x, y).map((channel) => channel * alpha), alpha];
  });
}

/** The largest difference in any channel, in 255ths, and where it is. */
export function difference(a: Pixels, b: Pixels, skip?: (x: number, y: number) => boolean) {
  expect([a.width, a.height], 'size').to.eql([b.width, b.height]);
  let worst = { by: 0, x: 0, y: 0 };
  for (let i = 0; i < a.data.length; i++) {
    const by = Math.abs(a.data[i] - b.data[i]) * 255;
    if (by <= worst.by) continue;
    const [x, y] = [(i >> 2) % a.width, Math.floor((i >> 2) / a.width)];
    if (!skip?.(x, y)) worst = { by: Number.isNaN(by) ? Infinity : by, x, y };
  }
  return worst;
}

/** `tolerance` is in 255ths. */
export function expectPixels(
  actual: Pixels,
  expected: Pixels,
  tolerance = 0,
  skip?: (x: number, y: number) => boolean,
) {
  const { by, x, y } = difference(actual, expected, skip);
  expect(
    by,
    `at ${x}, ${y}: ${bytesAt(actual, x, y)} for ${bytesAt(expected, x, y)}`,
  ).to.be.at.most(tolerance + 1e-3);
}
