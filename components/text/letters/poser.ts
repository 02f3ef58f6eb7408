import type { Rect } from '../../../chain/picture.js';
import { IDENTITY } from '../../../renderer/plan/layers-geometry.js';
import type { Matrix } from '../../../sources/layer.js';
import type { ContentGrid } from '../../content/content-source.js';
import type { Arrival } from './arrivals/arrival.js';
import type { Tie } from './piece.js';
import { marginOf, matrixOf, Pose } from './pose.js';
import type { Reveal } from './reveal.js';
import type { Letter } from './script.js';

/** What the letters of one text follow. */
export interface Direction {
  /** Every letter shows, in its own place. */
  readonly isAtRest: boolean;
  /** Absent where the text is not typed out. */
  readonly reveal?: Reveal;
  /** The element's clock in the frame that is being drawn, in milliseconds. */
  timeAt(now: number): number;
}

/** Poses the letters of one drawing. */
export class Poser {
  constructor(
    private readonly direction: Direction,
    private readonly arrival: Arrival,
    readonly grid?: ContentGrid,
  ) {}

  get isAtRest(): boolean {
    return this.direction.isAtRest;
  }

  timeAt(now: number): number {
    return this.direction.timeAt(now);
  }

  /** Nothing for a letter that has not come. */
  poseOf(letter: Letter, time: number): Pose | undefined {
    const progress = this.direction.reveal?.progressOf(letter, time) ?? 1;
    if (progress < 0) return undefined;
    const pose = new Pose();
    for (const motion of letter.motions) motion.move(pose, letter.index, time);
    if (progress < 1) this.arrival.move(pose, progress);
    return pose;
  }

  matrixOf({ anchor }: Tie, pose: Pose): Matrix {
    return anchor ? matrixOf(pose, anchor, { snap: !!this.grid }) : IDENTITY;
  }

  /** How many pixels past its `bounds` something can get. */
  marginOf({ letter, anchor }: Tie, bounds: Rect): number {
    const reaches = [this.arrival, ...letter.motions].map(({ reach }) => reach);
    return anchor ? marginOf(reaches, anchor, bounds) : 0;
  }
}
