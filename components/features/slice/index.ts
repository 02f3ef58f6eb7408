// `slice`: paints a frame as a nine-slice.
import { hasPixels } from '../../../renderer/plan/layout.js';
import type { Pixels, Scene } from '../../../sources/scene.js';
import type { FeatureDefinition } from '../../core/feature.js';
import { paintSliced } from './paint-sliced.js';

function editScene(scene: Scene): Scene {
  if (!hasPixels(scene) || !scene.artwork.slice) return scene;
  const { bitmap, frame, scale, slice } = scene.artwork;
  const paint: Pixels['paint'] = (options) => paintSliced(scene.artwork, slice, options);
  return { ...scene, artwork: { bitmap, frame, scale, slice, paint } };
}

export default { name: 'slice', create: () => ({ editScene }) } satisfies FeatureDefinition;
