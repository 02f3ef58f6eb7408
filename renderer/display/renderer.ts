import type { Shader, Standalone, Uniforms } from '../../chain/picture.js';
import { shared } from '../../chain/shared.js';
import { Graph, type Pass, rectOf, ShaderError } from '../plan/graph.js';
import { type Job, Painter } from './painter.js';
import { imagePicture } from '../plan/source-picture.js';
import { type Client, Surface } from './surface.js';

/** New canvases in one frame. More would make one long task of a page's first paint, and fewer would put it off. */
const NEW_PER_FRAME = 400;
/** A surface is moving once it has drawn this many times in a row, each within a frame or this long of the last. */
const STREAK = 3;
const STREAK_GAP_MS = 100;
/** While the page never rests, unused programs and images go once in this many frames. */
const COLLECT_TICKS = 120;
/** Contexts outlive the last element by this long, so that a page which swaps its content keeps them. */
const LINGER_MS = 1000;
/** The canvases of elements far from the viewport may take this share of the memory budget. */
const PARKED_SHARE = 1 / 8;
/** Canvases that have scrolled away and stay on the page. Chromium's work for a frame grows with the square of its canvases. */
const MAX_PASSED = 128;

/** Decides when each surface is drawn. It asks for frames only while there is something to draw. */
export class Renderer {
  readonly painter = new Painter(() => this.invalidateAll());
  readonly #surfaces = new Set<Surface>();
  readonly #dirty = new Set<Surface>();
  /** Far from the viewport, oldest first, with their canvas's bytes. */
  readonly #parked = new Map<Surface, number>();
  /** Those of them that have scrolled away, and whose canvas is still on the page. */
  readonly #passed = new Set<Surface>();
  #parkedBytes = 0;
  #frame = 0;
  #ticks = 0;
  #now = 0;
  #linger = 0;
  #removed = false;

  add(client: Client): Surface {
    const surface = new Surface(client, this.painter.holds);
    this.#surfaces.add(surface);
    clearTimeout(this.#linger);
    return surface;
  }

  remove(surface: Surface): void {
    this.#surfaces.delete(surface);
    this.#dirty.delete(surface);
    this.clear(surface);
    this.#removed = true;
    if (this.#surfaces.size) this.#request();
    else this.#releaseSoon();
  }

  /** Takes a surface's picture away. */
  clear(surface: Surface): void {
    this.unpark(surface);
    this.painter.endLease(surface);
    surface.clear();
  }

  /** Draws a surface in the next frame. */
  invalidate(surface: Surface): void {
    this.#dirty.add(surface);
    this.#request();
  }

  invalidateAll(): void {
    for (const { client } of this.#surfaces) client.invalidate();
  }

  /** Draws surfaces now. Unless `all`, those that are not ready, or past the frame's share, follow in later frames. */
  flush(surfaces: Iterable<Surface>, all: boolean): void {
    let pending = [...surfaces].filter((surface) => this.#surfaces.has(surface));
    // A job comes back when its context was lost; the pool gives up in the end, and the fallback draws.
    for (let tries = 16; pending.length && tries--;) {
      pending = this.#draw(pending, all);
      if (!all) break;
    }
    for (const surface of pending) this.invalidate(surface);
  }

  /** A surface is far from the viewport: it keeps its picture while there is room. With `passed`, it has scrolled away. */
  park(surface: Surface, passed?: boolean): void {
    this.#dirty.delete(surface);
    this.painter.endLease(surface);
    this.unpark(surface);
    const { canvas } = surface;
    if (!canvas) return;
    const bytes = canvas.width * canvas.height * 4;
    this.#parked.set(surface, bytes);
    this.#parkedBytes += bytes;
    if (passed) this.#passed.add(surface);
    for (const oldest of this.#parked.keys()) {
      if (
        oldest === surface ||
        this.#parkedBytes <= this.painter.settings.memoryBudget * PARKED_SHARE
      )
        break;
      this.clear(oldest);
    }
  }

  unpark(surface: Surface): void {
    this.#parkedBytes -= this.#parked.get(surface) ?? 0;
    this.#parked.delete(surface);
    this.#passed.delete(surface);
  }

  /** Builds a shader by itself, to learn whether it has a fault. Without WebGL2 there is none to find. */
  async check(code: Shader | Standalone, uniforms: Uniforms): Promise<Error | undefined> {
    const { pool, failures } = this.painter;
    const frame = rectOf(1, 1);
    const from = imagePicture(undefined, frame, 1);
    const build = (): Pass =>
      new Graph(failures).pass({ frame, density: 1 }, code, uniforms, { from }).content as Pass;
    try {
      for (let context; (context = pool.shared()) && !context.ready([build()], false, failures);) {
        await new Promise((resolve) => setTimeout(resolve));
      }
    } catch (error) {
      if (error instanceof ShaderError) return error;
    } finally {
      if (!this.#surfaces.size) this.#releaseSoon();
    }
    return undefined;
  }

  #releaseSoon(): void {
    clearTimeout(this.#linger);
    this.#linger = setTimeout(() => {
      this.painter.pool.reset();
      this.painter.failures.clear();
    }, LINGER_MS);
  }

  #request(): void {
    if (!this.#frame) this.#frame = requestAnimationFrame((now) => this.#tick(now));
  }

  #isMoving({ tick, time }: Surface): boolean {
    return this.#ticks - tick <= 1 || performance.now() - time < STREAK_GAP_MS;
  }

  #tick(now: number): void {
    const { painter } = this;
    this.#frame = 0;
    this.#ticks++;
    for (const surface of painter.leasing) {
      if (this.#isMoving(surface) && !surface.lease!.lost) continue;
      painter.endLease(surface);
      surface.client.invalidate();
    }
    const busy = this.#dirty.size + painter.leasing.size;
    for (const surface of this.#draw([...this.#dirty], false, now)) this.#dirty.add(surface);
    // One frame more than is needed: a script that sets a value in each of its own frames then finds ours
    // waiting behind it. Without that, every second change would be drawn a frame late.
    if (busy) this.#request();
    if ((busy && this.#ticks % COLLECT_TICKS) || !painter.holds.size) return;
    painter.collect(true);
    if (!this.#removed) return;
    this.#removed = false;
    painter.pool.dropSpares();
    for (const { textures } of painter.pool.contexts) textures.dropSpares();
  }

  /** Gives back those that are still to be drawn. */
  #draw(surfaces: Surface[], all: boolean, frameTime?: number): Surface[] {
    const { painter } = this;
    const inFrame = frameTime !== undefined;
    // A frame's time lies a little in the past, and clocks must not run back.
    const now = (this.#now = Math.max(this.#now, frameTime ?? performance.now()));
    const left: Surface[] = [];
    const jobs: Job[] = [];
    const idle: Surface[] = [];
    let room = all ? Infinity : NEW_PER_FRAME;
    const arriving = surfaces.filter(({ canvas }) => !canvas?.parentNode);
    const urgent = !all && arriving.some(({ ahead }) => !ahead);
    for (const surface of surfaces) {
      this.#dirty.delete(surface);
      this.#passed.delete(surface);
      if (!surface.canvas && (room <= 0 || (urgent && surface.ahead))) {
        surface.ahead = false;
        left.push(surface);
        continue;
      }
      const scene = surface.client.scene(now);
      if (scene && !surface.canvas) room--;
      if (scene)
        jobs.push({
          surface,
          scene,
          moving: inFrame && surface.streak >= STREAK && this.#isMoving(surface),
        });
      else idle.push(surface);
    }

    for (const surface of arriving) if (surface.canvas) surface.show(surface.canvas);
    // In a frame that changes the page's layers anyway.
    for (const surface of arriving.length ? this.#passed : []) {
      if (this.#passed.size > MAX_PASSED && this.#passed.delete(surface)) surface.canvas!.remove();
    }
    if (jobs.length) painter.run(jobs, all);
    for (const { surface, scene, outcome, changed } of jobs) {
      if (changed && inFrame) {
        surface.streak = this.#isMoving(surface) ? surface.streak + 1 : 1;
        surface.tick = this.#ticks;
        surface.time = performance.now();
      }
      if (outcome && !outcome.fallback)
        for (const steps of surface.client.upcoming()) painter.warm(surface, { ...scene, steps });
    }
    if (jobs.length) painter.collect(false);

    for (const { client } of idle) client.presented(undefined);
    for (const { surface, outcome } of jobs) {
      if (outcome) surface.client.presented(outcome);
      else left.push(surface);
    }
    return left;
  }
}

export const renderer = (): Renderer => shared('renderer', () => new Renderer());
