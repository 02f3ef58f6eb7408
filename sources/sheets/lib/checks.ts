import { MAX_FRAMES } from '../../sheet-format.js';
import type { Frame, Insets } from '../../sheet.js';

const MAX_QUOTE = 240;
const MAX_COORDINATE = 2 ** 31;

/** Text that quotes a file may be of any length. */
export function shorten(text: string): string {
  if (text.length <= MAX_QUOTE) return text;
  return `${text.slice(0, MAX_QUOTE / 2)}…${text.slice(-MAX_QUOTE / 2)}`;
}

export function refuse(cause: string, cure = 'Export it again.'): never {
  throw new Error(`${shorten(cause)}. ${cure}`);
}

export function checkCount(frames: number): void {
  if (frames > MAX_FRAMES) refuse('it has over 100,000 frames', 'Split it.');
}

/** The items, if they are as many as a sheet may have frames. */
export function counted<T>(frames: T[]): T[] {
  checkCount(frames.length);
  if (!frames.length) refuse('it has no frames');
  return frames;
}

/** NaN for anything but a number or its text. */
export function number(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() ? Number(value) : NaN;
}

export function isTrue(value: unknown): boolean {
  return /^\s*(true|yes|y|1)\s*$/i.test(String(value));
}

export function isFalse(value: unknown): boolean {
  return /^\s*(false|no|n|0)\s*$/i.test(String(value));
}

/** For an axis with no stretch marks, packers write 0 and the full size: all of it stretches. */
function withoutUnmarkedAxes(insets: Insets, width: number, height: number): Insets {
  const [top, right, bottom, left] = insets;
  return [top, !left && right === width ? 0 : right, !top && bottom === height ? 0 : bottom, left];
}

/** The frame, once its numbers are known to make sense. */
export function checked(frame: Frame): Frame {
  const { name, x, y, width, height, left, top, slice } = frame;
  if (name.includes('\ufffd')) refuse(`the name "${name}" is not UTF-8`, 'Save the file as UTF-8.');

  const place = [x, y, Math.abs(left), Math.abs(top)];
  const sizes = [width, height, frame.fullWidth, frame.fullHeight, ...(slice ?? [])];
  if (![...place, ...sizes].every((value) => value >= 0 && value < MAX_COORDINATE)) {
    refuse(`frame "${name}" has a missing or bad position, size or border`);
  }

  // Packers list an empty picture with no size at all.
  frame.fullWidth ||= width || 1;
  frame.fullHeight ||= height || 1;
  frame.slice &&= withoutUnmarkedAxes(frame.slice, frame.fullWidth, frame.fullHeight);
  return frame;
}

/** The insets that leave this centre in a picture of this size. */
export function insetsAround([x, y, w, h]: number[], width: number, height: number): Insets {
  const inset = (value: number): number => Math.max(value, 0);
  return [inset(y), inset(width - x - w), inset(height - y - h), inset(x)];
}
