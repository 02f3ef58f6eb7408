import { decode } from 'fast-png';
import gifenc from 'gifenc';

const { applyPalette, GIFEncoder, quantize } = gifenc;

/** The square cells of an RGBA strip as a GIF that loops, with these durations in milliseconds. */
export function stripToGif(png, durations) {
  const { data, width, height: side } = decode(png);
  const palette = quantize(new Uint8Array(data), 64, { format: 'rgba4444', oneBitAlpha: true });
  const indices = applyPalette(new Uint8Array(data), palette, 'rgba4444');
  const transparentIndex = palette.findIndex(([, , , alpha]) => !alpha);

  const gif = GIFEncoder();
  for (const [cell, delay] of durations.entries()) {
    const pixelAt = (_, i) => indices[Math.floor(i / side) * width + cell * side + (i % side)];
    const pixels = Uint8Array.from({ length: side * side }, pixelAt);
    gif.writeFrame(pixels, side, side, { palette, delay, transparent: true, transparentIndex });
  }
  gif.finish();
  return gif.bytes();
}
