import type { Clip, Frame } from './sheet.js';

const DEFAULT_FPS = 12;
/** Time is counted in ticks of 1 / fps ms, in which whole durations and whole rates both add up exactly. */
const TICKS_PER_FRAME = 1000;
/** In ticks. It lets `elapsedMs + wait` reach the next frame, however that sum was rounded. */
const NUDGE = 1e-4;

export interface Playhead {
  frame: Frame;
  /** How many frames have gone before, over all passes. */
  step: number;
  /** Milliseconds until the frame changes or the clip ends. */
  wait: number;
  ended: boolean;
}

/** A clip laid out as steps, each of which shows a frame. */
interface Steps {
  /** Over all passes; may be infinite. */
  count: number;
  /** After this many, they repeat. */
  period: number;
  frameAt(step: number): Frame;
  /** The first step of the pass that a step belongs to. */
  passStart(step: number): number;
}

export function stepsOf({ frames, pingpong }: Clip, passes: number): Steps {
  const bounces = pingpong && frames.length > 1;
  // Ping-pong passes share their end frames.
  const shared = bounces ? 1 : 0;
  const perPass = frames.length - shared;
  const period = bounces ? perPass * 2 : perPass;
  return {
    count: Math.ceil(perPass * passes + shared),
    period,
    frameAt: (step) => frames[step % period] ?? frames[period - (step % period)],
    passStart: (step) => (step < frames.length ? 0 : step - ((step - shared) % perPass)),
  };
}

/** The step that shows at a tick, and the tick at which it ends. */
function seek(
  tick: number,
  period: number,
  ticksOf: (step: number) => number,
): { step: number; end: number } {
  let lap = 0;
  for (let step = 0; step < period; step++) lap += ticksOf(step);
  const laps = Math.floor(tick / lap);

  let step = laps * period;
  let end = laps * lap + ticksOf(step);
  // Bounded, as a time too large for a float's precision would never be passed.
  for (let i = 0; i < period && end <= tick; i++) {
    step++;
    end += ticksOf(step);
  }
  return { step, end };
}

/** What a clip shows after `elapsedMs`. `fps` and `repeat` override the sheet's. */
export function playhead(
  clip: Clip,
  elapsedMs: number,
  fps: number | undefined,
  repeat: number | undefined,
): Playhead {
  const { count, period, frameAt } = stepsOf(clip, (repeat ?? clip.repeat) || Infinity);
  const rate = fps ?? DEFAULT_FPS;
  const ticksOf = (step: number): number => {
    const { duration } = frameAt(step);
    return fps === undefined && duration ? duration * rate : TICKS_PER_FRAME;
  };

  const now = Math.max(elapsedMs * rate, 0);
  const { step, end } = seek(now + NUDGE, period, ticksOf);
  if (step >= count)
    return { frame: frameAt(count - 1), step: count - 1, wait: Infinity, ended: true };

  const frame = frameAt(step);
  const until = (tick: number): Playhead => ({
    frame,
    step,
    wait: (tick - now) / rate,
    ended: false,
  });
  if (clip.frames.every((other) => other === frame)) return until(count * ticksOf(0));

  // Further steps of the same frame are no change.
  let change = end;
  for (let i = 1; i <= period && step + i < count && frameAt(step + i) === frame; i++) {
    change += ticksOf(step + i);
  }
  return until(change);
}
