// The passes that take layers to one picture. Only entries that make layers hold this code.
import type { Picture, Rect, Uniform } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import type { Layer, Matrix, Painting, RoundedRect } from '../../sources/layer.js';
import type { Box, Layers, LayerStage, NestedScene, Scene } from '../../sources/scene.js';
import { sameRect, view } from './graph.js';
import { hash } from './hash.js';
import clipGlsl from './layers-clip.glsl';
import {
  boundsOf,
  IDENTITY,
  intersection,
  invert,
  isFlat,
  isIdentity,
  multiply,
  scaleOf,
  union,
} from './layers-geometry.js';
import overGlsl from './layers-over.glsl';
import { imagePicture } from './source-picture.js';

/** By how many pictures it lays over each other, less one. */
const OVER = [1, 2, 3, 4].map((count) => shader(`#define _COUNT ${count}\n${overGlsl}`));
const CLIP = shader(clipGlsl);

/** An enlarged painting is painted with up to this many pixels for each of its own. */
const MAX_DETAIL = 4;
const SQUARE_CORNERS = [0, 0, 0, 0, 0, 0, 0, 0];

/** A picture, and how it lies in the frame. */
interface Placed {
  picture: Picture;
  /** From the picture's pixels to the frame's. */
  matrix: Matrix;
  bounds: Rect;
  opacity: number;
  pixelated: boolean;
}

function placed(picture: Picture, matrix = IDENTITY, pixelated = false): Placed {
  return { picture, matrix, bounds: boundsOf(picture, matrix), opacity: 1, pixelated };
}

const boundsOfAll = (parts: Placed[]): Rect => parts.map(({ bounds }) => bounds).reduce(union);
export const isList = (content: Layer['content']): content is readonly Layer[] =>
  Array.isArray(content);
export const isPainting = (content: Layer['content']): content is Painting => 'paint' in content;

const paintingKeys = new WeakMap<Painting, number>();

function keyOf(painting: Painting): number {
  if (!paintingKeys.has(painting)) paintingKeys.set(painting, hash(painting.description));
  return paintingKeys.get(painting)!;
}

function placePainting(stage: LayerStage, painting: Painting, matrix: Matrix, area: Rect): Placed {
  // In powers of two, so that a scale which moves seldom has it painted again.
  const wanted = 2 ** Math.ceil(Math.log2(scaleOf(matrix) * 0.99));
  const detail = Math.min(wanted, MAX_DETAIL, stage.maxSize / Math.max(area.width, area.height));
  const width = Math.max(1, Math.floor(area.width * detail));
  const height = Math.max(1, Math.floor(area.height * detail));
  const upload = {
    key: hash(keyOf(painting), area.x, area.y, area.width, area.height, width, height),
    version: 0,
    width,
    height,
    painted: true,
    pixels: () => painting.paint(area, width, height),
  };
  const [across, down] = [width / area.width, height / area.height];
  const picture = view(upload, { x: area.x * across, y: area.y * down, width, height });
  return placed(picture, multiply(matrix, [1 / across, 0, 0, 1 / down, 0, 0]));
}

function placeScene(stage: LayerStage, scene: Scene, matrix: Matrix): Placed {
  const { picture, frame, place } = stage.nest(scene);
  const inBox: Matrix = [
    place.width / frame.width,
    0,
    0,
    place.height / frame.height,
    place.x,
    place.y,
  ];
  return placed(picture, multiply(matrix, inBox), scene.pixelated || !!scene.crisp);
}

function placeContent(stage: LayerStage, content: Layer['content'], matrix: Matrix): Placed[] {
  if (isList(content)) return content.flatMap((layer) => placeLayer(stage, layer, matrix));
  if (isPainting(content)) return [placePainting(stage, content, matrix, content.bounds)];
  return [placeScene(stage, content, matrix)];
}

/** Transforms are handed down to the pictures, so that each is resampled only once. */
function placeLayer(stage: LayerStage, layer: Layer, outer: Matrix): Placed[] {
  const { content, transform, clip, opacity = 1 } = layer;
  const matrix = transform ? multiply(outer, transform) : outer;
  if (!opacity || isFlat(matrix)) return [];
  let parts = placeContent(stage, content, matrix);
  if (clip && parts.length) parts = clipped(stage, parts, clip, matrix);
  if (opacity === 1 || !parts.length) return parts;
  const part = parts.length > 1 ? placed(flatten(stage, parts, boundsOfAll(parts))) : parts[0];
  return [{ ...part, opacity: part.opacity * opacity }];
}

function clipped(stage: LayerStage, parts: Placed[], clip: RoundedRect, matrix: Matrix): Placed[] {
  const bounds = boundsOfAll(parts);
  const rect = intersection(bounds, boundsOf(clip, matrix));
  if (!rect) return [];
  const isUprightRect = !clip.radii && !matrix[1] && !matrix[2];
  if (isUprightRect && sameRect(rect, bounds)) return parts;

  const radii = clip.radii?.flat() ?? SQUARE_CORNERS;
  const uniforms = {
    place: multiply([1, 0, 0, 1, -clip.x, -clip.y], invert(matrix)),
    scale: scaleOf(matrix),
    size: [clip.width, clip.height],
    upper: radii.slice(0, 4),
    lower: radii.slice(4),
  };
  return [placed(stage.pass(CLIP, uniforms, { from: flatten(stage, parts, rect) }))];
}

/** One pass, of as many pictures as one pass takes. */
function layOver(stage: LayerStage, parts: Placed[], rect: Rect): Picture {
  const uniforms: Record<string, Uniform> = {};
  parts.forEach(({ picture, matrix, opacity, pixelated }, index) => {
    if (index) uniforms[`picture${index}`] = picture;
    uniforms[`place${index}`] = invert(matrix);
    uniforms[`look${index}`] = [opacity, Number(pixelated)];
  });
  const options = { from: parts[0].picture, rect, clear: true };
  return stage.pass(OVER[parts.length - 1], uniforms, options);
}

/**
 * Lays pictures over each other, as a tree: each pass covers only its own few, and the branches in
 * which nothing moves keep their keys.
 */
function flatten(stage: LayerStage, parts: Placed[], rect: Rect): Picture {
  const [{ picture, matrix, opacity }] = parts;
  const isInPlace = opacity === 1 && isIdentity(matrix) && sameRect(picture, rect);
  if (parts.length === 1 && isInPlace) return picture;
  if (parts.length <= OVER.length) return layOver(stage, parts, rect);

  const branches: Placed[] = [];
  for (let start = 0; start < parts.length; start += OVER.length) {
    const few = parts.slice(start, start + OVER.length);
    const shown = intersection(boundsOfAll(few), rect);
    if (shown) branches.push(few.length > 1 ? placed(layOver(stage, few, shown)) : few[0]);
  }
  return branches.length ? flatten(stage, branches, rect) : transparent(rect);
}

function transparent(rect: Rect): Picture {
  return imagePicture(undefined, rect, 1);
}

/** Layers, painted first to last. What reaches outside the frame is not cut. */
export class LayerStack implements Layers {
  readonly #nested = new Map<Scene, NestedScene>();

  constructor(
    readonly layers: readonly Layer[],
    readonly textLuma?: number,
  ) {}

  /** How one of its scenes was planned. Each has its own clock, so the whole tells nothing of that. */
  outcomeOf(scene: Scene): Pick<NestedScene, 'clocked' | 'problem'> {
    const { clocked = false, problem } = this.#nested.get(scene) ?? {};
    return { clocked, problem };
  }

  compose(outer: LayerStage, box: Box): Picture {
    const stage = this.#recording(outer);
    const { frame } = stage;
    const matrix: Matrix = [frame.width / box.pixels[0], 0, 0, frame.height / box.pixels[1], 0, 0];
    const painting = this.#lonePainting;
    // Painted over the whole frame, it is the picture as it stands.
    const parts =
      painting && isIdentity(matrix)
        ? [placePainting(stage, painting, matrix, union(frame, painting.bounds))]
        : placeContent(stage, this.layers, matrix);
    if (!parts.length) return transparent(frame);
    return flatten(stage, parts, union(frame, boundsOfAll(parts)));
  }

  #recording(stage: LayerStage): LayerStage {
    const { frame, density, maxSize } = stage;
    const nest = (scene: Scene): NestedScene => {
      const nested = stage.nest(scene);
      this.#nested.set(scene, nested);
      return nested;
    };
    return { frame, density, maxSize, nest, pass: stage.pass.bind(stage) };
  }

  get #lonePainting(): Painting | undefined {
    if (this.layers.length !== 1) return undefined;
    const [{ content, transform, clip, opacity = 1 }] = this.layers;
    return isPainting(content) && !transform && !clip && opacity === 1 ? content : undefined;
  }
}
