/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import { ReactiveElement } from '@lit/reactive-element';
import type { Outcome } from '../../renderer/display/surface.js';
import type { Size } from '../../sources/scene.js';
import type { Source } from '../../sources/source.js';
import { EFFECT_ATTRIBUTES } from '../attributes/attributes.js';
import { reflect, type Settable, upgradeProperties } from '../attributes/reflect.js';
import { attributeNames } from '../attributes/table.js';
import { Core } from '../core/core.js';
import { reportProgress, whenSettled } from '../core/flush.js';
import type { Loads } from '../core/loads.js';
import type { ElementKind } from '../core/shell.js';
import { reportAnimationsOn } from '../css/animation-observer.js';
import { reportRestyle } from '../dom/restyle-observer.js';
import { pendingResize } from '../dom/viewport-observers.js';
import { DETECT_STATES } from './feature-detectors.js';
import { FEATURES } from './feature-sources.js';
import { playEffect } from './play-effect.js';

/** @internal */
export type ElementOptions = Omit<ElementKind, 'features' | 'detectors'> & Partial<ElementKind>;

/**
 * Lets a subclass reach its element's core, which is no part of the element's interface.
 *
 * @internal
 */
export let ownCore: (element: FxElement) => Core;

const DETECTORS = [DETECT_STATES];

const NO_PICTURE =
  'There is no picture to save. Give the element a source, a size and a place in the document.';

/**
 * What all elements that draw effects share. Each property mirrors its attribute, and is `null`
 * while that is absent.
 *
 * @fires {CustomEvent<null>} fx-load - The source has loaded.
 * @fires {CustomEvent<Error>} fx-error - There is a new problem; `detail` is the error.
 * @fires {CustomEvent<null>} fx-exit - It has left by its `exit-effect`, and is hidden.
 * @csspart canvas - What shows the picture.
 * @cssprop --fx-effect - A chain that is added after `effect`.
 * @cssprop --fx-play-state - With `paused`, clocks and all that plays stand still.
 * @cssstate loading - The source is on its way.
 * @cssstate ready - The source has loaded.
 * @cssstate error - There is a problem; see `error`.
 * @cssstate fallback - No effect can be drawn, so the plain picture shows.
 */
export abstract class FxElement extends ReactiveElement {
  static {
    reflect(this.prototype, EFFECT_ATTRIBUTES);
    ownCore = (element) => element.#core;
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...attributeNames(EFFECT_ATTRIBUTES)];
  }

  readonly #core: Core;

  /** @internal */
  protected constructor(options: ElementOptions) {
    super();
    this.#core = new Core(
      this,
      { features: FEATURES, detectors: DETECTORS, ...options },
      {
        selectSource: (loads) => this.selectSource(loads),
        presented: (outcome) => this.presented?.(outcome),
        laidOut: (box) => this.#safely('layout', () => this.laidOut?.(box)),
        printing: () => this.printing?.(),
      },
    );
  }

  /** The current problem, if there is one. */
  get error(): Error | null {
    return this.#core.status.problems.error;
  }

  /** The clock, in milliseconds. */
  get currentTime(): number {
    return this.#core.clock.currentTime;
  }

  /** Resolves when what is set now has been drawn, or has failed, even off screen. It never rejects. */
  rendered(): Promise<void> {
    return whenSettled(this.#core);
  }

  /**
   * Runs a chain once, on top of the others. An effect's `progress` runs from 0 to 1; one without
   * `progress` has its `amount` run from 1 to 0. `options` are those of `Element.animate`, or a
   * duration in milliseconds (default 300).
   */
  playEffect(chain: string, options?: number | KeyframeAnimationOptions): Animation {
    return playEffect(this.#core.features, String(chain), options);
  }

  /** The picture as drawn, overhang included. */
  async toBlob(type?: string, quality?: number): Promise<Blob> {
    await whenSettled(this.#core);
    const picture = this.#core.surface.copyPicture();
    if (!picture) throw this.error ?? new Error(NO_PICTURE);
    const blob = await new Promise<Blob | null>((done) => picture.toBlob(done, type, quality));
    if (!blob) throw new Error('The picture is too large to save.');
    return blob;
  }

  /**
   * No event says that a script has started an animation.
   *
   * @internal
   */
  override animate(...args: Parameters<Element['animate']>): Animation {
    reportAnimationsOn(this);
    reportRestyle(this);
    return super.animate(...args);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    this.#core.setAttribute(name, old, text);
  }

  /** @internal */
  override connectedCallback(): void {
    upgradeProperties(this);
    super.connectedCallback();
    // The element may be in another document now, with other stylesheets and labels.
    this.requestUpdate();
  }

  /**
   * The element's source, from what has loaded. It is asked again when an attribute invalidates the
   * source, and when a load that it began ends. What it throws is the element's error.
   *
   * @internal
   */
  protected abstract selectSource(loads: Loads): Source | undefined;

  /**
   * The browser has just laid the element out, so that reading its style costs little.
   *
   * @internal
   */
  protected laidOut?(box?: Size): void;

  /**
   * The page is about to be printed.
   *
   * @internal
   */
  protected printing?(): void;

  /**
   * The element's turn with the renderer is over, whether or not it was drawn.
   *
   * @internal
   */
  protected presented?(outcome?: Outcome): void;

  /** @internal */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const resize = pendingResize();
    return resize ? resize.then(() => this.#updateSafely()) : this.#updateSafely();
  }

  #updateSafely(): void {
    this.#safely('update', () => this.performUpdate());
    reportProgress(this.#core);
  }

  /** What `action` throws is this element's error, and harms no other element. */
  #safely(concern: string, action: () => void): void {
    const { problems } = this.#core.status;
    try {
      action();
      problems.set(concern);
    } catch (error) {
      problems.set(concern, (error as Error).message);
    }
  }
}

export interface FxElement {
  /** The chain of effects, applied from left to right. @attr effect */
  get effect(): string | null;
  set effect(value: Settable);
  /** Added while the control is hovered. @attr hover-effect */
  get hoverEffect(): string | null;
  set hoverEffect(value: Settable);
  /** Added while the control shows its focus. @attr focus-effect */
  get focusEffect(): string | null;
  set focusEffect(value: Settable);
  /** Added while the control is pressed. @attr active-effect */
  get activeEffect(): string | null;
  set activeEffect(value: Settable);
  /** Added while the control is checked, pressed in or selected. @attr checked-effect */
  get checkedEffect(): string | null;
  set checkedEffect(value: Settable);
  /** Added while the control is disabled; `gray` unless set. @attr disabled-effect */
  get disabledEffect(): string | null;
  set disabledEffect(value: Settable);
  /** Puts the element in the disabled state. @attr disabled */
  get disabled(): boolean;
  set disabled(value: Settable<boolean>);
  /** How long a change of the chain takes, as a time. @attr effect-duration */
  get effectDuration(): number | string | null;
  set effectDuration(value: Settable);
  /** The CSS easing of that change. @attr effect-easing */
  get effectEasing(): string | null;
  set effectEasing(value: Settable);
  /** Stops the clock of effects and frames. @attr paused */
  get paused(): boolean;
  set paused(value: Settable<boolean>);
  /** Sets the clock, as a time. @attr time */
  get time(): number | string | null;
  set time(value: Settable);
  /** With `always`, it moves even where the user prefers reduced motion. @attr motion */
  get motion(): 'auto' | 'always' | null;
  set motion(value: Settable<'auto' | 'always'>);
  /** A name. Elements that give the same one share one time. @attr clock */
  get clock(): string | null;
  set clock(value: Settable);
  /** With `pointer`, the chain's points and `--fx-pointer-x` and `--fx-pointer-y` follow the pointer. @attr follow */
  get follow(): 'pointer' | 'none' | null;
  set follow(value: Settable<'pointer' | 'none'>);
  /** With `shape`, only the opaque parts of the picture take the pointer. @attr hit-area */
  get hitArea(): 'shape' | 'box' | null;
  set hitArea(value: Settable<'shape' | 'box'>);
  /** A chain that is played once when the control is clicked. @attr click-effect */
  get clickEffect(): string | null;
  set clickEffect(value: Settable);
  /** A chain that is played backwards once, when the picture first comes into view. @attr enter-effect */
  get enterEffect(): string | null;
  set enterEffect(value: Settable);
  /** The chain by which it leaves when it gets `hidden`. @attr exit-effect */
  get exitEffect(): string | null;
  set exitEffect(value: Settable);
  /** How long a click, an entrance, an exit or a swap plays, as a time; 400 ms unless set. @attr play-duration */
  get playDuration(): number | string | null;
  set playDuration(value: Settable);
}
