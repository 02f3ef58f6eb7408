import { refuse } from '../checks.js';

const MAX_FRAMES = 2000;
/** Browsers show a frame of 10 ms or less for 100 ms, and files are made to suit them. */
const TOO_SHORT_MS = 10;
const SLOWED_MS = 100;

/** One frame of an animated image: a picture that is drawn over what the earlier ones left. */
export interface Patch {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Milliseconds, as the file has them. */
  duration: number;
  /** Whether it replaces what lies under it, even with transparent pixels. */
  replaces: boolean;
  /** What becomes of its area before the next is drawn. */
  disposal: 'keep' | 'clear' | 'restore';
  /** The caller closes the result. */
  decode(): Promise<ImageBitmap | VideoFrame>;
}

/** What an animated file lists, before any pixel is decoded. */
export interface Animation {
  width: number;
  height: number;
  patches: Patch[];
  /** Absent: for ever. */
  plays?: number;
}

export function checkFrameCount(count: number): void {
  if (count > MAX_FRAMES) refuse('it has over 2,000 frames', 'Shorten it, or use a <video>.');
}

export function shownDuration({ duration }: Patch): number {
  return duration > TOO_SHORT_MS ? duration : SLOWED_MS;
}

/** Has the browser decode one frame, wrapped as a still image of the same format. */
export async function decodeStill(type: string, parts: BlobPart[]): Promise<ImageBitmap> {
  // Firefox 153 fails on a WebP whose blob is in several parts.
  const whole = await new Blob(parts).arrayBuffer();
  return createImageBitmap(new Blob([whole], { type }));
}
