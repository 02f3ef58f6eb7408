import type { Rect } from '../../chain/picture.js';
import { type Context, walk } from '../gl/context.js';
import { isPass, type Pass } from '../plan/graph.js';
import type { Layout } from '../plan/layout.js';
import { context2d } from '../plan/paint.js';
import type { Scene } from '../plan/scene.js';
import { bucket } from '../gl/textures.js';

export interface Outcome {
  /** An effect read the clock. */
  clocked?: boolean;
  /** The plain picture shows, since no effect can be drawn. */
  fallback?: boolean;
  problem?: string;
}

/** What the renderer needs of an element. */
export interface Client {
  /** Where the canvas goes. It fills the element's content box. */
  readonly container: HTMLElement;
  /** What to show at a time: nothing leaves what shows. All are asked before any is drawn. */
  scene(now: number): Scene | undefined;
  /** Other chains that the element may soon show, whose programs should be ready. */
  upcoming(): Scene['steps'][];
  /** The scene has been dealt with. */
  presented(outcome: Outcome | undefined): void;
  /** The canvas has lost its pixels. */
  invalidate(): void;
}

/** An element stops holding programs and images that it once used when it has this many. */
const MAX_LASTING = 128;

/** A picture's rectangle with its overhang rounded up, so that a moving radius seldom resizes the canvas. */
export function canvasRect(picture: Rect, frame: Rect, maxSize: number): Rect {
  const [left, top, right, bottom] = [
    -picture.x,
    -picture.y,
    picture.x + picture.width - frame.width,
    picture.y + picture.height - frame.height,
  ].map((reach) => (reach > 0 ? bucket(reach, 4) : 0));
  const [width, height] = [frame.width + left + right, frame.height + top + bottom];
  return Math.max(width, height) > maxSize ? picture : { x: -left, y: -top, width, height };
}

/** Every pass of a picture, once. */
export function passesOf(root: Pass): Pass[] {
  const passes = new Map([[root.key, root]]);
  walk(root, (pass) => !passes.has(pass.key) && !!passes.set(pass.key, pass));
  return [...passes.values()];
}

/** An element's canvas, and what the renderer remembers of it. */
export class Surface {
  readonly client: Client;
  /** The key of the picture that shows. */
  key = 0;
  /** Where that picture lies on the canvas. */
  crop?: Rect;
  /** Its own canvas. While it has a lease, this holds an older picture, for the moment when that context is lost. */
  own?: CanvasRenderingContext2D;
  lease?: Context;
  /** When it last drew, and how many times in a row. */
  tick = -Infinity;
  time = -Infinity;
  streak = 0;
  /** It is out of view, so its first picture lets others go before it, once. */
  ahead = false;
  readonly #holds: Map<number, number>;
  #shown?: HTMLCanvasElement;
  #placement = '';
  #tainted = false;
  #passes: readonly Pass[] = [];
  /** What its present picture needs kept; and programs and images, which outlast it, as states and frames come back. */
  #kept: number[] = [];
  /** The costly pictures that it last stopped using. */
  #previous: number[] = [];
  readonly #programs = new Set<number>();
  readonly #images = new Set<number>();

  /** `holds` counts, for all surfaces, who wants each GPU resource. */
  constructor(client: Client, holds: Map<number, number>) {
    this.client = client;
    this.#holds = holds;
  }

  get canvas(): HTMLCanvasElement | undefined {
    return this.#shown;
  }

  /** Holds what a new picture needs, with the passes where its still head ends. */
  hold(passes: readonly Pass[]): void {
    const before = this.#passes;
    const isOld = (key: number): boolean => before.some((pass) => pass.key === key);
    const kept: number[] = [];
    if (this.#programs.size > MAX_LASTING) this.#drop(this.#programs);
    if (this.#images.size > MAX_LASTING) this.#drop(this.#images);
    this.holdPrograms(passes);
    for (const pass of passes) {
      for (const { content } of pass.inputs) {
        if (
          isPass(content)
            ? content.keep || (isOld(content.key) && !isOld(pass.key))
            : content.painted
        )
          kept.push(content.key);
        else if (!isPass(content)) this.#add(this.#images, content.key);
      }
    }
    // A radius that hovers about a power of two would rebuild its distance field at each crossing.
    const costly = passes.filter(({ keep }) => keep).map(({ key }) => key);
    const dropped = before
      .filter(({ keep, key }) => keep && !costly.includes(key))
      .map(({ key }) => key);
    if (dropped.length) this.#previous = dropped;
    kept.push(...this.#previous);
    this.#count(kept, 1);
    this.#count(this.#kept, -1);
    this.#kept = kept;
    this.#passes = passes;
  }

  holdPrograms(passes: readonly Pass[]): void {
    for (const { program } of passes) this.#add(this.#programs, program);
  }

  /** Lets go of textures: the source has changed, or the element is far away. */
  dropTextures(): void {
    this.#drop(this.#images);
    this.#count(this.#kept.splice(0), -1);
    this.#passes = [];
    this.#previous = [];
  }

  /** Its own canvas, blank, at a size. One that has shown a `tainted` image can never be read again. */
  blank({ width, height }: Rect, tainted = false): CanvasRenderingContext2D {
    if (!this.own || tainted !== this.#tainted) {
      this.#tainted = tainted;
      this.own = context2d(width, height);
      this.own.canvas.addEventListener('contextrestored', () => {
        this.key = 0;
        this.client.invalidate();
      });
    } else if (this.own.canvas.width !== width || this.own.canvas.height !== height) {
      Object.assign(this.own.canvas, { width, height });
    } else {
      this.own.clearRect(0, 0, width, height);
    }
    return this.own;
  }

  /** Puts a canvas on the page, in the place of the one that is there. */
  show(canvas: HTMLCanvasElement): void {
    const old = this.#shown;
    if (canvas === old && canvas.parentNode) return;
    canvas.setAttribute('part', 'canvas');
    if (this.#placement || canvas.hasAttribute('style'))
      canvas.style.cssText = old?.style.cssText ?? '';
    old?.remove();
    this.client.container.prepend((this.#shown = canvas));
  }

  /** Lays the canvas over the box. Offsets are whole device pixels from the box's edges, so that both snap alike. */
  place(rect: Rect, { frame, axes: [x, y] }: Layout): void {
    const sides = [
      y.before + rect.y * y.unit,
      x.after + (frame.width - rect.x - rect.width) * x.unit,
      y.after + (frame.height - rect.y - rect.height) * y.unit,
      x.before + rect.x * x.unit,
    ].map((side) => Math.round(side * 1e4) / 1e4);
    const placement = sides.some(Boolean) ? sides.join() : '';
    if (placement === this.#placement) return;
    this.#placement = placement;
    const [top, right, bottom, left] = sides;
    // Containment keeps the overhang out of the scroll extent. It slows scrolling, so only such elements have it.
    this.client.container.style.contain = placement && 'layout';
    this.#shown!.style.cssText =
      placement &&
      `margin:${top}px ${right}px ${bottom}px ${left}px;width:calc(100% - ${left + right}px);height:calc(100% - ${top + bottom}px)`;
  }

  /** Gives up its canvas and all that it holds. */
  clear(): void {
    this.dropTextures();
    this.#drop(this.#programs);
    this.#shown?.remove();
    // Safari frees a canvas's memory late unless it is emptied.
    if (this.own) this.own.canvas.width = 0;
    this.own = this.#shown = this.crop = undefined;
    this.key = 0;
    this.client.container.style.contain = this.#placement = '';
  }

  #add(set: Set<number>, key: number): void {
    if (!set.has(key)) this.#count([key], 1);
    set.add(key);
  }

  #drop(set: Set<number>): void {
    this.#count(set, -1);
    set.clear();
  }

  #count(keys: Iterable<number>, change: number): void {
    for (const key of keys) {
      const count = (this.#holds.get(key) ?? 0) + change;
      if (count) this.#holds.set(key, count);
      else this.#holds.delete(key);
    }
  }
}
