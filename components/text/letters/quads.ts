// Draws pieces in one call: they are painted once, into an atlas, and each frame sends their poses.
import type { Picture, Quads, Rect } from '../../../chain/picture.js';
import { rectOf, type Upload, view } from '../../../renderer/plan/graph.js';
import { hash } from '../../../renderer/plan/hash.js';
import { boundsOf } from '../../../renderer/plan/layers-geometry.js';
import { enclose, grow } from '../../../sources/ink.js';
import type { Layer, Painting } from '../../../sources/layer.js';
import type { Box, LayerStage } from '../../../sources/scene.js';
import { pack, type Slot } from './atlas.js';
import paint from './paint.glsl';
import type { Piece } from './piece.js';
import place from './place.glsl';
import type { Poser } from './poser.js';

const QUADS: Quads = { kind: 'quads', place, paint };

/** The floats of a quad, as place.glsl reads them. */
const FIELDS = 16;
const QUADS_A_ROW = 64;
const ANY_COLOR = [-1, -1, -1];
const NO_IMAGES = new Map();

export interface QuadOptions {
  poser: Poser;
  /** The text's frame. */
  box: Box;
  /** Nothing else is in the text's picture. */
  isAlone: boolean;
}

export class PieceQuads {
  readonly #pieces: readonly Piece[];
  readonly #options: QuadOptions;
  readonly #slots: readonly Slot[];
  readonly #atlas: Painting;
  readonly #atlasKey: number;
  /** Its poses have one texture, which is written again as they change. */
  readonly #posesKey = hash(Math.random());
  /** All that the pieces can ever touch, so that the picture keeps its size as they move. */
  readonly #area: Rect;

  constructor(pieces: readonly Piece[], options: QuadOptions) {
    const { poser, box, isAlone } = options;
    const { atlas, slots } = pack(pieces.map(({ ink }) => ink));
    this.#pieces = pieces;
    this.#options = options;
    this.#slots = slots;
    this.#atlas = poser.grid?.harden(atlas) ?? atlas;
    this.#atlasKey = hash(this.#atlas.description);
    const areas = slots.map(({ home }, i) => grow(home, poser.marginOf(pieces[i], home)));
    // A picture that covers the frame goes to the chain without being copied.
    if (isAlone) areas.push(grow(rectOf(...box.pixels), 1));
    this.#area = enclose(areas);
  }

  layerAt(time: number): Layer {
    const fields: number[] = [];
    this.#pieces.forEach((piece, i) => this.#addQuad(fields, piece, this.#slots[i], time));
    const artwork = { compose: (stage: LayerStage) => this.#compose(stage, fields) };
    const { box } = this.#options;
    return { content: { artwork, box, pixelated: false, steps: [], images: NO_IMAGES, time: 0 } };
  }

  #addQuad(fields: number[], piece: Piece, { home, place }: Slot, time: number): void {
    const { poser } = this.#options;
    const pose = poser.poseOf(piece.letter, time);
    if (!pose) return;
    const [a, b, c, d, e, f] = poser.matrixOf(piece, pose);
    const { x, y, width, height } = home;
    const { width: across, height: down } = this.#atlas.bounds;
    const { color } = piece;
    const [red, green, blue] = color?.[3] ? color : ANY_COLOR;
    fields.push(a * x + c * y + e, b * x + d * y + f);
    fields.push(a * width, b * width, c * height, d * height);
    fields.push(place.x / across, place.y / down, width / across, height / down);
    fields.push(red, green, blue, pose.opacity, pose.hue, color ? pose.tint : 0);
  }

  #compose(stage: LayerStage, fields: number[]): Picture {
    const { box, poser } = this.#options;
    const { frame } = stage;
    const scale = [frame.width / box.pixels[0], frame.height / box.pixels[1]];
    const uniforms = { scale, quads: view(this.#posesUpload(fields), frame) };
    return stage.pass(QUADS, uniforms, {
      from: view(this.#atlasUpload(stage.maxSize), frame),
      rect: boundsOf(this.#area, [scale[0], 0, 0, scale[1], 0, 0]),
      count: fields.length / FIELDS,
      nearest: !!poser.grid,
    });
  }

  #atlasUpload(maxSize: number): Upload {
    const { bounds, paint } = this.#atlas;
    const [width, height] = [Math.min(bounds.width, maxSize), Math.min(bounds.height, maxSize)];
    const pixels = (): TexImageSource => paint(bounds, width, height);
    return { key: this.#atlasKey, version: 0, width, height, painted: true, pixels };
  }

  #posesUpload(fields: number[]): Upload {
    const width = FIELDS * Math.min(this.#pieces.length, QUADS_A_ROW);
    const height = Math.ceil(this.#pieces.length / QUADS_A_ROW);
    const pixels = (): ImageData => {
      const image = new ImageData(width, height);
      new Float32Array(image.data.buffer).set(fields);
      return image;
    };
    const [key, version] = [this.#posesKey, hash(fields)];
    return { key, version, width, height, straight: true, raw: true, painted: true, pixels };
  }
}
