import type { ReactiveController } from '@lit/reactive-element';
import type { Snapshot, Source } from '../../sources/source.js';
import { announce } from '../dom/events.js';
import type { Host } from './host.js';
import { Loads } from './loads.js';
import type { PlayheadController } from './playhead-controller.js';
import type { Status } from './status.js';

export interface SourceOptions {
  status: Status;
  playhead: Pick<PlayheadController, 'read' | 'stop'>;
  /**
   * The element's source, from what has loaded. It runs again when a load that it asked for ends.
   * What it throws is the element's error.
   */
  select(loads: Loads): Source | undefined;
  /** The source's picture has changed by itself. */
  onChange(): void;
  /** What a snapshot stood in for has come. */
  onArrival(): void;
  /** The source is made of other files than before, or is gone. */
  onReplace(): void;
}

function haveSameOrigins(a: Source | undefined, b: Source | undefined): boolean {
  const [first, second] = [a?.origins ?? [], b?.origins ?? []];
  return first.length === second.length && first.every((origin, i) => origin === second[i]);
}

function haveSameSize(a: Snapshot | undefined, b: Snapshot | undefined): boolean {
  const [first, second] = [a?.naturalSize, b?.naturalSize];
  return first?.[0] === second?.[0] && first?.[1] === second?.[1];
}

/** Loads an element's source. The old one stays until the new one has loaded. */
export class SourceController implements ReactiveController {
  source?: Source;
  /** What the source shows, or is about to. */
  snapshot?: Snapshot;
  readonly #host: Host;
  readonly #options: SourceOptions;
  readonly #loads: Loads;
  #stale = true;
  /** What names the files has changed, not only the choice of frames. */
  #filesChanged = true;
  /** It has been near the viewport or been asked for, so that a lazy source may load. */
  #demanded = false;
  #near = false;
  #unobserve?: () => void;

  constructor(host: Host, options: SourceOptions) {
    this.#host = host;
    this.#options = options;
    this.#loads = new Loads(host, () => this.invalidate());
    host.addController(this);
  }

  get loading(): boolean {
    return this.#loads.pending || (this.#stale && this.deferred);
  }

  /** Nothing is to be requested for this element yet. */
  get deferred(): boolean {
    return !this.#demanded && this.#host.getAttribute('loading')?.toLowerCase() === 'lazy';
  }

  hostUpdate(): void {
    if (!this.#host.isConnected) return;
    if (this.#stale && !this.deferred) this.#select();
    const { status, playhead } = this.#options;
    if (!this.source) playhead.stop();
    this.#setSnapshot(this.source && playhead.read(this.source, performance.now()));
    status.toggle('loading', this.loading);
    status.toggle('ready', !this.loading && !!this.source);
  }

  /** The source is selected again in the next update. */
  invalidate(): void {
    this.#stale = true;
    this.#host.requestUpdate();
  }

  /** Files were named, so those that had failed are tried again. `repeated` ones are not new. */
  reload(repeated = false): void {
    const hadFailed = this.#loads.forgetFailures();
    if (repeated && !hadFailed) return;
    this.#filesChanged = true;
    this.invalidate();
  }

  /** Lets a lazy source load. */
  demand(): void {
    if (this.deferred) this.#host.requestUpdate();
    this.#demanded = true;
  }

  setNear(near: boolean): void {
    this.#near = near;
    if (near) this.demand();
    this.#observe();
  }

  /** What the source shows in a frame. The element lays out again if that has another size. */
  read(now: number): Snapshot | undefined {
    const snapshot = this.source && this.#options.playhead.read(this.source, now);
    if (!haveSameSize(snapshot, this.snapshot)) this.#host.requestUpdate();
    this.#setSnapshot(snapshot);
    return snapshot;
  }

  #setSnapshot(snapshot: Snapshot | undefined): void {
    const pending = snapshot?.pending;
    if (pending !== this.snapshot?.pending) void pending?.then(this.#options.onArrival);
    this.snapshot = snapshot;
    this.#options.status.problems.set('snapshot', snapshot?.problem);
  }

  #select(): void {
    const loads = this.#loads;
    loads.begin(this.#filesChanged);
    this.#stale = false;
    this.#filesChanged = false;
    let source: Source | undefined;
    try {
      source = this.#options.select(loads);
    } catch (error) {
      loads.problems.push((error as Error).message);
    }
    loads.end();
    if (loads.pending) return;
    this.#options.status.problems.set('source', ...loads.problems);
    if (source !== this.source) this.#setSource(source);
  }

  #setSource(source: Source | undefined): void {
    const replaced = !haveSameOrigins(source, this.source);
    this.source = source;
    this.#observe();
    if (!replaced) return;
    this.#options.onReplace();
    if (source) announce(this.#host, 'fx-load');
  }

  #observe(): void {
    this.#unobserve?.();
    this.#unobserve = this.#near ? this.source?.observe?.(this.#options.onChange) : undefined;
  }
}
