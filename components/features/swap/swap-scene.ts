// The scene of an element whose old pictures are still leaving. They are mixed with the new one
// before the element's chain, so that one outline or shadow follows what shows.
import type { Step } from '../../../chain/effect.js';
import type { Picture, Point } from '../../../chain/picture.js';
import { shader } from '../../../chain/shader.js';
import { COPY, sameRect } from '../../../renderer/plan/graph.js';
import { union } from '../../../renderer/plan/layers-geometry.js';
import type { MixStage, Pixels, Scene } from '../../../sources/scene.js';
import { plainPicture } from '../lib/plain-picture.js';
import { frameRect } from '../lib/points.js';
import swapGlsl from './swap.glsl';

export interface Departure {
  scene: Scene<Pixels>;
  /** Of its box, in the present one. */
  corner: Point;
  /** What takes it away, as far as that has come. */
  steps: readonly Step[];
}

const SWAP = shader(swapGlsl);
const OPAQUE = shader('vec4 fxColor(vec4 color, vec2 uv) { return vec4(1); }');

/** As a gl-transitions shader does. */
function takesNewPicture({ effect, values }: Step): boolean {
  return (
    !values.to && effect.parameters.some(({ name, type }) => name === 'to' && type === 'image')
  );
}

function giveWay(stage: MixStage, old: Picture, next: Picture, steps: readonly Step[]): Picture {
  const rect = union(old, next);
  const padded = (from: Picture): Picture =>
    sameRect(from, rect) ? from : stage.pass(COPY, {}, { from, rect, clear: true });
  if (steps.some(takesNewPicture)) return stage.apply(steps, padded(old), { to: padded(next) });

  const left = stage.apply(steps, padded(old));
  // What the chain leaves of an opaque picture tells where it has been, even where the old is clear.
  const cover = stage.apply(steps, stage.pass(OPAQUE, {}, { from: next, rect }));
  return stage.pass(SWAP, { next, cover }, { from: left, rect: union(left, rect), clear: true });
}

/** Pixel art is drawn on its own grid, which must be the finest of those that show. */
function finestArtwork(scene: Scene<Pixels>, departures: readonly Departure[]): Pixels {
  const fineness = (each: Scene<Pixels>): number => each.artwork.frame.fullWidth / each.box.size[0];
  const rivals = scene.pixelated && !scene.artwork.slice ? departures : [];
  return rivals.reduce(
    (finest, { scene: old }) => (fineness(old) > fineness(finest) ? old : finest),
    scene,
  ).artwork;
}

/** `departures` are oldest first. */
export function swapping(scene: Scene<Pixels>, departures: readonly Departure[]): Scene {
  const base = { ...scene, artwork: finestArtwork(scene, departures) };
  const frame = frameRect(base);
  const mix = (stage: MixStage): Picture => {
    const [oldest, ...later] = [...departures, { scene, corner: [0, 0] as const }].map((each) =>
      plainPicture(stage, frame, each.scene, each.corner),
    );
    return later.reduce((old, next, i) => giveWay(stage, old, next, departures[i].steps), oldest);
  };
  return { ...base, mix };
}
