// An animated AVIF is video: its frames depend on one another, so only `ImageDecoder` gives them.
import { refuse } from '../checks.js';
import { type Animation, checkFrameCount, type Patch } from './animation.js';
import type { Bytes } from './bytes.js';

const BOX_HEADER_LENGTH = 8;

/** The content of the first box of a type, if any. ISO/IEC 14496-12, section 4.2. */
function findBox(parent: Bytes | undefined, type: string): Bytes | undefined {
  let at = 0;
  while (parent && at < parent.length) {
    // A size of 1 is followed by one of 64 bits, and 0 means all the rest.
    const listed = parent.bigEndian(at, 4);
    const size = listed === 1 ? parent.bigEndian(at + 8, 8) : listed || parent.length - at;
    const headerLength = listed === 1 ? BOX_HEADER_LENGTH * 2 : BOX_HEADER_LENGTH;
    const content = parent.part(at + headerLength, size - headerLength);
    if (parent.text(at + 4, 4) === type) return content;
    at += size;
  }
}

/** Each frame's milliseconds. `ImageDecoder` would give them only by decoding every frame. */
export function avifDurations(file: Bytes): number[] {
  const media = ['moov', 'trak', 'mdia'].reduce(findBox, file);
  const header = findBox(media, 'mdhd');
  const table = ['minf', 'stbl', 'stts'].reduce(findBox, media);
  if (!header || !table) return [];

  // Version 1 has two dates of 64 bits before it, and version 0 two of 32.
  const ticksPerSecond = header.bigEndian(header.byte(0) ? 20 : 12, 4) || 1;
  const durations: number[] = [];
  for (let run = 0; run < table.bigEndian(4, 4); run++) {
    const count = table.bigEndian(8 + run * 8, 4);
    const ticks = table.bigEndian(12 + run * 8, 4);
    checkFrameCount(durations.length + count);
    durations.push(...Array<number>(count).fill((ticks * 1000) / ticksPerSecond));
  }
  return durations;
}

/** Firefox 153 does not decode a frame again once it is closed, so going back takes a new decoder. */
class FrameReader {
  readonly #init: ImageDecoderInit;
  #decoder?: ImageDecoder;
  #lastIndex = Infinity;

  constructor(file: Bytes) {
    this.#init = { type: 'image/avif', data: file.data, preferAnimation: true };
  }

  /** Known once a frame is decoded. Absent: for ever. */
  get plays(): number | undefined {
    const { repetitionCount } = this.#decoder!.tracks.selectedTrack!;
    return repetitionCount < Infinity ? repetitionCount + 1 : undefined;
  }

  async decode(frameIndex: number): Promise<VideoFrame> {
    if (frameIndex <= this.#lastIndex) {
      this.#decoder?.close();
      this.#decoder = new ImageDecoder(this.#init);
    }
    this.#lastIndex = frameIndex;
    return (await this.#decoder!.decode({ frameIndex })).image;
  }
}

export async function readAvif(file: Bytes): Promise<Animation | undefined> {
  const durations = avifDurations(file);
  if (durations.length < 2) return undefined;
  if (!('ImageDecoder' in globalThis)) {
    refuse(
      'this browser has no ImageDecoder here, which the frames of an AVIF need',
      'Use a GIF, PNG or WebP.',
    );
  }

  const reader = new FrameReader(file);
  const first = await reader.decode(0).catch(() => refuse('this browser cannot decode its frames'));
  const [width, height] = [first.displayWidth, first.displayHeight];
  first.close();

  const patches = durations.map((duration, i): Patch => {
    const whole = { x: 0, y: 0, width, height };
    return { ...whole, duration, replaces: true, disposal: 'keep', decode: () => reader.decode(i) };
  });
  return { width, height, patches, plays: reader.plays };
}
