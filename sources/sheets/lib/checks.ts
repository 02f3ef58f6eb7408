import { MAX_FRAMES } from '../../sheet-format.js';
import type { Frame, Insets } from '../../sheet.js';

/** The cause may quote the file, so it is kept short. */
export function refuse(cause: string, cure = 'Export it again.'): never {
  throw new Error(
    `${cause.length > 240 ? `${cause.slice(0, 120)}…${cause.slice(-120)}` : cause}. ${cure}`,
  );
}

export function checkCount(frames: number): void {
  if (frames > MAX_FRAMES) refuse('it has over 100,000 frames', 'Split it.');
}

/** The items, if they are as many as a sheet may have frames. */
export function counted<T>(frames: T[]): T[] {
  checkCount(frames.length);
  return frames.length ? frames : refuse('it has no frames');
}

export function refusePolygons(): never {
  refuse('it is packed as polygons, which overlap', 'Export it with rectangles.');
}

/** NaN for anything but a number or its text. */
export function number(value: unknown): number {
  return typeof value === 'number' || (typeof value === 'string' && value.trim()) ? +value : NaN;
}

export function isTrue(value: unknown): boolean {
  return /^\s*(true|yes|1)\s*$/i.test(String(value));
}

/** The frame, once its numbers are known to make sense. */
export function checked(frame: Frame): Frame {
  const { name, x, y, width, height, left, top, fullWidth, fullHeight, slice = [] } = frame;
  if (name.includes('\ufffd')) refuse(`the name "${name}" is not UTF-8`, 'Save the file as UTF-8.');
  if (
    ![x, y, width, height, fullWidth, fullHeight, Math.abs(left + top), ...slice].every(
      (value) => value >= 0 && value < 2 ** 31,
    )
  ) {
    refuse(`frame "${name}" has a missing or bad position, size or border`);
  }
  // Packers list an empty picture with no size at all.
  frame.fullWidth ||= width || 1;
  frame.fullHeight ||= height || 1;
  return frame;
}

/** The insets that leave this centre in a picture of this size. */
export function insetsAround([x, y, w, h]: number[], width: number, height: number): Insets {
  return [y, width - x - w, height - y - h, x].map((inset) =>
    Math.max(inset, 0),
  ) as unknown as Insets;
}
