// EXIF density and a video's pixel aspect ratio give a picture another size than its pixels have.
// WebGL then uploads the one or the other, by browser. Only `drawImage` with a size is always right.
import { isWebKit } from './browser.js';

/** Only a JPEG has a density, and the check costs an image one more decoding. */
const OTHER_IMAGE_TYPE = /^data:image\/(?!jpe?g)|^[^?#]*\.(a?png|gif|webp|avif|bmp|ico)([?#]|$)/i;

function mayBeStretched(source: CanvasImageSource): boolean {
  if ('videoWidth' in source) return true;
  // WebKitGTK 2.50 ignores the density, and crashes on a VideoFrame of an image.
  return 'naturalWidth' in source && !OTHER_IMAGE_TYPE.test(source.src) && !isWebKit();
}

/** Whether an image or a video of this natural size has another number of pixels. */
export function isStretched(source: CanvasImageSource, width: number, height: number): boolean {
  if (!mayBeStretched(source)) return false;
  try {
    const frame = new VideoFrame(source, { timestamp: 0 });
    const stored = frame.visibleRect!;
    frame.close();
    // By area, since a rotation swaps the sides.
    return stored.width * stored.height !== width * height;
  } catch {
    // The source is tainted, or the browser has no WebCodecs.
    return false;
  }
}
