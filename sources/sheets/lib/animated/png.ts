// https://www.w3.org/TR/png-3/#animation-information
import { refuse } from '../checks.js';
import { type Animation, checkFrameCount, decodeStill, type Patch } from './animation.js';
import { bigEndian, Bytes } from './bytes.js';

const SIGNATURE_LENGTH = 8;
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;
const IMAGE_DATA = ['IDAT', 'fdAT'];
const DISPOSALS = ['keep', 'clear', 'restore'] as const;
/** The chunks that say what every frame's pixels mean. */
const SHARED = ['PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'iCCP', 'cICP', 'sBIT'];

interface Chunk {
  type: string;
  body: Bytes;
}

interface StoredChunk extends Chunk {
  /** From its type to its checksum. */
  stored: Bytes;
}

/** A chunk within which the file ends has only its type. */
function* chunksOf(file: Bytes): Generator<StoredChunk | { type: string; body?: undefined }> {
  let at = SIGNATURE_LENGTH;
  while (at + 8 <= file.length) {
    const type = file.text(at + 4, 4);
    const length = file.bigEndian(at, 4);
    const end = at + length + CHUNK_OVERHEAD;
    if (end > file.length) yield { type };
    else yield { type, body: file.part(at + 8, length), stored: file.part(at + 4, length + 8) };
    if (type === 'IEND') return;
    at = end;
  }
}

function crcOfByte(byte: number): number {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  return crc;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => crcOfByte(byte));

function checksum(...parts: Uint8Array[]): number {
  let crc = -1;
  for (const bytes of parts) {
    for (const byte of bytes) crc = CRC_TABLE[(crc ^ byte) & 0xff] ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}

function writeChunk({ type, body }: Chunk): BlobPart[] {
  const name = new TextEncoder().encode(type);
  return [bigEndian(body.length, 4), name, body.data, bigEndian(checksum(name, body.data), 4)];
}

/** A still gets new checksums, under which Firefox 153 would show damaged data as a blank frame. */
function asImageData({ type, body, stored }: StoredChunk): Chunk {
  const length = body.length + 4;
  if (checksum(stored.part(0, length).data) !== stored.bigEndian(length, 4))
    refuse('it is damaged');
  // An fdAT chunk starts with its sequence number.
  return { type: 'IDAT', body: type === 'fdAT' ? body.part(4) : body };
}

/** `control` is the frame's fcTL chunk, and `chunks` are those that its still image needs. */
function patchOf(file: Bytes, header: Bytes, control: Bytes, chunks: () => Chunk[]): Patch {
  const still = (): BlobPart[] => {
    const resized = Uint8Array.of(...control.part(4, 8).data, ...header.part(8, 5).data);
    const all = [
      { type: 'IHDR', body: new Bytes(resized) },
      ...chunks(),
      { type: 'IEND', body: file.part(0, 0) },
    ];
    return [file.part(0, SIGNATURE_LENGTH).data, ...all.flatMap(writeChunk)];
  };
  return {
    width: control.bigEndian(4, 4),
    height: control.bigEndian(8, 4),
    x: control.bigEndian(12, 4),
    y: control.bigEndian(16, 4),
    // A fraction of a second, in hundredths where the denominator is 0.
    duration: (control.bigEndian(20, 2) * 1000) / (control.bigEndian(22, 2) || 100),
    disposal: DISPOSALS[control.byte(24)] ?? 'keep',
    replaces: control.byte(25) === 0,
    decode: () => decodeStill('image/png', still()),
  };
}

export function readPng(file: Bytes): Animation | undefined {
  const header = file.part(SIGNATURE_LENGTH + 8, 13);
  const shared = new Map<string, Chunk>();
  const patches: Patch[] = [];
  let animationControl: Bytes | undefined;
  // Image data before the first fcTL is for viewers that know no animation, and no frame takes it.
  let data: StoredChunk[] = [];
  let lastChunk: Partial<Chunk> = {};

  for (const chunk of chunksOf(file)) {
    lastChunk = chunk;
    if (!chunk.body) break;
    const { type, body } = chunk;
    if (SHARED.includes(type)) {
      shared.set(type, chunk);
    } else if (type === 'acTL') {
      animationControl = body;
    } else if (type === 'fcTL') {
      const own: StoredChunk[] = [];
      const chunks = (): Chunk[] => [...shared.values(), ...own.map(asImageData)];
      checkFrameCount(patches.push(patchOf(file, header, body, chunks)));
      data = own;
    } else if (type === 'fdAT') {
      data.push(chunk);
    } else if (type === 'IDAT') {
      if (!animationControl) return undefined;
      data.push(chunk);
    }
  }
  // A file that is cut off keeps its whole frames.
  const endsInData = !lastChunk.body && IMAGE_DATA.includes(lastChunk.type!);
  if (endsInData || !data.length) patches.pop();
  const plays = animationControl?.bigEndian(4, 4) || undefined;
  return { width: header.bigEndian(0, 4), height: header.bigEndian(4, 4), patches, plays };
}
