// `slice`: paints a frame as a nine-slice.
import { hasPixels } from '../../../renderer/plan/layout.js';
import type { Pixels, Scene } from '../../../sources/scene.js';
import type { FeatureDefinition } from '../../core/feature.js';
import { paintSliced } from './paint-sliced.js';

function editScene(scene: Scene): Scene {
  if (!hasPixels(scene) || !scene.artwork.slice) return scene;
  const { bitmap, frame, scale, slice } = scene.artwork;
  // It paints `this`, so that a copy with a mask's bitmap is sliced alike.
  const paint: Pixels['paint'] = function (this: Pixels, options) {
    return paintSliced(this, slice, options);
  };
  return { ...scene, artwork: { bitmap, frame, scale, slice, paint } };
}

export default { name: 'slice', create: () => ({ editScene }) } satisfies FeatureDefinition;
