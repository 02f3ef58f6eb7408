// Paints a scene without its effects on a 2D canvas, whose alpha can be read without the GPU.
import type { Rect } from '../../../chain/picture.js';
import { rectOf } from '../../../renderer/plan/graph.js';
import { hash } from '../../../renderer/plan/hash.js';
import { boundsOf, IDENTITY, union } from '../../../renderer/plan/layers-geometry.js';
import { isList, isPainting, type LayerStack } from '../../../renderer/plan/layers.js';
import { hasPixels, naturalZoom } from '../../../renderer/plan/layout.js';
import { plainLayout } from '../../../renderer/plan/plan.js';
import type { Layer, Matrix, Painting, RoundedRect } from '../../../sources/layer.js';
import type { Pixels, Scene } from '../../../sources/scene.js';
import { frameRect } from '../lib/points.js';

export interface Silhouette {
  /** Equal for equal pixels. */
  key: number;
  bounds: Rect;
  /** It holds a video or a canvas that has changed, and may do so in each frame. */
  live?: boolean;
  paint(context: CanvasRenderingContext2D): void;
}

const LIMITS = { maxSize: 2048, maxArea: 2 ** 20, maxPixelRatio: 1 };

function clipTo(context: CanvasRenderingContext2D, clip: RoundedRect): void {
  const radii = clip.radii?.map(([x, y]) => ({ x, y }));
  context.beginPath();
  context.roundRect(clip.x, clip.y, clip.width, clip.height, radii);
  context.clip();
}

function ofPixels(scene: Scene<Pixels>): Silhouette {
  const { artwork, box, fit, corners, pixelated } = scene;
  const { bitmap, frame, scale, slice } = artwork;
  const stored = [frame.x, frame.y, frame.width, frame.height, frame.turn, frame.left, frame.top];
  const layout = JSON.stringify([box.size, fit, corners, pixelated, scale, slice]);
  return {
    key: hash(bitmap, bitmap.version, stored, frame.fullWidth, frame.fullHeight, layout),
    bounds: boundsOf(rectOf(...box.size), IDENTITY),
    live: bitmap.version > 1,
    paint(context) {
      const plain = plainLayout(scene, LIMITS);
      const { width, height } = plain.whole;
      const image = artwork.paint({ width, height, zoom: naturalZoom(scene, plain), pixelated });
      const radii = corners?.across.map((x, i) => [x, corners.down[i]] as const);
      clipTo(context, { ...rectOf(...box.size), radii });
      context.imageSmoothingEnabled = !pixelated;
      const to = frameRect(scene);
      const from = [-plain.whole.x, -plain.whole.y, plain.frame.width, plain.frame.height] as const;
      context.drawImage(image, ...from, to.x, to.y, to.width, to.height);
    },
  };
}

function ofPainting(painting: Painting): Silhouette {
  const { bounds, description } = painting;
  const { x, y, width, height } = bounds;
  return {
    key: hash(description),
    bounds,
    paint(context) {
      const detail = Math.min(1, LIMITS.maxSize / Math.max(width, height));
      const image = painting.paint(bounds, Math.ceil(width * detail), Math.ceil(height * detail));
      context.drawImage(image as CanvasImageSource, x, y, width, height);
    },
  };
}

function placed(
  inner: Silhouette,
  { transform = IDENTITY, opacity = 1, clip }: Omit<Layer, 'content'>,
): Silhouette {
  return {
    key: hash(inner, transform, opacity, JSON.stringify(clip)),
    bounds: boundsOf(clip ?? inner.bounds, transform),
    live: inner.live,
    paint(context) {
      context.save();
      context.transform(...transform);
      context.globalAlpha *= opacity;
      if (clip) clipTo(context, clip);
      inner.paint(context);
      context.restore();
    },
  };
}

const scaling = (factor: number): Matrix => [factor, 0, 0, factor, 0, 0];

/** In device pixels, as layers are. */
function ofContent(content: Layer['content']): Silhouette {
  if (isList(content)) {
    const parts = content.map((layer) => placed(ofContent(layer.content), layer));
    return {
      key: hash(parts),
      bounds: parts.map(({ bounds }) => bounds).reduce(union, rectOf(1, 1)),
      live: parts.some(({ live }) => live),
      paint: (context) => parts.forEach((part) => part.paint(context)),
    };
  }
  if (isPainting(content)) return ofPainting(content);
  return placed(silhouetteOf(content), { transform: scaling(content.box.ratio) });
}

/** In CSS pixels, from the corner of the scene's box. */
export function silhouetteOf(scene: Scene): Silhouette {
  if (hasPixels(scene)) return ofPixels(scene);
  const { layers } = scene.artwork as LayerStack;
  return placed(ofContent(layers), { transform: scaling(1 / scene.box.ratio) });
}
