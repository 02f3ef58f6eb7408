// Whether a picture survives the way from a canvas to a still image in this browser.
import { toBmp } from './bmp.js';

const SIDE = 16;

/** Opaque but for its first pixel, and different under any flip or swap of channels. */
function testPattern(): ImageData {
  const pattern = new ImageData(SIDE, SIDE);
  for (let i = 4; i < pattern.data.length; i++)
    pattern.data[i] = i % 4 === 3 ? 255 : (i * 37) % 251;
  return pattern;
}

function showsPattern(paint: (context: OffscreenCanvasRenderingContext2D) => void): boolean {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d')!;
  paint(context);
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  return testPattern().data.every((byte, i) => byte === data[i]);
}

/** Browsers that resist fingerprinting add noise to what is read from a canvas, or blank it. */
export function readsBackFaithfully(): boolean {
  return showsPattern((context) => context.putImageData(testPattern(), 0, 0));
}

async function decodesPattern(): Promise<boolean> {
  const image = await createImageBitmap(toBmp(testPattern()));
  return showsPattern((context) => context.drawImage(image, 0, 0));
}

let decodes: Promise<boolean> | undefined;

/** No standard says how a BMP's alpha, channel masks and row order are read. */
export function decodesBmpFaithfully(): Promise<boolean> {
  decodes ??= decodesPattern().catch(() => false);
  return decodes;
}
