// `swap-effect`: keeps the old picture for a while after `src`, `sheet` or `frame` has changed.
import { played } from '../../../chain/blend.js';
import type { Point } from '../../../chain/picture.js';
import { clamp } from '../../../chain/values.js';
import type { Outcome } from '../../../renderer/display/surface.js';
import type { Box, Pixels, Scene } from '../../../sources/scene.js';
import type { Source } from '../../../sources/source.js';
import type {
  ChainRequest,
  Feature,
  FeatureContext,
  FeatureDefinition,
} from '../../core/feature.js';
import { Player, progressOf } from '../lib/player.js';
import { swapping } from './swap-scene.js';

interface Swap {
  /** What showed when it began. */
  scene: Scene<Pixels>;
  chain: string;
  play: Animation;
  /** Where the old box was in the viewport, if the element may change its size. */
  rect?: DOMRect;
  /** Where that is in the new box. */
  placed?: { box: Box; corner: Point };
}

/** The element's properties that name its picture. */
type Names = Partial<Record<'src' | 'sheet' | 'frame', unknown>>;

/** Past this many swaps at once, the oldest picture goes without one. */
const MAX_SWAPS = 4;

function isReadable(scene: Scene): scene is Scene<Pixels> {
  return 'bitmap' in scene.artwork && !scene.artwork.bitmap.tainted;
}

class Swaps implements Feature {
  readonly #context: FeatureContext;
  readonly #player: Player;
  /** The element's source, and what named it. */
  #source?: Source;
  #names: Names = {};
  #naturalSize = '';
  /** The last scene of that source, if effects could be drawn on it. */
  #shown?: Scene<Pixels>;
  /** Oldest first. Each gives way to the picture of the next. */
  #swaps: Swap[] = [];

  constructor(context: FeatureContext) {
    this.#context = context;
    this.#player = new Player(context, 'swap-effect');
  }

  get chains(): ChainRequest[] {
    return this.#player.requests('standby');
  }

  get active(): boolean {
    return this.#player.active;
  }

  attributeChanged(name: string): void {
    this.#player.attributeChanged(name);
  }

  hostUpdate(): void {
    const { source, snapshot } = this.#context;
    const naturalSize = String(snapshot?.naturalSize);
    if (source !== this.#source) {
      const { src, sheet, frame } = this.#context.host as Names;
      const old = this.#names;
      const isOtherFrame = frame !== old.frame && !source?.animation;
      if (!source) this.#forget();
      else if (src !== old.src || sheet !== old.sheet || isOtherFrame) this.#begin(naturalSize);
      this.#source = source;
      this.#names = { src, sheet, frame };
    }
    this.#naturalSize = naturalSize;
  }

  hostDisconnected(): void {
    this.#forget();
  }

  playStateChanged(): void {
    this.#player.playStateChanged();
  }

  editScene(scene: Scene): Scene {
    if (!isReadable(scene)) {
      this.#forget();
      return scene;
    }
    this.#shown = scene;
    const player = this.#player;
    // Once a picture is gone, so are those that were giving way to it.
    const isOver = ({ chain, play }: Swap): boolean =>
      !progressOf(play) || !player.stepsOf(chain).length;
    this.#swaps.splice(0, this.#swaps.findLastIndex(isOver) + 1);
    if (!this.#swaps.length) return scene;

    const departures = this.#swaps.map((swap) => {
      const progress = progressOf(swap.play)!;
      const steps = played(player.stepsOf(swap.chain), progress, progress);
      return { scene: swap.scene, corner: this.#cornerOf(swap, scene.box), steps };
    });
    return swapping(scene, departures);
  }

  presented(outcome?: Outcome): void {
    this.#player.presented(outcome);
    if (!outcome?.fallback) return;
    if (this.#swaps.length) this.#context.redraw();
    this.#forget();
  }

  #begin(naturalSize: string): void {
    const player = this.#player;
    const { visible, container } = this.#context;
    const scene = this.#shown;
    this.#shown = undefined;
    if (!scene || !player.chain || !visible || !player.enabled) return;
    const rect = naturalSize === this.#naturalSize ? undefined : container.getBoundingClientRect();
    const swap = { scene, chain: player.chain, play: player.cue(), rect };
    this.#swaps = [...this.#swaps, swap].slice(-MAX_SWAPS);
  }

  /** Where the element has changed its size, the old picture stays as large as it was, and in place. */
  #cornerOf(swap: Swap, box: Box): Point {
    if (!swap.rect) return [0, 0];
    if (swap.placed?.box === box) return swap.placed.corner;
    const rect = this.#context.container.getBoundingClientRect();
    const shifts = [swap.rect.x - rect.x, swap.rect.y - rect.y];
    const scale = rect.width / box.size[0] || 1;
    // The page may have scrolled or moved it too, so one box is kept within the other.
    const [x, y] = shifts.map((shift, axis) => {
      const growth = box.size[axis] - swap.scene.box.size[axis];
      return clamp(shift / scale, Math.min(0, growth), Math.max(0, growth));
    });
    swap.placed = { box, corner: [x, y] };
    return [x, y];
  }

  #forget(): void {
    this.#shown = undefined;
    this.#swaps = [];
  }
}

export default {
  name: 'swap',
  create: (context) => new Swaps(context),
} satisfies FeatureDefinition;
