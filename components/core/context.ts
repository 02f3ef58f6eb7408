import type { Step } from '../../chain/effect.js';
import type { Box } from '../../sources/scene.js';
import type { Snapshot, Source } from '../../sources/source.js';
import type { Settings } from '../attributes/attributes.js';
import type { Invalidation } from '../attributes/table.js';
import { ancestry } from '../dom/flat-tree.js';
import type { Place } from '../dom/viewport-observers.js';
import type { Clock } from './clock.js';
import type { ChainRequest, ElementTraits, FeatureContext } from './feature.js';
import type { Host } from './host.js';
import type { Problems } from './problems.js';
import type { RenderClient } from './render-client.js';
import { type Shell, shells } from './shell.js';
import type { StyleReader } from './style-controller.js';

/** The {@link FeatureContext} of one element. It keeps the controllers out of its features' reach. */
export class Context implements FeatureContext {
  readonly host: Host;
  readonly container: HTMLElement;
  readonly traits: ElementTraits;
  readonly settings: Settings;
  readonly problems: Problems;
  readonly #shell: Shell;
  readonly #client: RenderClient;

  constructor(shell: Shell, client: RenderClient) {
    this.host = shell.host;
    this.container = shell.container;
    this.traits = shell.kind;
    this.settings = shell.attributes.values;
    this.problems = shell.status.problems;
    this.#shell = shell;
    this.#client = client;
  }

  get clock(): Clock {
    return this.#shell.clock;
  }

  get style(): StyleReader {
    return this.#client.wake().style;
  }

  get paused(): boolean {
    return this.#shell.playState.paused;
  }

  get source(): Source | undefined {
    return this.#shell.source.source;
  }

  get snapshot(): Snapshot | undefined {
    return this.#shell.source.snapshot;
  }

  get loading(): boolean {
    return this.#shell.source.loading;
  }

  get steps(): readonly Step[] | undefined {
    return this.#client.view?.chain.steps;
  }

  get place(): Place | undefined {
    return this.#shell.place.place;
  }

  get near(): boolean {
    return this.#shell.place.near;
  }

  get visible(): boolean {
    return !!this.#client.view?.box.visible;
  }

  get hidden(): boolean {
    return this.#client.wake().style.hidden;
  }

  get box(): Box | undefined {
    return this.#client.view?.box.box;
  }

  get hasPicture(): boolean {
    return !!this.#client.surface.node;
  }

  get isMember(): boolean {
    return !!this.#client.surface.delegate;
  }

  stepsOf(request: Omit<ChainRequest, 'use'>): readonly Step[] {
    return this.#client.view?.chain.stepsOf(request) ?? [];
  }

  invalidate(what: Invalidation): void {
    this.#shell.invalidate(what);
  }

  retryFailed(): void {
    this.#shell.source.retryFailed();
  }

  observePlayState(): void {
    this.#shell.playState.observe();
  }

  reportRestyle(): void {
    for (const element of ancestry(this.host)) shells.get(element)?.source.source?.invalidate?.();
  }

  redraw(): void {
    this.#client.invalidate();
  }

  advance(): boolean {
    return this.#client.advance();
  }
}
