// Lays a mask over the art, however that is cropped or sliced.
import type { Mask } from '../../../chain/effect.js';
import type { Picture } from '../../../chain/picture.js';
import { shader } from '../../../chain/shader.js';
import type { Pixels, Scene } from '../../../sources/scene.js';
import { COPY, view } from '../graph.js';
import { hasPixels } from '../layout.js';
import { imagePicture } from '../source-picture.js';
import type { ChainStage } from '../stage.js';
import overlapGlsl from './overlap.glsl';
import weight from './weight.glsl';

const OVERLAP = shader(overlapGlsl, { libs: [weight] });

/** The scene with the mask in place of its art: at the art's size, and cut by the art's slice. */
function slicedScene(scene: Scene<Pixels>, mask: Pixels): Scene {
  const { box, pixelated, crisp, images, artwork } = scene;
  const { fullWidth: width, fullHeight: height } = artwork.frame;
  const sliced: Pixels = {
    // A vector bitmap is painted at the size that it states, whatever its source's is.
    bitmap: { ...mask.bitmap, width, height, vector: true },
    frame: { ...mask.frame, width, height, fullWidth: width, fullHeight: height },
    scale: artwork.scale,
    slice: artwork.slice,
    paint: artwork.paint,
  };
  return { artwork: sliced, box, pixelated, crisp, images, steps: [], time: 0 };
}

export function maskPicture(stage: ChainStage, { url }: Mask): Picture {
  const { scene, frame, maxSize } = stage;
  const image = scene.images.get(url)!;
  if (hasPixels(scene) && scene.artwork.slice?.insets.some(Boolean))
    return stage.nest(slicedScene(scene, image)).picture;

  const { whole } = stage.layout;
  const stretched = imagePicture(image, whole, maxSize, 'premultiplied');
  const { content } = stage.reduced(stretched, whole.width, whole.height);
  const from = view(content, whole);
  const isEnlarged = content.width < whole.width || content.height < whole.height;
  if (!scene.crisp || !isEnlarged) return from;
  return stage.pass(COPY, {}, { from, rect: frame, nearest: true, keep: true });
}

/** One picture that is as bright as all these masks allow. */
export function overlapOf(stage: ChainStage, masks: readonly Mask[]): Picture {
  return masks
    .map((mask) => maskPicture(stage, mask))
    .reduce((from, mask) => stage.pass(OVERLAP, { mask }, { from, keep: true }));
}
