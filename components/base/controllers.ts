// Makes an element's controllers, and hands each what it needs of the others.
import type { ReactiveElement } from '@lit/reactive-element';
import { shared } from '../../chain/shared.js';
import type { Outcome } from '../../renderer/display/surface.js';
import type { Size } from '../../sources/scene.js';
import type { Source } from '../../sources/source.js';
import type { Invalidation } from '../attributes/table.js';
import { AttributeController } from '../controllers/attribute-controller.js';
import { ChainController, type StateEffects } from '../controllers/chain-controller.js';
import { ClockController } from '../controllers/clock-controller.js';
import {
  type Extension,
  ExtensionController,
  retryExtensions,
} from '../controllers/extension-controller.js';
import type { Loads } from '../controllers/loads.js';
import { Playback } from '../controllers/playback.js';
import { PlayheadController } from '../controllers/playhead-controller.js';
import { ReadinessController } from '../controllers/readiness-controller.js';
import { SceneController } from '../controllers/scene-controller.js';
import { SourceController } from '../controllers/source-controller.js';
import { StateController } from '../controllers/state-controller.js';
import { Status } from '../controllers/status.js';
import { StyleController } from '../controllers/style-controller.js';
import { SurfaceController } from '../controllers/surface-controller.js';
import { TransitionController } from '../controllers/transition-controller.js';
import { ViewportController } from '../controllers/viewport-controller.js';
import type { EFFECT_ATTRIBUTES } from './attributes.js';

/** A table with at least the attributes of every element. */
export type EffectTable = typeof EFFECT_ATTRIBUTES;

/** How one kind of element differs from the others. */
export interface ElementOptions {
  attributes: EffectTable;
  /** The chains of the states that no attribute sets. */
  stateEffects: StateEffects;
  /** The control whose states it follows, where that is not one around it. */
  control?: Element;
  /** `border-radius` cuts its picture. */
  rounded?: boolean;
}

/** What only the element itself can do. */
export interface ElementHooks {
  selectSource(loads: Loads): Source | undefined;
  /** The browser has just laid it out, so that reading its style costs little. */
  laidOut(box?: Size): void;
  /** Its picture is wanted, wherever it is. */
  demanded(): void;
  printing(): void;
  /** Its turn with the renderer is over. */
  presented(outcome?: Outcome): void;
}

export interface Controllers {
  /** For the shadow root. It fills the content box, and holds the picture. */
  readonly container: HTMLElement;
  readonly internals: ElementInternals;
  readonly status: Status;
  readonly attributes: AttributeController<EffectTable>;
  readonly clock: ClockController;
  readonly source: SourceController;
  readonly style: StyleController;
  readonly states: StateController;
  readonly playback: Playback;
  readonly chain: ChainController;
  readonly viewport: ViewportController;
  readonly surface: SurfaceController;
  readonly scene: SceneController;
  readonly readiness: ReadinessController;
  readonly extensions: ExtensionController;
}

export type Extend = (host: ReactiveElement, controllers: Controllers) => Extension[];

const extenders = shared('extenders', () => new Map<string, Extend>());

/** Registers what an optional entry adds to the elements whose attributes name it. */
export function addExtensions(entry: string, extend: Extend): void {
  if (!extenders.has(entry)) extenders.set(entry, extend);
  retryExtensions();
}

/** Lit calls controllers in the order in which they are made here. */
export function createControllers(
  host: ReactiveElement,
  options: ElementOptions,
  hooks: ElementHooks,
): Controllers {
  const container = document.createElement('div');
  container.className = 'container';
  const internals = host.attachInternals();
  const status = new Status(host, internals);
  const { problems } = status;
  const redraw = (): void => surface.invalidate();
  const advance = (): boolean => scene.advance();

  const attributes: Controllers['attributes'] = new AttributeController(host, {
    table: options.attributes,
    problems,
    invalidate,
    isClaimed: (name) => chain.claims(name),
  });
  const clock = new ClockController(host, { settings: attributes.values, onSeek });
  const playhead = new PlayheadController(host, { clock, advance });
  const source: SourceController = new SourceController(host, {
    status,
    playhead,
    select: hooks.selectSource,
    onChange: advance,
    // A running animation that nobody sees would only ask for the next frame.
    onArrival: () => (clock.running && source.source?.animation ? advance() : redraw()),
    onReplace: () => surface.releaseTextures(),
  });

  const style = new StyleController(host, { container, onChange: redraw });
  const states = new StateController(host, { control: options.control, onChange: redraw });
  const transition = new TransitionController(host);
  const playback = new Playback({
    isReduced: () => clock.reduced,
    onChange: () => chain.invalidate(),
  });
  const chain: ChainController = new ChainController(host, {
    problems,
    defaults: () => (states.enclosed ? {} : options.stateEffects),
    isInControl: () => !!states.control,
    playing: () => [...playback.chains, ...extensions.all.flatMap(({ chains = [] }) => chains)],
    onInvalidate(redefined) {
      // Registering an effect's properties changes how they compute.
      if (redefined) style.invalidate();
      attributes.reviewClaims();
      surface.invalidate();
      readiness.review();
    },
  });

  const viewport = new ViewportController(host, {
    container,
    onPlaceChange: () => surface.moved(),
    onNearChange,
    onChange: redraw,
    onLayout: hooks.laidOut,
  });
  const surface: SurfaceController = new SurfaceController(host, {
    viewport,
    hasSource: () => !!source.source,
    client: () => scene,
    onPrint: hooks.printing,
  });
  const extensions: ExtensionController = new ExtensionController(host, {
    problems,
    attributes: () => attributes.unclaimed,
    create: (entry) => extenders.get(entry)?.(host, controllers),
  });
  const scene: SceneController = new SceneController(host, {
    container,
    settings: attributes.values,
    rounded: options.rounded,
    status,
    source,
    chain,
    states,
    style,
    clock,
    transition,
    playback,
    viewport,
    surface,
    extensions,
    onPresented(outcome) {
      attributes.reviewClaims();
      extensions.presented(outcome);
      readiness.review();
      hooks.presented(outcome);
    },
  });
  const readiness = new ReadinessController(host, {
    demand() {
      source.demand();
      hooks.demanded();
    },
    isLoading: () => source.loading || chain.loading || extensions.loading,
    settledLoads: () => chain.settledLoads,
    pending: () => source.snapshot?.pending,
    draw: () => surface.drawSoon(),
  });

  function invalidate(what: Invalidation, repeated = false): void {
    // Setting these to the same text again restarts the clock, or tries a failed file again.
    if (what === 'clock') clock.seek();
    else if (what === 'files') source.reload(repeated);
    if (repeated) return;

    if (what === 'states') states.invalidate();
    if (what === 'states' || what === 'chain') chain.invalidate();
    else if (what === 'frames') source.invalidate();
    else if (what === 'timeline') clock.rename();
    else if (what === 'host') host.requestUpdate();
  }

  function onSeek(): void {
    playhead.seek();
    // An animation that is not being drawn needs an update, to end on time.
    if (viewport.near && source.source) surface.invalidate();
    else host.requestUpdate();
  }

  function onNearChange(near: boolean): void {
    source.setNear(near);
    states.setObserving(near);
    style.observe(false);
    transition.reset();
    chain.forgetUpcoming();
  }

  const controllers: Controllers = {
    container,
    internals,
    status,
    attributes,
    clock,
    source,
    style,
    states,
    playback,
    chain,
    viewport,
    surface,
    scene,
    readiness,
    extensions,
  };
  return controllers;
}
