import type { Job, Size } from './capture.js';

/** Frames that follow each other at one pace. */
export interface Film {
  frames: readonly OffscreenCanvas[];
  /** Of each frame, in milliseconds. */
  duration: number;
}

/** The size that holds every frame. Those of a sheet's animation can differ. */
export function cellOf({ frames }: Film): Size {
  return {
    width: Math.max(...frames.map(({ width }) => width)),
    height: Math.max(...frames.map(({ height }) => height)),
  };
}

/** Counts a frame, and gives the page a turn to paint the progress and to hear a cancel. */
export async function nextFrame(job: Job): Promise<void> {
  job.advance();
  await new Promise((resolve) => setTimeout(resolve));
  job.signal.throwIfAborted();
}
