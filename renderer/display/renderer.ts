import type { Shader, Standalone, Uniforms } from '../../chain/picture.js';
import { shared } from '../../chain/shared.js';
import { LINGER_MS, MAX_ATTEMPTS, sharedGpu } from '../gl/gpu.js';
import { Retainer } from '../gl/retainer.js';
import { MagnificationBudget } from './magnification-budget.js';
import type { Motion } from './motion/motion.js';
import { OnDemand } from './on-demand.js';
import { OwnCanvas } from './own-canvas.js';
import { CROWD, Painter } from './painter.js';
import { PictureCache } from './picture-cache.js';
import type { Job } from './presenters/presenter.js';
import type { StillPresenter } from './presenters/still.js';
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

/** Calls a surface's client. An exception becomes that element's error, and harms no other element. */
function callClient<T>({ client }: Surface, call: (client: Client) => T): T | undefined {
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
    isViewLoading: () => this.#isViewLoading(),
    frameStarted: () => this.#startFrame(),
    frameEnded: (state) => this.#endFrame(state),
  });
  /** Until these have loaded, every picture is copied to a canvas of its own. */
  readonly #motion = new OnDemand(() => this.#importMotion());
  readonly #stills = new OnDemand(() => this.#importStills());
  readonly #painter = new Painter(this.gpu, { motion: this.#motion, stills: this.#stills });
  readonly #surfaces = new Set<Surface>();
  readonly #pictures = new PictureCache({
    settings: this.gpu.settings,
    stills: this.#stills,
    scheduler: this.scheduler,
    onGrowth: () => this.#enforceBudget(),
  });
  readonly #magnification = new MagnificationBudget(this.gpu);
  /** Gathers what is invalidated during {@link drawBeforePaint}. */
  #gathered?: Set<Surface>;
  #framesSinceCollection = 0;
  /** A surface was removed since the last collection, so spare targets may no longer be needed. */
  #shrunk = false;

  constructor() {
    this.gpu.pool.onRetry = () => this.invalidateAll();
  }

  /** The pictures that are held outside WebGL: still images, and the kept frames of loops. */
  get images(): { count: number; bytes: number } {
    const { bitmapCount = 0, bitmapBytes = 0 } = this.#motion.loaded?.loops.cache ?? {};
    const { count = 0, bytes = 0 } = this.#stills.loaded?.store ?? {};
    return { count: count + bitmapCount, bytes: bytes + bitmapBytes };
  }

  add(client: Client): Surface {
    const surface = new Surface(client, new Retainer(this.gpu.references));
    this.#surfaces.add(surface);
    // A crowd starts as stills, so their code is fetched beside its images.
    if (this.#surfaces.size === CROWD) this.#stills.request();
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
    this.#pictures.forget(surface);
    this.#magnification.release(surface);
    this.endLease(surface);
    surface.clear();
  }

  invalidate(surface: Surface, priority: Priority): void {
    if (priority === 'idle' && surface.hasPicture) return this.#pictures.markOutdated(surface);
    surface.outdated = false;
    this.scheduler.enqueue(surface, priority);
    this.#gathered?.add(surface);
  }

  invalidateAll(): void {
    for (const { client } of this.#surfaces) client.invalidate();
  }

  /** Draws what `action` invalidates in this frame, although the frame's callbacks have run. */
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
    const { loading } = this.#painter.fallback;
    if (!loading) return;
    await loading;
    this.scheduler.runNow(surfaces.filter((surface) => this.#surfaces.has(surface)));
  }

  /** Makes the next picture one whose pixels last: a WebGL canvas is blank once it is presented. */
  endLease(surface: Surface): void {
    this.#motion.loaded?.endLease(surface);
  }

  /** Makes the next picture that is requested go to the surface's 2D canvas. */
  requireOwnCanvas(surface: Surface): void {
    this.endLease(surface);
    if (surface.output !== OwnCanvas.of(surface)) surface.forgetPicture();
  }

  /** `scrolledAway` means that a far surface has a box: it is neither hidden nor removed. */
  setPlace(surface: Surface, place: Surface['place'], scrolledAway = false): void {
    // While scrolling finds its pictures ready, drawing further ahead would only cost it frames.
    const arrivesReady = surface.place === 'far' && place !== 'far' && !!surface.output;
    if (arrivesReady) this.scheduler.postponeIdle();
    surface.place = place;
    if (place !== 'far') return this.#pictures.onReturn(surface);
    this.endLease(surface);
    this.#magnification.release(surface);
    this.#pictures.onLeave(surface, { scrolledAway });
  }

  /** Applies changed settings: frees what is over the budget at once, and invalidates everything. */
  reconfigure(): void {
    this.gpu.collect();
    this.#enforceBudget();
    const store = this.#stills.loaded?.store;
    if (store?.overLimit) {
      const { surfaces } = store;
      for (const surface of surfaces) this.requireOwnCanvas(surface);
      void this.drawNow(surfaces);
    }
    this.invalidateAll();
  }

  /** Builds a shader by itself, and returns its compile or link error. */
  async check(code: Shader | Standalone, uniforms: Uniforms): Promise<Error | undefined> {
    const fault = await this.gpu.findFault(code, uniforms);
    if (!this.#surfaces.size) this.scheduler.setAlarm(this.#releaseContexts, LINGER_MS);
    return fault;
  }

  readonly #releaseContexts = (): void => this.gpu.reset();

  async #importMotion(): Promise<Motion> {
    const { Motion } = await import('./motion/motion.js');
    const stillBytes = (): number => this.#stills.loaded?.store.bytes ?? 0;
    return new Motion({ gpu: this.gpu, alarms: this.scheduler, stillBytes });
  }

  async #importStills(): Promise<StillPresenter> {
    const { StillPresenter } = await import('./presenters/still.js');
    return new StillPresenter(this.gpu, this.scheduler);
  }

  /** Frees the frames of loops, distant still images and then textures, until all fit the budget. */
  #enforceBudget(): void {
    this.#motion.loaded?.loops.cache.trim();
    this.#stills.loaded?.store.evict();
    this.gpu.evict(Math.max(0, this.gpu.settings.memoryBudget - this.images.bytes));
  }

  #isViewLoading(): boolean {
    return [...this.#surfaces].some(({ place, pending }) => place === 'visible' && pending);
  }

  #startFrame(): void {
    this.#magnification.settle();
    this.#motion.loaded?.startFrame(this.scheduler.now());
    if (this.#motion.loaded?.needsFrames) this.scheduler.requestFrame();
  }

  #endFrame({ resting }: { resting: boolean }): void {
    this.#framesSinceCollection++;
    if (!resting && this.#framesSinceCollection < COLLECT_FRAMES) return;
    // With no picture left, keep everything: new elements may come before the contexts are released.
    if (!this.gpu.references.retainers.size) return;
    this.#framesSinceCollection = 0;
    this.gpu.collect(true);
    this.#enforceBudget();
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
      callClient(surface, (client) => {
        if (occasion === 'idle' && !this.#isWorthDrawingAhead(surface)) return client.skipped();
        const job = this.#read(surface, time, occasion);
        if (job) jobs.push(job);
        else undrawn.push(surface);
      });
    }

    this.#magnification.settle();
    if (jobs.length) this.#paint(jobs, occasion);
    for (const surface of undrawn) callClient(surface, (client) => client.presented());
    for (const { surface, outcome } of jobs) {
      if (surface.place === 'far') this.#magnification.release(surface);
      callClient(surface, (client) => (outcome ? client.presented(outcome) : client.invalidate()));
    }
  }

  #read(surface: Surface, time: number, occasion: Occasion): Job | undefined {
    const { client } = surface;
    // ResizeObserver reports only in frames, and only near the viewport. These do not wait for it.
    if (!surface.hasPicture || occasion === 'idle' || occasion === 'request') client.measure();
    const scene = client.scene(time);
    if (!scene) return undefined;
    const [width, height] = scene.box.pixels;
    const isAhead = occasion === 'idle' && !surface.output;
    if (isAhead && !this.#stills.loaded!.accepts(surface, { width, height })) return undefined;
    surface.area = width * height;
    // What is drawn ahead goes into a still, and stills have their own bounds.
    if (occasion !== 'idle') this.#magnification.request(surface, scene);
    return { surface, scene, occasion, time };
  }

  /** A surface is drawn ahead only as a still: canvases far from the viewport would slow the page down. */
  #isWorthDrawingAhead({ client, output }: Surface): boolean {
    if (!client.drawableAhead) return false;
    // A picture that shows must not stay wrong, and makes room as it is replaced.
    if (output) return true;
    const store = this.#stills.loaded?.store;
    if (!store) this.#stills.use(() => client.invalidate());
    return !!store?.usable && store.hasRoom;
  }

  #paint(jobs: Job[], occasion: Occasion): void {
    const wait = occasion === 'request';
    const changed = this.#painter.paint(jobs);
    // A job is left over when its context was lost.
    for (let attempts = 1; wait && attempts < MAX_ATTEMPTS; attempts++) {
      const left = jobs.filter(({ outcome }) => !outcome);
      if (!left.length || this.#painter.fallback.loading) break;
      for (const job of left) job.drawing = undefined;
      this.#painter.paint(left);
    }

    const now = this.scheduler.now();
    this.#motion.loaded?.onPainted(changed, now);
    for (const { surface } of changed) {
      if (occasion === 'idle') surface.retainer.releaseTextures();
      this.#pictures.onDrawn(surface, now);
    }
    for (const job of jobs) {
      if (job.outcome && !job.outcome.fallback) this.#precompile(job);
    }
    this.gpu.collect();
    this.#enforceBudget();
  }

  #precompile({ surface, scene }: Job): void {
    callClient(surface, (client) => {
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
