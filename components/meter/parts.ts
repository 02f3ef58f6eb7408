// Makes a meter's picture of three parts of one image: the full one, the trail and the empty one.
import type { Step } from '../../chain/effect.js';
import type { Picture, Point } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import { clamp } from '../../chain/values.js';
import { union } from '../../renderer/plan/layers-geometry.js';
import type { MixStage, Pixels, Scene, Size } from '../../sources/scene.js';
import { plainPicture } from '../features/lib/plain-picture.js';
import { frameRect } from '../features/lib/points.js';
import type { Direction } from './attributes.js';
import partsGlsl from './parts.glsl';

const PARTS = shader(partsGlsl);

const TOWARD: Record<Direction, Point> = {
  right: [1, 0],
  left: [-1, 0],
  down: [0, 1],
  up: [0, -1],
  clockwise: [0, 0],
};

/** Which of a nine-slice's insets is the cap that moves. */
const LEADING_INSET = { up: 0, right: 1, down: 2, left: 3 };

export interface Parts {
  direction: Direction;
  /** Where the full part ends and where the trail does, from 0 to 1. */
  filled: number;
  trail: number;
  trailSteps: readonly Step[];
  /** Without them, the empty part is not drawn. */
  emptySteps?: readonly Step[];
}

export const axisOf = (direction: Direction): 0 | 1 => (TOWARD[direction][1] ? 1 : 0);

/** A share in whole pixels. A meter looks empty or full only when it is. */
function snapped(share: number, pixels: number): number {
  if (share <= 0 || share >= 1) return share;
  return clamp(Math.round(share * pixels), 1, Math.max(1, pixels - 1)) / pixels;
}

/** A nine-slice at a share of its length, from the end at which the meter starts. */
function resized(stage: MixStage, scene: Scene, direction: Direction, share: number): Picture {
  const axis = axisOf(direction);
  const shorten = ([width, height]: Size): Size =>
    axis ? [width, height * share] : [width * share, height];
  const size = shorten(scene.box.size);
  const [across, down] = shorten(scene.box.pixels).map((length) => Math.round(length) || 1);
  const [x, y] = size.map((length, i) =>
    TOWARD[direction][i] < 0 ? scene.box.size[i] - length : 0,
  );
  const box = { ...scene.box, size, pixels: [across, down] as const };
  return plainPicture(stage, frameRect(scene), { ...scene, box }, [x, y]);
}

/** The share of the meter that its moving end cap takes. Nothing where the picture is cut instead. */
function capOf({ artwork, box }: Scene<Pixels>, direction: Direction): number | undefined {
  if (direction === 'clockwise' || !artwork.slice?.insets.some(Boolean)) return undefined;
  const inset = artwork.slice.insets[LEADING_INSET[direction]];
  return (inset * artwork.scale) / box.size[axisOf(direction)];
}

/** `whole` is the picture of `scene`. */
export function joinParts(
  stage: MixStage,
  scene: Scene<Pixels>,
  whole: Picture,
  parts: Parts,
): Picture {
  const { direction, trailSteps, emptySteps } = parts;
  if (parts.filled >= 1) return whole;
  const length = axisOf(direction) ? stage.frame.height : stage.frame.width;
  const [filled, trail] = [parts.filled, parts.trail].map((share) =>
    direction === 'clockwise' ? share : snapped(share, length),
  );

  const cap = capOf(scene, direction);
  const isResized = cap !== undefined;
  const partUpTo = (share: number): Picture =>
    isResized && share > 0 ? resized(stage, scene, direction, share) : whole;
  const endOf = (share: number): number => (isResized ? Math.ceil(share) : share);

  const hasTrail = trail > filled;
  const full = partUpTo(filled);
  const trailing = hasTrail ? stage.apply(trailSteps, partUpTo(trail)) : whole;
  const empty = emptySteps ? stage.apply(emptySteps, whole) : whole;
  const uniforms = {
    toward: TOWARD[direction],
    hard: scene.pixelated,
    resized: isResized,
    fullEnd: endOf(filled),
    restStart: filled - (cap ?? 0),
    trail: trailing,
    trailEnd: hasTrail ? endOf(trail) : 0,
    empty,
    hasEmpty: !!emptySteps,
  };
  const rect = union(stage.frame, union(trailing, empty));
  return stage.pass(PARTS, uniforms, { from: full, rect, clear: true });
}
