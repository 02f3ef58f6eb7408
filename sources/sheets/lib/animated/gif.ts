// https://www.w3.org/Graphics/GIF/spec-gif89a.txt
import { type Animation, checkFrameCount, decodeStill, type Patch } from './animation.js';
import { type Bytes, littleEndian } from './bytes.js';

const EXTENSION = 0x21;
const IMAGE = 0x2c;
const TRAILER = 0x3b;
const GRAPHIC_CONTROL = 0xf9;
const APPLICATION = 0xff;

const HEADER_LENGTH = 13;
const DESCRIPTOR_LENGTH = 10;
const LOOP_APPLICATIONS = ['NETSCAPE2.0', 'ANIMEXTS1.0'];
/** By their number. Some encoders write 4 for 3, and browsers accept it. */
const DISPOSALS = ['keep', 'keep', 'clear', 'restore', 'restore'] as const;

function paletteLength(flags: number): number {
  return flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0;
}

/**
 * The extension or image that starts at `start`, unless the file ends within it. Each ends in
 * sub-blocks, up to one of size 0.
 */
function blockAt(file: Bytes, start: number): Bytes | undefined {
  const { data } = file;
  const isImage = data[start] === IMAGE;
  if (!isImage && data[start] !== EXTENSION) return undefined;
  let at = start + (isImage ? DESCRIPTOR_LENGTH + paletteLength(data[start + 9]) + 1 : 2);
  while (data[at]) at += data[at] + 1;
  return at < file.length ? file.part(start, at + 1 - start) : undefined;
}

/** The count is of repeats after the first play, and 0 is for ever. */
function playsOf(application: Bytes): number | undefined {
  const repeats = application.littleEndian(16, 2);
  return repeats ? repeats + 1 : undefined;
}

function isLoopCount(block: Bytes): boolean {
  const named = block.byte(1) === APPLICATION && LOOP_APPLICATIONS.includes(block.text(3, 11));
  return named && block.data[15] === 1;
}

function patchOf(header: Bytes, image: Bytes, control?: Bytes): Patch {
  const size = image.part(5, 4).data;
  const still = (): BlobPart[] => [
    'GIF89a',
    size,
    header.part(10).data,
    control?.data ?? '',
    Uint8Array.of(IMAGE),
    littleEndian(0, 4),
    image.part(5).data,
    Uint8Array.of(TRAILER),
  ];
  return {
    x: image.littleEndian(1, 2),
    y: image.littleEndian(3, 2),
    width: image.littleEndian(5, 2),
    height: image.littleEndian(7, 2),
    duration: control ? control.littleEndian(4, 2) * 10 : 0,
    replaces: false,
    disposal: DISPOSALS[control ? (control.byte(3) >> 2) & 7 : 0] ?? 'keep',
    decode: () => decodeStill('image/gif', still()),
  };
}

export function readGif(file: Bytes): Animation {
  const header = file.part(0, HEADER_LENGTH + paletteLength(file.byte(10)));
  const patches: Patch[] = [];
  let plays: number | undefined = 1;
  let control: Bytes | undefined;

  // As in browsers, an unknown byte ends the file, and one that is cut off keeps its whole frames.
  let at = header.length;
  for (let block = blockAt(file, at); block; block = blockAt(file, at)) {
    at += block.length;
    if (block.byte(0) === IMAGE) {
      checkFrameCount(patches.push(patchOf(header, block, control)));
      control = undefined;
    } else if (block.byte(1) === GRAPHIC_CONTROL) {
      control = block;
    } else if (isLoopCount(block)) {
      plays = playsOf(block);
    }
  }

  // Browsers enlarge a screen that is too small for its first frame.
  const { x = 0, y = 0, width = 0, height = 0 } = patches[0] ?? {};
  return {
    width: Math.max(header.littleEndian(6, 2), x + width),
    height: Math.max(header.littleEndian(8, 2), y + height),
    patches,
    plays,
  };
}
