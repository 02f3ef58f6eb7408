import type { RequestOptions } from '../../sources/request.js';
import type { Snapshot, Source } from '../../sources/source.js';
import { announce, announceLater } from '../dom/events.js';
import type { Host } from './host.js';
import { Loads } from './loads.js';
import type { Status } from './status.js';

export interface SourceOptions {
  status: Status;
  request: RequestOptions;
  /**
   * The element's source, from what has loaded. It runs again when a load that it asked for ends.
   * What it throws is the element's error.
   */
  select(loads: Loads): Source | undefined;
  snapshotOf(source: Source, now: number): Snapshot;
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
export class SourceController {
  source?: Source;
  /** What the source shows, or is about to. */
  snapshot?: Snapshot;
  readonly #host: Host;
  readonly #options: SourceOptions;
  readonly #loads: Loads;
  #stale = true;
  /** The files are named anew, so those that are no longer named can go. */
  #filesChanged = true;
  /** The element has been near the viewport or been asked for, so a lazy source may load. */
  #demanded = false;
  #observing = false;
  #stopObserving?: () => void;

  constructor(host: Host, options: SourceOptions) {
    this.#host = host;
    this.#options = options;
    this.#loads = new Loads(host, options.request, () => this.invalidate());
  }

  get loading(): boolean {
    return this.#loads.pending || (this.#stale && this.deferred);
  }

  /** Nothing is to be requested for this element yet. */
  get deferred(): boolean {
    return !this.#demanded && this.#host.getAttribute('loading')?.toLowerCase() === 'lazy';
  }

  /** For the host's update. */
  update(): void {
    if (this.#stale && !this.deferred) this.#select();
    this.#takeSnapshot(performance.now());
    const { status } = this.#options;
    status.toggle('loading', this.loading);
    status.toggle('ready', !this.loading && !!this.source);
  }

  /** The source is selected again in the next update. */
  invalidate(): void {
    this.#stale = true;
    this.#host.requestUpdate();
  }

  /** Other files may be named. Those that had failed are tried again. */
  reload(): void {
    this.#loads.dropOutdated();
    this.#filesChanged = true;
    this.invalidate();
  }

  /** The same files are named again, which matters if one had failed or the base URL has changed. */
  retryFailed(): void {
    if (this.#loads.dropOutdated()) this.reload();
  }

  /** Lets a lazy source load. */
  demand(): void {
    if (this.deferred) this.#host.requestUpdate();
    this.#demanded = true;
  }

  /** Follows a source that changes by itself, such as a video. */
  observe(): void {
    this.unobserve();
    this.#observing = true;
    this.#stopObserving = this.source?.observe?.(this.#options.onChange);
  }

  unobserve(): void {
    this.#observing = false;
    this.#stopObserving?.();
    this.#stopObserving = undefined;
  }

  /** What the source shows in a frame. The element lays out again if that has another size. */
  read(now: number): Snapshot | undefined {
    const old = this.snapshot;
    this.#takeSnapshot(now);
    if (!haveSameSize(old, this.snapshot)) this.#host.requestUpdate();
    return this.snapshot;
  }

  #takeSnapshot(now: number): void {
    const { snapshotOf, onArrival, status } = this.#options;
    const snapshot = this.source && snapshotOf(this.source, now);
    if (snapshot?.pending !== this.snapshot?.pending) void snapshot?.pending?.then(onArrival);
    this.snapshot = snapshot;
    status.problems.set('snapshot', snapshot?.problem);
  }

  #select(): void {
    const loads = this.#loads;
    const waited = loads.pending;
    let source: Source | undefined;
    this.#stale = false;
    loads.beginRun();
    try {
      source = this.#options.select(loads);
    } catch (error) {
      loads.problems.push((error as Error).message);
    }
    // A sheet's other pages are kept while only the frame changes.
    if (this.#filesChanged) loads.dropUnasked();
    this.#filesChanged = false;
    if (loads.pending) return;
    this.#options.status.problems.set('source', ...loads.problems);
    if (source !== this.source) this.#setSource(source, { waited });
  }

  #setSource(source: Source | undefined, { waited }: { waited: boolean }): void {
    const replaced = !haveSameOrigins(source, this.source);
    this.source = source;
    if (this.#observing) this.observe();
    if (!replaced) return;
    this.#options.onReplace();
    if (!source) return;
    // As on an <img> from the cache, the next script still has time to add its listener.
    if (waited) announce(this.#host, 'fx-load');
    else announceLater(this.#host, 'fx-load');
  }
}
