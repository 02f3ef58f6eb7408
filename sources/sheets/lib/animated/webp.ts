// https://developers.google.com/speed/webp/docs/riff_container
import { type Animation, checkFrameCount, decodeStill, type Patch } from './animation.js';
import { type Bytes, littleEndian } from './bytes.js';

const FILE_HEADER_LENGTH = 12;
const CHUNK_HEADER_LENGTH = 8;
const FRAME_HEADER_LENGTH = 16;

// The flags of a VP8X chunk.
const IS_ANIMATED = 0x02;
const HAS_ALPHA = 0x10;
const HAS_PROFILE = 0x20;
// The flags of an ANMF chunk.
const DISPOSE = 0x01;
const DO_NOT_BLEND = 0x02;

/** Each with its header and its padding. A file that is cut off keeps its whole chunks. */
function* chunksOf(file: Bytes): Generator<Bytes> {
  const chunks = file.part(
    FILE_HEADER_LENGTH,
    Math.min(file.littleEndian(4, 4) + CHUNK_HEADER_LENGTH, file.length) - FILE_HEADER_LENGTH,
  );
  let at = 0;
  while (at + CHUNK_HEADER_LENGTH <= chunks.length) {
    const size = chunks.littleEndian(at + 4, 4);
    const length = CHUNK_HEADER_LENGTH + size + (size % 2);
    if (at + length > chunks.length) return;
    yield chunks.part(at, length);
    at += length;
  }
}

function stillOf(frame: Bytes, profile?: Bytes): BlobPart[] {
  const flags = HAS_ALPHA | (profile ? HAS_PROFILE : 0);
  const size = frame.part(6, 6).data;
  const content = new Blob([
    'WEBPVP8X',
    littleEndian(10, 4),
    littleEndian(flags, 4),
    size,
    profile?.data ?? '',
    frame.part(FRAME_HEADER_LENGTH).data,
  ]);
  return ['RIFF', littleEndian(content.size, 4), content];
}

function patchOf(frame: Bytes, profile?: Bytes): Patch {
  const flags = frame.byte(15);
  return {
    x: frame.littleEndian(0, 3) * 2,
    y: frame.littleEndian(3, 3) * 2,
    width: frame.littleEndian(6, 3) + 1,
    height: frame.littleEndian(9, 3) + 1,
    duration: frame.littleEndian(12, 3),
    replaces: Boolean(flags & DO_NOT_BLEND),
    disposal: flags & DISPOSE ? 'clear' : 'keep',
    decode: () => decodeStill('image/webp', stillOf(frame, profile)),
  };
}

export function readWebp(file: Bytes): Animation | undefined {
  if (file.text(FILE_HEADER_LENGTH, 4) !== 'VP8X') return undefined;
  const header = file.part(FILE_HEADER_LENGTH + CHUNK_HEADER_LENGTH, 10);
  if (!(header.byte(0) & IS_ANIMATED)) return undefined;

  const patches: Patch[] = [];
  let plays: number | undefined;
  let profile: Bytes | undefined;
  for (const chunk of chunksOf(file)) {
    const type = chunk.text(0, 4);
    const body = chunk.part(CHUNK_HEADER_LENGTH);
    if (type === 'ICCP') profile = chunk;
    if (type === 'ANIM') plays = body.littleEndian(4, 2) || undefined;
    if (type === 'ANMF') checkFrameCount(patches.push(patchOf(body, profile)));
  }
  const [width, height] = [header.littleEndian(4, 3) + 1, header.littleEndian(7, 3) + 1];
  return { width, height, patches, plays };
}
