import type { Shader, Standalone, Uniforms } from '../../chain/picture.js';
import { shared } from '../../chain/shared.js';
import { LINGER_MS, MAX_ATTEMPTS, sharedGpu } from '../gl/gpu.js';
import { Retainer } from '../gl/retainer.js';
import { Keeper } from './keeper.js';
import { MagnificationBudget } from './magnification-budget.js';
import { MotionTracker } from './motion.js';
import { OwnCanvas } from './own-canvas.js';
import { Painter } from './painter.js';
import type { Job } from './presenters/presenter.js';
import { type Clock, type Occasion, type Priority, Scheduler } from './scheduler.js';
import { type Client, Surface } from './surface.js';

/** While the page never rests, unused programs and images go once in this many frames. */
const COLLECT_FRAMES = 120;

const PAGE_CLOCK: Clock = {
  now: () => performance.now(),
  requestFrame: (callback) => requestAnimationFrame(callback),
  setTimeout: (callback, delay) => setTimeout(callback, delay),
  clearTimeout: (id) => clearTimeout(id),
};

/** Calls into an element. What that throws becomes its error, and harms no other. */
function ask<T>({ client }: Surface, call: (client: Client) => T): T | undefined {
  try {
    return call(client);
  } catch (error) {
    client.failed(error as Error);
    return undefined;
  }
}

/** Takes the page's elements from their scenes to their pictures. */
export class Renderer {
  readonly gpu = sharedGpu(() => document.createElement('canvas'));
  readonly scheduler = new Scheduler<Surface>(PAGE_CLOCK, {
    run: (surfaces, time, occasion) => this.#draw(surfaces, time, occasion),
    area: (surface) => surface.area,
    frameStarted: () => this.#startFrame(),
    frameEnded: (resting) => this.#endFrame(resting),
  });
  readonly #painter = new Painter(this.gpu, {
    whenViewIsDrawn: () => this.scheduler.whenViewIsDrawn(),
  });
  readonly stills = this.#painter.stills.store;
  readonly #surfaces = new Set<Surface>();
  readonly #keeper = new Keeper(this.gpu, this.#painter.stills, this.scheduler);
  readonly #motion = new MotionTracker();
  readonly #magnification = new MagnificationBudget(this.gpu);
  /** Gathers what is invalidated during {@link drawBeforePaint}. */
  #gathered?: Set<Surface>;
  #framesSinceCollection = 0;
  /** A surface has gone since the last collection, so less may be needed from now on. */
  #shrunk = false;

  constructor() {
    this.gpu.pool.onRetry = () => this.invalidateAll();
  }

  add(client: Client): Surface {
    const surface = new Surface(client, new Retainer(this.gpu.references));
    this.#surfaces.add(surface);
    this.scheduler.clearAlarm(this.#releaseContexts);
    return surface;
  }

  remove(surface: Surface): void {
    this.#surfaces.delete(surface);
    this.scheduler.dequeue(surface);
    this.clear(surface);
    this.#shrunk = true;
    if (this.#surfaces.size) this.scheduler.requestFrame();
    else this.scheduler.setAlarm(this.#releaseContexts, LINGER_MS);
  }

  /** Takes a surface's picture away. */
  clear(surface: Surface): void {
    this.#keeper.forget(surface);
    this.#magnification.release(surface);
    this.#painter.leases.end(surface);
    surface.clear();
  }

  invalidate(surface: Surface, priority: Priority): void {
    const hasPicture = !!(surface.output ?? surface.pending);
    if (priority === 'idle' && hasPicture) return this.#keeper.outdated(surface);
    surface.outdated = false;
    this.scheduler.enqueue(surface, priority);
    this.#gathered?.add(surface);
  }

  invalidateAll(): void {
    for (const { client } of this.#surfaces) client.invalidate();
  }

  /** What `action` invalidates is drawn in this frame, although its callbacks have run. */
  drawBeforePaint(action: () => void): void {
    const surfaces = new Set<Surface>();
    this.#gathered = surfaces;
    try {
      action();
    } finally {
      this.#gathered = undefined;
    }
    this.scheduler.runBeforePaint(surfaces);
  }

  /**
   * Draws surfaces now, wherever they are, and waits for their programs. Only the page's first
   * fallback pictures come later, once their code has loaded: the promise resolves after those.
   */
  async drawNow(surfaces: readonly Surface[]): Promise<void> {
    this.scheduler.runNow(surfaces);
  }

  /** Makes the next picture one whose pixels last: a WebGL canvas is blank once it is presented. */
  endLease(surface: Surface): void {
    this.#painter.leases.end(surface);
    this.#motion.forget(surface);
  }

  /** Makes the next picture that is requested go to the surface's 2D canvas. */
  requireOwnCanvas(surface: Surface): void {
    this.endLease(surface);
    if (surface.output !== OwnCanvas.of(surface)) surface.forgetPicture();
  }

  /** With `scrolledAway`, one that is far has a box, and was not hidden or removed. */
  setPlace(surface: Surface, place: Surface['place'], scrolledAway = false): void {
    // While scrolling finds its pictures ready, drawing further ahead would only cost it frames.
    const arrivesReady = surface.place === 'far' && place !== 'far' && !!surface.output;
    if (arrivesReady) this.scheduler.postponeIdle();
    surface.place = place;
    if (place !== 'far') return this.#keeper.returned(surface);
    this.endLease(surface);
    this.#magnification.release(surface);
    this.#keeper.left(surface, scrolledAway);
  }

  /** The settings have changed: it keeps within the budget at once, and draws all again. */
  reconfigure(): void {
    this.collect(false);
    const { images } = this.stills;
    if (this.stills.overLimit) {
      const surfaces = [...images].flatMap(({ users }) => [...users].map((user) => user.surface));
      for (const surface of surfaces) this.requireOwnCanvas(surface);
      void this.drawNow([...new Set(surfaces)]);
    }
    this.invalidateAll();
  }

  /** Frees what nobody wants, and then what is over the budget. */
  collect(thorough: boolean): void {
    this.gpu.collect(thorough);
    this.#keeper.keepBudget();
  }

  /** Builds a shader by itself, and gives its fault. */
  async check(code: Shader | Standalone, uniforms: Uniforms): Promise<Error | undefined> {
    const fault = await this.gpu.findFault(code, uniforms);
    if (!this.#surfaces.size) this.scheduler.setAlarm(this.#releaseContexts, LINGER_MS);
    return fault;
  }

  readonly #releaseContexts = (): void => this.gpu.reset();

  #startFrame(): void {
    const now = this.scheduler.now();
    this.#magnification.settle();
    this.#motion.nextFrame();
    this.#painter.leases.review((surface) => this.#motion.isMoving(surface, now));
    if (this.#painter.leases.active) this.scheduler.requestFrame();
  }

  #endFrame(resting: boolean): void {
    this.#framesSinceCollection++;
    if (!resting && this.#framesSinceCollection < COLLECT_FRAMES) return;
    // With no picture left, all is kept for the elements that may come before the contexts go.
    if (!this.gpu.references.retainers.size) return;
    this.#framesSinceCollection = 0;
    this.collect(true);
    if (this.#shrunk) this.gpu.dropSpares();
    this.#shrunk = false;
  }

  /** All scenes are read before any is drawn, so reads and writes of style never alternate. */
  #draw(surfaces: Iterable<Surface>, time: number, occasion: Occasion): void {
    const jobs: Job[] = [];
    const undrawn: Surface[] = [];
    for (const surface of surfaces) {
      surface.outdated = false;
      surface.area = 0;
      ask(surface, (client) => {
        if (occasion === 'idle' && !this.#isWorthDrawingAhead(surface)) return client.skipped();
        const job = this.#read(surface, time, occasion);
        if (job) jobs.push(job);
        else undrawn.push(surface);
      });
    }

    this.#magnification.settle();
    if (jobs.length) this.#paint(jobs, occasion);
    for (const surface of undrawn) ask(surface, (client) => client.presented());
    for (const { surface, outcome } of jobs) {
      ask(surface, (client) => (outcome ? client.presented(outcome) : client.invalidate()));
    }
  }

  #read(surface: Surface, time: number, occasion: Occasion): Job | undefined {
    const { client } = surface;
    // Sizes are told in frames, and only near the viewport: a first picture does not wait for that.
    const isFirst = !surface.output && !surface.pending;
    if (isFirst || occasion === 'idle' || occasion === 'request') client.measure();
    const scene = client.scene(time);
    if (!scene) return undefined;
    const [width, height] = scene.box.pixels;
    const isAhead = occasion === 'idle' && !surface.output;
    if (isAhead && !this.#painter.stills.accepts(surface, { width, height })) return undefined;
    surface.area = width * height;
    if (surface.place !== 'far') this.#magnification.request(surface, scene);
    return { surface, scene, occasion, moving: this.#motion.isMoving(surface, time) };
  }

  /** Only as a still: canvases far from the viewport would slow the page down. */
  #isWorthDrawingAhead({ client, output }: Surface): boolean {
    if (!client.drawableAhead) return false;
    // A picture that shows must not stay wrong, and makes room as it is replaced.
    return !!output || (this.stills.usable && this.stills.hasRoom);
  }

  #paint(jobs: Job[], occasion: Occasion): void {
    const wait = occasion === 'request';
    const changed = this.#painter.paint(jobs);
    // A job is left over when its context was lost.
    for (let attempts = 1; wait && attempts < MAX_ATTEMPTS; attempts++) {
      const left = jobs.filter(({ outcome }) => !outcome);
      if (!left.length) break;
      for (const job of left) job.drawing = undefined;
      this.#painter.paint(left);
    }

    const now = this.scheduler.now();
    for (const { surface } of changed) {
      if (occasion === 'frame') this.#motion.noteChange(surface, now);
      if (occasion === 'idle') surface.retainer.releaseTextures();
      this.#keeper.drawn(surface, now);
    }
    for (const job of jobs) {
      if (job.outcome && !job.outcome.fallback) this.#precompile(job);
    }
    this.collect(false);
  }

  #precompile({ surface, scene }: Job): void {
    ask(surface, (client) => {
      for (const steps of client.upcoming()) {
        this.gpu.precompile({ ...scene, steps }, surface.retainer);
      }
    });
  }
}

let pageRenderer: Renderer | undefined;

/** The one renderer of the page. Raise the number when {@link Client} or a scene changes shape. */
export function renderer(): Renderer {
  pageRenderer ??= shared('renderer 3', () => new Renderer());
  return pageRenderer;
}
