const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
const ascii = (text: string) => [...text].map((char) => char.charCodeAt(0));
const u16 = (value: number) => [value >> 8, value & 255];
const u32 = (value: number) => [...u16(value >>> 16), ...u16(value & 0xffff)];

async function inserted(file: Blob, at: number, bytes: number[]) {
  const old = await bytesOf(file);
  return new Blob([old.slice(0, at), Uint8Array.from(bytes), old.slice(at)], { type: file.type });
}

function crc(bytes: number[]) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum;
}

/** Adds a gAMA chunk after a PNG's header. */
export function withGamma(png: Blob, gamma: number) {
  const chunk = [...ascii('gAMA'), ...u32(gamma * 100_000)];
  return inserted(png, 33, [...u32(4), ...chunk, ...u32(crc(chunk))]);
}

const withSegment = (jpeg: Blob, marker: number, body: number[]) =>
  inserted(jpeg, 2, [0xff, marker, ...u16(body.length + 2), ...body]);

export function withOrientation(jpeg: Blob, orientation: number) {
  return withSegment(jpeg, 0xe1, [
    ...ascii('Exif\0\0MM\0*'),
    ...u32(8),
    ...u16(1),
    ...u16(0x112),
    ...u16(3),
    ...u32(1),
    ...u16(orientation),
    0,
    0,
    ...u32(0),
  ]);
}

/** Adds an ICC profile in which red is sRGB's green, and green its red. */
export function withSwappedPrimaries(jpeg: Blob) {
  const fixed = (...values: number[]) => values.flatMap((value) => u32(Math.round(value * 65536)));
  const xyz = (...values: number[]) => [...ascii('XYZ \0\0\0\0'), ...fixed(...values)];
  const curve = [...ascii('curv\0\0\0\0'), ...u32(1), ...u16(563), 0, 0];
  const white = [0.9642, 1, 0.8249];
  const tags = Object.entries({
    rXYZ: xyz(0.3851, 0.7169, 0.0971),
    gXYZ: xyz(0.4361, 0.2225, 0.0139),
    bXYZ: xyz(0.1431, 0.0606, 0.7141),
    wtpt: xyz(...white),
    rTRC: curve,
    gTRC: curve,
    bTRC: curve,
  });
  let size = 132 + tags.length * 12;
  const table = tags.flatMap(([name, body]) => [
    ...ascii(name),
    ...u32((size += body.length) - body.length),
    ...u32(body.length),
  ]);
  const zeros = (count: number) => Array(count).fill(0);
  const header = [
    ...u32(size),
    ...zeros(4),
    2,
    0x10,
    0,
    0,
    ...ascii('mntrRGB XYZ '),
    ...zeros(12),
    ...ascii('acsp'),
    ...zeros(28),
    ...fixed(...white),
    ...zeros(48),
  ];
  return withSegment(jpeg, 0xe2, [
    ...ascii('ICC_PROFILE\0'),
    1,
    1,
    ...header,
    ...u32(tags.length),
    ...table,
    ...tags.flatMap(([, body]) => body),
  ]);
}

/** A gradient from red to blue, 16 × 8. No browser writes AVIF. */
export const AVIF =
  'data:image/avif;base64,AAAAIGZ0eXBhdmlmAAAAAGF2aWZtaWYxbWlhZk1BMUEAAAD5bWV0YQAAAAAAAAAvaGRscgAAAAAAAAAAcGljdAAAAAAAAAAAAAAAAFBpY3R1cmVIYW5kbGVyAAAAAA5waXRtAAAAAAABAAAAHmlsb2MAAAAARAAAAQABAAAAAQAAASEAAAAqAAAAKGlpbmYAAAAAAAEAAAAaaW5mZQIAAAAAAQAAYXYwMUNvbG9yAAAAAGppcHJwAAAAS2lwY28AAAAUaXNwZQAAAAAAAAAQAAAACAAAABBwaXhpAAAAAAMICAgAAAAMYXYxQ4EgAAAAAAATY29scm5jbHgAAgACAACAAAAAF2lwbWEAAAAAAAAAAQABBAECgwQAAAAybWRhdAoIOAy/toCGgBAyHhgAAABQAAAAAMNeyXbUhcXsr//9z372AYsZN/Qcfw==';
