import type { ReactiveController } from '@lit/reactive-element';
import { retryEffectsIn } from '../../chain/resolve.js';
import type { Snapshot, Source } from '../../sources/source.js';
import type { Invalidation } from '../attributes/table.js';
import { registerPropertiesSoon } from '../css/properties.js';
import { observeMutations } from '../dom/mutation-observer.js';
import type { Place } from '../dom/viewport-observers.js';
import { AttributeController } from './attribute-controller.js';
import { Clock } from './clock.js';
import { Context } from './context.js';
import { FeatureSet } from './feature-set.js';
import { type Flushable, reportProgress } from './flush.js';
import type { Host } from './host.js';
import { observePage, type PageListener, unobservePage } from './page.js';
import { isNear, PlaceController } from './place-controller.js';
import { PlayState } from './play-state.js';
import { RenderClient } from './render-client.js';
import { type ElementHooks, type ElementKind, type Shell, shells } from './shell.js';
import { SourceController } from './source-controller.js';
import { Status } from './status.js';
import type { SurfaceController } from './surface-controller.js';

/** The core of one of our elements, whichever copy of the library has defined it. */
export function coreOf(element: Element): Core | undefined {
  return shells.get(element) as Core | undefined;
}

/** What every element has: its shell, and the way from each kind of change to what that makes stale. */
export class Core implements Shell, ReactiveController, PageListener, Flushable {
  readonly container = document.createElement('div');
  readonly internals: ElementInternals;
  readonly status: Status;
  readonly attributes: AttributeController;
  readonly playState: PlayState;
  readonly source: SourceController;
  readonly place: PlaceController;
  readonly features: FeatureSet;
  readonly client: RenderClient;
  connected = false;
  readonly #clock: Clock;
  #context?: Context;

  constructor(
    readonly host: Host,
    readonly kind: ElementKind,
    readonly hooks: ElementHooks,
  ) {
    this.container.className = 'container';
    this.internals = host.attachInternals();
    this.status = new Status(host, this.internals);
    const { problems } = this.status;

    this.attributes = new AttributeController(host, {
      table: kind.attributes,
      problems,
      invalidate: (what) => this.invalidate(what),
    });
    this.playState = new PlayState(host, () => this.#playStateChanged());
    this.#clock = new Clock(host, this.attributes.values, this.playState);
    this.source = new SourceController(host, {
      status: this.status,
      request: this.attributes.values,
      select: hooks.selectSource,
      snapshotOf: (source, now) => this.#snapshotOf(source, now),
      onChange: () => this.client.advance(),
      onArrival: () => this.#standInReplaced(),
      onReplace: () => this.surface.releaseTextures(),
    });
    this.place = new PlaceController(host, (previous) => this.#placeChanged(previous));
    this.features = new FeatureSet(host, {
      sources: kind.features,
      detectors: kind.detectors,
      problems,
      context: () => this.#featureContext(),
      onChange: () => this.#featuresChanged(),
    });
    this.client = new RenderClient(this);
    shells.set(host, this);
    host.addController(this);
  }

  get surface(): SurfaceController {
    return this.client.surface;
  }

  get clock(): Clock {
    return this.features.clock ?? this.#clock;
  }

  get updating(): boolean {
    return this.host.isUpdatePending || this.source.loading || this.features.loading;
  }

  get incomplete(): boolean {
    // A running animation asks for one frame after another, so a stand-in is as good as it gets.
    const showsStandIn = !!this.source.snapshot?.pending && !this.#isPlaying;
    return showsStandIn || !!this.client.view?.chain.loading;
  }

  hostConnected(): void {
    this.connected = true;
    observeMutations(this.host, this.attributes);
    observePage(this);
    this.place.connect();
    this.surface.connect();
    // Definitions that came while the element was away went unheard.
    this.client.invalidateChain();
  }

  hostDisconnected(): void {
    this.connected = false;
    unobservePage(this);
    this.features.disconnect();
    this.playState.unobserve();
    this.place.disconnect();
    this.surface.disconnect();
    reportProgress(this);
  }

  hostUpdate(): void {
    const { source, status, features } = this;
    features.update();
    for (const feature of features.all) feature.beforeUpdate?.();
    if (this.connected) source.update();
    if (!source.source) {
      this.surface.clear();
      status.toggle('fallback', false);
      status.problems.set('draw');
    }
    if ((source.loading || source.source) && !source.deferred) registerPropertiesSoon();
    this.client.invalidate();
  }

  /** For the element's `attributeChangedCallback`. */
  setAttribute(name: string, old: string | null, text: string | null): void {
    const row = this.attributes.rowOf(name);
    if (text === old) return this.#setAgain(row?.invalidates);
    if (!row) return this.invalidate('host');

    const { features } = this;
    const { feature, holdsPicture } = row;
    this.attributes.parse(row, text);
    if (feature && text !== null) features.require(name, { feature, holdsPicture });
    else if (feature) features.release(name);
    for (const each of features.all) each.attributeChanged?.(name);
    if (row.invalidates === 'time') this.clock.seek();
    if (row.invalidates === 'chain' && text) retryEffectsIn(text);
    this.invalidate(row.invalidates);
  }

  invalidate(what: Invalidation): void {
    switch (what) {
      case 'chain':
        this.client.invalidateChain();
        return reportProgress(this);
      case 'time':
        return this.#timeChanged();
      case 'files':
        return this.source.reload();
      case 'frames':
        return this.source.invalidate();
      case 'host':
        return this.host.requestUpdate();
    }
  }

  definitionsChanged(): void {
    // Registering an effect's properties changes how they compute.
    this.client.view?.style.invalidate();
    this.invalidate('chain');
  }

  demand(): void {
    this.source.demand();
    for (const feature of this.features.all) feature.demanded?.();
  }

  #featureContext(): Context {
    this.#context ??= new Context(this, this.client);
    return this.#context;
  }

  get #isPlaying(): boolean {
    const { source, snapshot } = this.source;
    return this.clock.running && !!source?.animation && !snapshot?.ended;
  }

  /** An attribute that is set to the text that it had restarts the clock, or tries a file again. */
  #setAgain(invalidates?: Invalidation): void {
    if (invalidates === 'files') this.source.retryFailed();
    if (invalidates !== 'time') return;
    this.clock.seek();
    this.#timeChanged();
  }

  #timeChanged(): void {
    for (const feature of this.features.all) feature.seeked?.();
    // An animation that is not being drawn needs an update, to end on time.
    if (this.place.near && this.source.source) this.client.invalidate();
    else this.host.requestUpdate();
    reportProgress(this);
  }

  #playStateChanged(): void {
    // A clock starts with its source, a moment before the first style is read.
    if (!this.playState.known && !this.clock.shared) this.#setAgain('time');
    for (const feature of this.features.all) feature.playStateChanged?.();
    this.host.requestUpdate();
  }

  #snapshotOf(source: Source, now: number): Snapshot {
    // The clock starts with the source, wherever the element is.
    if (!this.features.holdPicture) this.clock.read(now);
    for (const feature of this.features.all) {
      if (feature.snapshotOf) return feature.snapshotOf(source, now);
    }
    return source.at(0);
  }

  #standInReplaced(): void {
    // A running animation that nobody sees would only ask for its next frame.
    if (this.#isPlaying) this.client.advance();
    else this.client.invalidate();
    reportProgress(this);
  }

  #featuresChanged(): void {
    this.invalidate('frames');
    this.invalidate('chain');
  }

  #placeChanged(previous?: Place): void {
    const { place, near } = this.place;
    if (place && !previous) this.hooks.laidOut();
    if (near !== isNear(previous)) this.#nearChanged();
    this.client.placeChanged(previous);
  }

  #nearChanged(): void {
    if (this.place.near) {
      this.source.demand();
      this.source.observe();
    } else {
      this.source.unobserve();
    }
    for (const feature of this.features.all) feature.nearChanged?.();
  }
}
