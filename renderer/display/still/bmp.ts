// BMP is the one image format with alpha that browsers read and that takes no encoding.

const FILE_HEADER_BYTES = 14;
/** BITMAPV4HEADER, the first with both an alpha mask and a colour space. */
const INFO_HEADER_BYTES = 108;
const BI_BITFIELDS = 3;
/**
 * No colour management. Firefox 153 converts an sRGB image to the screen's profile, but not a canvas,
 * and takes a header without a colour space for sRGB.
 */
const LCS_DEVICE_RGB = 1;
/** Red, green, blue and alpha, in the byte order of `ImageData`. */
const CHANNEL_MASKS = [0x000000ff, 0x0000ff00, 0x00ff0000, 0xff000000];

/** The pixels as they are, behind a header. */
export function toBmp({ width, height, data }: ImageData): Blob {
  const pixelsOffset = FILE_HEADER_BYTES + INFO_HEADER_BYTES;
  const header = new DataView(new ArrayBuffer(pixelsOffset));
  const put = (offset: number, value: number): void => header.setInt32(offset, value, true);
  header.setUint16(0, 0x424d); // "BM"
  put(2, pixelsOffset + data.length);
  put(10, pixelsOffset);
  put(14, INFO_HEADER_BYTES);
  put(18, width);
  put(22, -height); // The top row comes first.
  put(26, 1 | (32 << 16)); // One plane, of 32 bits a pixel.
  put(30, BI_BITFIELDS);
  put(34, data.length);
  CHANNEL_MASKS.forEach((mask, channel) => put(54 + 4 * channel, mask));
  put(70, LCS_DEVICE_RGB);
  return new Blob([header, data], { type: 'image/bmp' });
}
