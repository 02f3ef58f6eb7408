import type { Frame } from '../../../sheet.js';
import { checked, insetsAround, number } from '../checks.js';
import { list, rect, type Rect } from '../json.js';
import type { Timeline } from './timelines.js';

/** A slice's shape from the position `frame` on. `center` is relative to `bounds`. */
interface Key {
  frame?: unknown;
  bounds?: Rect;
  center?: Rect;
}

export interface SliceJson {
  name?: unknown;
  keys?: Key[];
}

/** The first index at which rising values reach `value`, or their count. */
function firstReaching(values: readonly number[], value: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] >= value) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Where a slice meets the trimmed picture, along one axis. */
function overlap(
  start: number,
  size: number,
  trimStart: number,
  trimSize: number,
): { skipped: number; length: number; margin: number } {
  const skipped = Math.min(Math.max(start - trimStart, 0), trimSize);
  const end = Math.min(start + size - trimStart, trimSize);
  return { skipped, length: Math.max(end - skipped, 0), margin: Math.max(trimStart - start, 0) };
}

/** The part of a frame that a slice bounds. */
function cut(frame: Frame, name: string, { bounds, center }: Key): Frame {
  const [x, y, fullWidth, fullHeight] = rect(bounds);
  const across = overlap(x, fullWidth, frame.left, frame.width);
  const down = overlap(y, fullHeight, frame.top, frame.height);
  return checked({
    ...frame,
    name,
    x: frame.x + across.skipped,
    y: frame.y + down.skipped,
    width: across.length,
    height: down.length,
    left: across.margin,
    top: down.margin,
    fullWidth,
    fullHeight,
    slice: center ? insetsAround(rect(center), fullWidth, fullHeight) : undefined,
  });
}

/** Each slice as a frame, cut from the first frame that has it. */
export function slicesAsFrames(slices: SliceJson[], timeline: Timeline): Map<string, Frame> {
  const cuts = new Map<string, Frame>();
  for (const slice of slices) {
    const name = String(slice.name);
    const [key] = list(slice.keys);
    const frame = timeline.frames[firstReaching(timeline.positions, number(key?.frame))];
    if (frame && !cuts.has(name)) cuts.set(name, cut(frame, name, key));
  }
  return cuts;
}

/** The first nine-patch slice also gives the whole frames their insets. */
export function applyNinePatch(slices: SliceJson[], timelines: readonly Timeline[]): void {
  const keys = slices.map((slice) => list(slice.keys)).find(([first]) => first?.center);
  if (!keys) return;
  keys.sort((a, b) => number(a.frame) - number(b.frame));
  const starts = keys.map((key) => number(key.frame));

  for (const { frames, positions } of timelines) {
    for (const [i, frame] of frames.entries()) {
      const key = keys[firstReaching(starts, positions[i] + 1) - 1];
      if (!key?.center) continue;
      const [left, top] = rect(key.bounds);
      const [x, y, width, height] = rect(key.center);
      const center = [left + x, top + y, width, height];
      frame.slice = insetsAround(center, frame.fullWidth, frame.fullHeight);
      checked(frame);
    }
  }
}
