// Files that are shown at another size than their pixels have.
import { toBlob } from './pixels.js';

const big = (value: number, length: number) =>
  Array.from({ length }, (_, i) => (value >>> ((length - 1 - i) * 8)) & 255);
const ascii = (text: string) => [...new TextEncoder().encode(text)];
const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

/** A JPEG whose EXIF data gives it `width` × `height`. See HTML, "Preparing an image for presentation". */
export async function jpegShownAt(pixels, width: number, height: number) {
  const [SHORT, LONG, RATIONAL] = [3, 4, 5];
  const field = (tag, type, value) => [
    ...[big(tag, 2), big(type, 2), big(1, 4)].flat(),
    ...big(type === SHORT ? value << 16 : value, 4),
  ];
  const directory = (...fields) => [...big(fields.length, 2), ...fields.flat(), ...big(0, 4)];
  const [xResolutionAt, yResolutionAt, exifAt] = [62, 70, 78];
  const exif = [
    ...ascii('Exif\0\0MM\0*'),
    ...big(8, 4),
    ...directory(
      field(0x011a, RATIONAL, xResolutionAt),
      field(0x011b, RATIONAL, yResolutionAt),
      field(0x0128, SHORT, 2), // Inches.
      field(0x8769, LONG, exifAt),
    ),
    ...[(72 * pixels.width) / width, 1, (72 * pixels.height) / height, 1].flatMap((n) => big(n, 4)),
    ...directory(field(0xa002, SHORT, width), field(0xa003, SHORT, height)),
  ];
  const jpeg = await bytesOf(await toBlob(pixels, 'image/jpeg'));
  const segment = Uint8Array.of(0xff, 0xe1, ...big(exif.length + 2, 2), ...exif);
  return new Blob([jpeg.subarray(0, 2), segment, jpeg.subarray(2)], { type: 'image/jpeg' });
}

/** A VP8 key frame of 48 × 48 pixels, whose quarters are black, red, green and yellow. */
const QUARTERS_VP8 =
  '0AQAnQEqMAAwAD5lJo9FpCIhGq6sAEAGRKAM9hAD8ANMB+AAEBJqypbBoweWJ8AA/v02m7/Rt//6hL7A8S19rfK3l0z/kQrYH1658gar35dcdd4oEHe/K2AA';

/** A WebM of that frame, with a display size. */
export function videoShownAt(width: number, height: number) {
  const frame = [...atob(QUARTERS_VP8)].map((letter) => letter.charCodeAt(0));
  const element = (id: number, ...content) => {
    const body = content.flat();
    return [
      ...big(id, Math.ceil(id.toString(16).length / 2)),
      ...big(0x10000000 | body.length, 4),
      ...body,
    ];
  };
  const number = (id: number, value: number) => element(id, big(value, 4));
  const sizes = [number(0xb0, 48), number(0xba, 48), number(0x54b0, width), number(0x54ba, height)];
  const track = [
    number(0xd7, 1),
    number(0x73c5, 1),
    number(0x83, 1),
    element(0x86, ascii('V_VP8')),
  ];
  const block = (time: number) => element(0xa3, 0x81, big(time, 2), 0x80, frame);
  const file = [
    element(0x1a45dfa3, element(0x4282, ascii('webm')), number(0x4287, 2), number(0x4285, 2)),
    element(
      0x18538067,
      element(0x1549a966, number(0x2ad7b1, 1e6), element(0x4489, big(0x447a0000, 4))), // 1000.0 ms.
      element(0x1654ae6b, element(0xae, ...track, element(0xe0, ...sizes))),
      element(0x1f43b675, number(0xe7, 0), block(0), block(500)),
    ),
  ];
  return new Blob([Uint8Array.from(file.flat())], { type: 'video/webm' });
}
