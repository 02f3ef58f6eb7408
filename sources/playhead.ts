import type { Clip, Frame } from './sheet.js';

const DEFAULT_FPS = 12;

/**
 * What a clip shows after `elapsedMs`, and the milliseconds to `wait` until that changes or the clip ends.
 * `fps` and `repeat` override the sheet's.
 */
export function playhead(
  clip: Clip,
  elapsedMs: number,
  fps: number | undefined,
  repeat: number | undefined,
): { frame: Frame; wait: number; ended: boolean } {
  const { frames } = clip;
  const passes = (repeat ?? clip.repeat) || Infinity;
  // Ping-pong passes share their end frames.
  const shared = clip.pingpong && frames[1] ? 1 : 0;
  const period = (frames.length - shared) * (1 + shared);
  const steps = Math.ceil((frames.length - shared) * passes + shared);
  const at = (step: number): Frame => frames[step % period] ?? frames[period - (step % period)];

  // In ticks of 1 / rate ms, whole durations and whole rates both add up exactly.
  const rate = fps ?? DEFAULT_FPS;
  const ticks = (step: number): number => (fps === undefined && at(step).duration! * rate) || 1000;
  // The nudge lets `elapsedMs + wait` reach the next frame, however it was rounded.
  const now = Math.max(elapsedMs * rate, 0);
  const nudged = now + 1e-4;

  let lap = 0;
  for (let step = 0; step < period; step++) lap += ticks(step);
  const laps = Math.floor(nudged / lap);
  let step = laps * period;
  let end = laps * lap + ticks(step);
  // Bounded, as a time too large for a float's precision would never be passed.
  for (let left = period; left-- && end <= nudged;) end += ticks(++step);
  if (step >= steps) return { frame: at(steps - 1), wait: Infinity, ended: true };

  const frame = at(step);
  if (frames.every((other) => other === frame)) end = steps * ticks(0);
  else for (let left = period; left-- && ++step < steps && at(step) === frame;) end += ticks(step);
  return { frame, wait: (end - now) / rate, ended: false };
}
