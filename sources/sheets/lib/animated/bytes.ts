import { refuse } from '../checks.js';

/** A stretch of a file. A read past its end says that the file is cut off. */
export class Bytes {
  constructor(readonly data: Uint8Array<ArrayBuffer>) {}

  get length(): number {
    return this.data.length;
  }

  part(start: number, length = this.length - start): Bytes {
    if (length < 0 || start + length > this.length) refuse('it is cut off or damaged');
    return new Bytes(this.data.subarray(start, start + length));
  }

  /** Shorter where the stretch ends first. */
  text(start: number, length: number): string {
    return String.fromCharCode(...this.data.subarray(start, start + length));
  }

  byte(at: number): number {
    return this.data[at] ?? refuse('it is cut off or damaged');
  }

  bigEndian(start: number, length: number): number {
    return this.part(start, length).data.reduce((value, byte) => value * 256 + byte, 0);
  }

  littleEndian(start: number, length: number): number {
    return this.part(start, length).data.reduceRight((value, byte) => value * 256 + byte, 0);
  }
}

export function littleEndian(value: number, length: number): Uint8Array<ArrayBuffer> {
  return Uint8Array.from({ length }, (_, i) => value >>> (i * 8));
}

export function bigEndian(value: number, length: number): Uint8Array<ArrayBuffer> {
  return littleEndian(value, length).reverse();
}
