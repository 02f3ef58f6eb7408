import type { Parameter, Step, Value } from '../../chain/effect.js';
import type {
  Alpha,
  Art,
  PassCode,
  PassOptions,
  Picture,
  Pointer,
  Rect,
  Stage,
  Uniform,
  Uniforms,
} from '../../chain/picture.js';
import type { CornerStage, Layers, MixStage, NestedScene, Scene } from '../../sources/scene.js';
import { COPY, type Graph, type Node, rectOf, view } from './graph.js';
import { fittedRect, hasPixels, type Layout, layOut } from './layout.js';
import { artOf, imagePicture, shrink, sourcePicture } from './source-picture.js';

/** Keeps a rounding error from adding a pixel to an overhang. */
const ROUNDING_ALLOWANCE = 1e-6;

/** The stage of one chain: it moves on from effect to effect. */
export class ChainStage implements Stage, CornerStage, MixStage {
  input: Node;
  within?: Picture;
  /** An effect has read the clock. */
  clocked = false;
  /** Why an effect was left out. */
  problem?: string;
  readonly frame: Rect;
  readonly axes: Layout['axes'];
  readonly density: number;
  readonly pixelated: boolean;
  readonly maxSize: number;
  readonly scene: Scene;
  readonly layout: Layout;
  readonly #graph: Graph;
  /** The artwork's picture, before corners and effects. */
  readonly #untouched: Node;
  #step!: Step;
  #images?: Record<string, Picture>;

  constructor(graph: Graph, scene: Scene, layout: Layout, maxSize: number) {
    this.#graph = graph;
    this.scene = scene;
    this.layout = layout;
    this.maxSize = maxSize;
    this.frame = layout.frame;
    this.axes = layout.axes;
    this.density = layout.density;
    this.pixelated = scene.pixelated;
    this.input = hasPixels(scene)
      ? sourcePicture(graph, scene, layout, maxSize)
      : ((scene.artwork as Layers).compose(this, scene.box) as Node);
    this.#untouched = this.input;
  }

  /** Plans another scene in the same graph, at the same share of its resolution. */
  nest(scene: Scene): NestedScene {
    const { size, pixels } = scene.box;
    const resolution = this.pixelated ? this.density : this.density / this.scene.box.ratio;
    const layout = layOut(scene, scene.pixelated ? 1 : resolution);
    const stage = new ChainStage(this.#graph, scene, layout, this.maxSize);
    const picture = stage.run();
    const [[x, width], [y, height]] = layout.axes.map(({ before, after }, axis) =>
      [before, size[axis] - before - after].map((length) => (length * pixels[axis]) / size[axis]),
    );
    const { clocked, problem } = stage;
    return { picture, frame: layout.frame, place: { x, y, width, height }, clocked, problem };
  }

  /** Runs the scene's chain, and gives the picture that it ends with. */
  run(): Node {
    const { corners } = this.scene;
    if (corners) this.input = corners.cut(this) as Node;
    return this.apply(this.scene.steps, this.scene.mix?.(this) ?? this.input);
  }

  apply(steps: readonly Step[], input: Picture, images?: Record<string, Picture>): Node {
    this.input = input as Node;
    this.#images = images;
    const { masking } = this.scene;
    if (masking) masking.draw(this, steps);
    else for (const step of steps) if (!step.masks) this.draw(step);
    return this.input;
  }

  /** Moves on by one step, whatever its masks. */
  draw(step: Step): void {
    if (!step.values.amount) return;
    this.#step = step;
    try {
      this.input = step.effect.draw(this, step.values) as Node;
    } catch (error) {
      // Its shader does not build, or it refuses its values: the rest of the chain still draws.
      this.problem ??= (error as Error).message;
    }
  }

  get texels(): readonly [number, number] {
    const scene = this.scene;
    const { frame, whole, density } = this.layout;
    if (!hasPixels(scene)) return [frame.width / density, frame.height / density];

    const { slice, scale, frame: image } = scene.artwork;
    // A nine-slice is not stretched as a whole: its pixels keep their size.
    const zoom = density * (scene.pixelated ? 1 : scale);
    if (slice) return [frame.width / zoom, frame.height / zoom];
    return [
      (image.fullWidth * frame.width) / whole.width,
      (image.fullHeight * frame.height) / whole.height,
    ];
  }

  get time(): number {
    this.clocked = true;
    return this.scene.time;
  }

  get textLuma(): number | undefined {
    const { artwork } = this.scene;
    return 'compose' in artwork ? artwork.textLuma : undefined;
  }

  get pointer(): Pointer | undefined {
    return this.scene.pointer;
  }

  get uniforms(): Uniforms {
    const { effect, values } = this.#step;
    const uniforms: Record<string, Uniform> = {};
    for (const parameter of effect.parameters) {
      if (parameter.isMask) continue;
      uniforms[parameter.name] = this.#uniformOf(parameter, values[parameter.name]);
    }
    return uniforms;
  }

  image(name: string, width: number, height: number): Picture {
    const image = this.scene.images.get(this.#step.values[name] as string);
    return this.reduced(imagePicture(image, rectOf(width, height), this.maxSize), width, height);
  }

  reduced(picture: Picture, width: number, height: number): Node {
    const { content } = shrink(this.#graph, picture as Node, rectOf(width, height));
    return view(content, rectOf(content.width, content.height));
  }

  imageSize(name: string): readonly [number, number] | undefined {
    const image = this.scene.images.get(this.#step.values[name] as string);
    return image && [image.bitmap.width, image.bitmap.height];
  }

  art(wanted: Alpha): Art | undefined {
    const scene = this.scene;
    if (this.input !== this.#untouched || !hasPixels(scene)) return undefined;
    return artOf(scene, this.layout, this.maxSize, wanted);
  }

  grown(top: number, right = top, bottom = top, left = right): Rect {
    const toPixels = (length: number): number =>
      Math.max(0, Math.ceil(length * this.density - ROUNDING_ALLOWANCE));
    const { x, y, width, height } = this.input;
    return {
      x: x - toPixels(left),
      y: y - toPixels(top),
      width: width + toPixels(left) + toPixels(right),
      height: height + toPixels(top) + toPixels(bottom),
    };
  }

  pass(code: PassCode, uniforms: Uniforms, options?: PassOptions): Picture {
    const from = options?.from ?? this.input;
    // In Chromium 156, adding a property after a spread takes as long as the rest of a small plan.
    return this.#graph.pass(this.layout, code, uniforms, Object.assign({}, options, { from }));
  }

  #uniformOf(parameter: Parameter, value: Value): Uniform {
    const { name, options } = parameter;
    if (typeof value !== 'string') return value;
    if (options) return options.indexOf(value);
    return this.#images?.[name] ?? this.#imageAt(value, parameter);
  }

  #imageAt(url: string, { fitted, data }: Parameter): Picture {
    const image = this.scene.images.get(url);
    const place = fitted && image && fittedRect(this.scene, image, this.layout);
    const from = imagePicture(image, place || this.frame, this.maxSize, data);
    if (!place) return from;
    const nearest = this.scene.crisp && place.width > from.texels.width;
    return this.pass(COPY, {}, { from, rect: this.frame, clear: true, nearest });
  }
}
