import type { ReactiveController } from '@lit/reactive-element';
import type { Step } from '../../chain/effect.js';
import type { Client, Outcome } from '../../renderer/display/surface.js';
import { isFirefox } from '../../sources/browser.js';
import { NO_CORS } from '../../sources/bitmap.js';
import type { Scene } from '../../sources/scene.js';
import { parseCorners } from '../css/corners.js';
import { parseFit } from '../css/fit.js';
import { registerPropertiesSoon } from '../css/properties.js';
import { zoomOf } from '../dom/magnification.js';
import type { ChainController } from './chain-controller.js';
import type { ClockController } from './clock-controller.js';
import type { ExtensionController } from './extension-controller.js';
import type { Host } from './host.js';
import type { Playback } from './playback.js';
import type { SourceController } from './source-controller.js';
import type { StateController } from './state-controller.js';
import type { Status } from './status.js';
import type { StyleController } from './style-controller.js';
import type { SurfaceController } from './surface-controller.js';
import type { TransitionController } from './transition-controller.js';
import type { ViewportController } from './viewport-controller.js';

/** What a scene is made from. */
export interface SceneParts {
  container: HTMLElement;
  settings: { readonly effectDuration?: number; readonly effectEasing?: string };
  /** `border-radius` cuts the picture. */
  rounded?: boolean;
  status: Status;
  source: Pick<SourceController, 'source' | 'snapshot' | 'read' | 'loading' | 'deferred'>;
  chain: Omit<ChainController, 'invalidate' | 'claims'>;
  states: Pick<StateController, 'states' | 'update' | 'invalidate'>;
  style: StyleController;
  clock: Pick<ClockController, 'read' | 'running' | 'reduced'>;
  transition: Pick<TransitionController, 'toward' | 'running'>;
  playback: Pick<Playback, 'steps' | 'running'>;
  viewport: Pick<
    ViewportController,
    'place' | 'near' | 'visible' | 'box' | 'measure' | 'observePicture' | 'pictureReplaced'
  >;
  surface: Pick<SurfaceController, 'invalidate' | 'clear' | 'node'>;
  extensions: Pick<ExtensionController, 'all' | 'loading' | 'lacking'>;
  /** The element's turn with the renderer is over. */
  onPresented(outcome?: Outcome): void;
}

/** Joins an element's source and chain into the scene that the renderer draws. */
export class SceneController implements ReactiveController, Client {
  readonly container: HTMLElement;
  readonly #host: Host;
  readonly #parts: SceneParts;

  constructor(host: Host, parts: SceneParts) {
    this.container = parts.container;
    this.#host = host;
    this.#parts = parts;
    host.addController(this);
  }

  get drawableAhead(): boolean {
    const { viewport, source } = this.#parts;
    return viewport.place === 'far' && !!source.source;
  }

  /** Under CSS `zoom`, Firefox cuts the wrong part out of a border image. */
  get needsCanvas(): boolean {
    return isFirefox() && zoomOf(this.container) !== 1;
  }

  hostUpdate(): void {
    const { source, surface, status } = this.#parts;
    if (!source.source) {
      surface.clear();
      status.toggle('fallback', false);
      status.problems.set('draw');
    }
    if (source.loading && !source.deferred) registerPropertiesSoon();
    surface.invalidate();
  }

  invalidate(): void {
    this.#parts.surface.invalidate();
  }

  /** Time has moved the picture on, which matters only if it can be seen. Tells whether it can. */
  advance(): boolean {
    const { viewport, style } = this.#parts;
    const visible = viewport.visible && !style.hidden;
    if (visible) this.invalidate();
    return visible;
  }

  measure(): void {
    const { viewport, source, style, states } = this.#parts;
    viewport.measure(source.snapshot?.naturalSize);
    style.invalidate();
    states.invalidate();
  }

  scene(now: number): Scene | undefined {
    const { source, chain, states, style, clock, viewport, extensions } = this.#parts;
    const { box } = viewport;
    if (style.update()) chain.stale = true;
    if (!source.source || !box) return undefined;
    if (states.update() || chain.stale) {
      chain.update(states.states, style);
      style.dropUnusedValues();
    }
    if (!chain.steps || extensions.loading) return undefined;
    const steps = this.#showingSteps(chain.steps);
    const artwork = source.read(now)!.artwork(box, { now, idle: this.#isIdle(steps) });
    if (!artwork) return undefined;
    const scene: Scene = {
      artwork,
      box,
      fit: parseFit(style),
      corners: this.#parts.rounded ? parseCorners(style, box.size) : undefined,
      pixelated: this.#host.hasAttribute('pixelated'),
      steps,
      images: chain.images,
      time: clock.read(now) / 1000,
    };
    return extensions.all.reduce((last, extension) => extension.amend?.(last) ?? last, scene);
  }

  upcoming(): (readonly Step[])[] {
    const { viewport, chain } = this.#parts;
    return viewport.near ? chain.upcoming(viewport.box?.pixels) : [];
  }

  presented(outcome?: Outcome): void {
    const { style, viewport, onPresented } = this.#parts;
    style.observe(viewport.near);
    if (style.polling && viewport.visible) this.invalidate();
    if (!outcome) return this.skipped();
    this.#report(outcome);
    this.#keepMoving(outcome);
    onPresented(outcome);
  }

  nodeChanged(node: Element): void {
    this.#parts.viewport.pictureReplaced(node);
  }

  skipped(): void {
    const { source, chain, style, extensions, onPresented } = this.#parts;
    // Reading style is worth its cost here only where `--fx-effect` may avert an error.
    if (chain.stale && extensions.lacking) chain.validate(style);
    else if (chain.stale && !source.deferred) chain.validate(style.cached);
    onPresented();
  }

  failed(error: Error): void {
    this.#parts.status.problems.set('draw', String(error?.message ?? error));
  }

  /** The chain as far as its transition has come, with those that are being played on top. */
  #showingSteps(target: readonly Step[]): readonly Step[] {
    const { settings, chain, transition, playback, viewport, clock } = this.#parts;
    const { effectDuration = 0, effectEasing } = settings;
    const duration = effectDuration && viewport.near && !clock.reduced ? effectDuration : 0;
    const steps = transition.toward(target, duration, effectEasing);
    chain.dropUnusedImages(steps);
    return chain.played?.size ? [...steps, ...playback.steps(chain.played)] : steps;
  }

  #isIdle(steps: readonly Step[]): boolean {
    const { transition, playback, extensions } = this.#parts;
    if (extensions.all.some(({ active }) => active)) return false;
    return !steps.some(({ values }) => values.amount) && !transition.running && !playback.running;
  }

  #report({ fallback = false, tainted, problem }: Outcome): void {
    const { status, chain } = this.#parts;
    const lacksCors = tainted && chain.steps!.some(({ values }) => values.amount);
    status.problems.set('draw', lacksCors ? `The image ${NO_CORS}` : problem);
    status.toggle('fallback', fallback);
    const looksDisabled = fallback && chain.steps!.some(({ id }) => id.startsWith('disabled '));
    this.container.classList.toggle('plain-disabled', looksDisabled);
  }

  #keepMoving({ fallback, clocked }: Outcome): void {
    const { source, style, clock, transition, playback, viewport, surface } = this.#parts;
    const effectsMove = (clocked && clock.running) || transition.running || playback.running;
    const everyFrame = style.polling || (effectsMove && !fallback);
    const sourceMoves = !!(source.source!.animation ?? source.source!.observe);
    viewport.observePicture(everyFrame || sourceMoves ? surface.node : undefined);
    if (everyFrame) this.advance();
  }
}
