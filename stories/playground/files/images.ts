import type { OwnFile } from '../model/look.js';
import { objectUrl } from './urls.js';

/** The largest side that the library draws. */
export const MAX_SIDE = 8192;
const PIXEL_ART = { pixels: 512 * 512, colors: 64 };

export function isImage({ type }: OwnFile): boolean {
  return type.startsWith('image/');
}

/** It learns the size from the file's header, and so refuses a huge image before it is decoded. */
export async function openImage(file: OwnFile): Promise<HTMLImageElement> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () =>
      reject(new Error('this browser cannot read it as an image. Export it again, as a PNG.'));
    image.src = objectUrl(file);
  });
  const { naturalWidth: width, naturalHeight: height } = image;
  if (Math.max(width, height) > MAX_SIDE) {
    throw new Error(`it is ${width} × ${height} pixels. The most is 8,192 a side.`);
  }
  return image;
}

/** A guess: small, with few colours and hard edges. */
export async function isPixelArt(file: OwnFile): Promise<boolean> {
  const image = await openImage(file);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (file.type.includes('svg') || width * height > PIXEL_ART.pixels) return false;
  const context = new OffscreenCanvas(width, height).getContext('2d')!;
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const hasSoftEdge = data.some((byte, i) => i % 4 === 3 && byte > 0 && byte < 255);
  return !hasSoftEdge && new Set(new Uint32Array(data.buffer)).size <= PIXEL_ART.colors;
}
