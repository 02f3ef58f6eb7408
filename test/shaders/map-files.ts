import { encode } from 'fast-png';

const HEADER_LENGTH = 33;
/** A `gAMA` chunk that says 1.0, with its checksum. Shown as colour, 128 becomes 188. */
const LINEAR_GAMMA = Uint8Array.fromHex('0000000467414d41000186a031e8965f');

/** A PNG data URL that holds exactly these bytes, with straight alpha. Its tag says linear light. */
export function linearMap(
  width: number,
  height: number,
  texel: (x: number, y: number) => number[],
  { isTagged = true } = {},
) {
  const texels = Array.from({ length: width * height }, (_, i) =>
    texel(i % width, Math.floor(i / width)),
  );
  const png = encode({ width, height, data: Uint8Array.from(texels.flat()) });
  const file = [
    ...png.slice(0, HEADER_LENGTH),
    ...(isTagged ? LINEAR_GAMMA : []),
    ...png.slice(HEADER_LENGTH),
  ];
  return `data:image/png;base64,${Uint8Array.from(file).toBase64()}`;
}
