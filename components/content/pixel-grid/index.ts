// `pixel-size`: draws a text or a group on a grid of cells, as `pixelated` does a sprite.
import { isList, isPainting } from '../../../renderer/plan/layers.js';
import type { Layer, Painting } from '../../../sources/layer.js';
import type { Box, Layers, Scene } from '../../../sources/scene.js';
import type { Feature, FeatureContext, FeatureDefinition } from '../../core/feature.js';
import { pixelSizeOf } from '../attributes.js';
import type { ContentGrid, ContentSource } from '../content-source.js';
import { hardened } from './harden.js';

/** In cells. Keeps a rounding error of the layout from adding a row or a column. */
const ROUNDING_ALLOWANCE = 0.02;

class Grid implements ContentGrid {
  readonly #hardened = new WeakMap<Painting, Painting>();

  constructor(readonly pixelSize: number) {}

  boxFor({ size }: Box): Box {
    const [across, down] = size.map((length) =>
      Math.max(1, Math.ceil(length / this.pixelSize - ROUNDING_ALLOWANCE)),
    );
    return { size, pixels: [across, down], ratio: 1 / this.pixelSize };
  }

  harden(painting: Painting): Painting {
    if (!this.#hardened.has(painting)) this.#hardened.set(painting, hardened(painting));
    return this.#hardened.get(painting)!;
  }

  hardenAll(layers: readonly Layer[]): Layer[] {
    return layers.map((layer) => {
      const { content } = layer;
      if (isList(content)) return { ...layer, content: this.hardenAll(content) };
      return isPainting(content) ? { ...layer, content: this.harden(content) } : layer;
    });
  }
}

class PixelGrid implements Feature {
  readonly #context: FeatureContext;
  #grid?: Grid;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  get active(): boolean {
    return !!this.#grid;
  }

  refresh(): boolean {
    const { host, source } = this.#context;
    const pixelSize = pixelSizeOf(host);
    if (pixelSize !== this.#grid?.pixelSize)
      this.#grid = pixelSize ? new Grid(pixelSize) : undefined;
    (source as ContentSource).grid = this.#grid;
    return false;
  }

  editScene(scene: Scene): Scene {
    const grid = this.#grid;
    if (!grid) return scene;
    const layers = scene.artwork as Layers;
    const box = grid.boxFor(scene.box);
    const artwork: Layers = {
      textLuma: layers.textLuma,
      grid: { cells: box.pixels, pixelSize: grid.pixelSize },
      compose: (stage) => layers.compose(stage, box),
    };
    return { ...scene, artwork, pixelated: true };
  }

  presented(): void {
    const { style } = this.#context.container;
    const rendering = this.#grid ? 'pixelated' : '';
    if (style.imageRendering !== rendering) style.imageRendering = rendering;
  }
}

export default {
  name: 'pixel-grid',
  create: (context) => new PixelGrid(context),
} satisfies FeatureDefinition;
