/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import { ReactiveElement } from '@lit/reactive-element';
import { followSoon } from '../css-animations.js';
import { reflect, type Settable, upgradeProperties } from './reflect.js';
import { type Role, Sprite } from '../sprite.js';
import { resizing } from '../view-controller.js';

/** Lets the element classes reach their sprite, which is no part of the public interface. @internal */
export let spriteOf: (element: SpriteElement) => Sprite;

/**
 * What `<fx-sprite>` and `<fx-button>` share. Each property mirrors its attribute, and is `null` while that is absent.
 *
 * @fires {CustomEvent<null>} fx-load - The source has loaded.
 * @fires {CustomEvent<Error>} fx-error - There is a new problem; `detail` is the error.
 * @fires {CustomEvent<null>} fx-animation-end - The animation has played its last frame.
 * @csspart canvas - The canvas that shows the picture.
 * @cssprop --fx-effect - A chain that is added after `effect`.
 * @cssstate loading - The source is on its way.
 * @cssstate ready - The source has loaded.
 * @cssstate error - There is a problem; see `error`.
 * @cssstate fallback - No effect can be drawn, so the plain picture shows.
 */
export abstract class SpriteElement extends ReactiveElement {
  static #attributes = [
    'sheet',
    ...reflect(this.prototype, {
      src: 'string',
      alt: 'string',
      width: 'number',
      height: 'number',
      loading: 'string',
      crossOrigin: 'string',
      effect: 'string',
      hoverEffect: 'string',
      focusEffect: 'string',
      activeEffect: 'string',
      checkedEffect: 'string',
      disabledEffect: 'string',
      disabled: 'boolean',
      effectDuration: 'number',
      effectEasing: 'string',
      pixelated: 'boolean',
      scale: 'number',
      slice: 'string',
      sliceRepeat: 'string',
      columns: 'number',
      rows: 'number',
      frame: 'string',
      animation: 'string',
      fps: 'number',
      repeat: 'number',
      paused: 'boolean',
      time: 'number',
      motion: 'string',
    }),
  ];

  static {
    spriteOf = (element) => element.#sprite;
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...SpriteElement.#attributes];
  }

  readonly #sprite: Sprite;

  /** @internal */
  protected constructor(role: Role) {
    super();
    this.#sprite = new Sprite(this, role);
  }

  /** The URL of a sprite sheet. As a property, it can also be the sheet's parsed JSON. @attr sheet */
  get sheet(): string | object | null {
    return this.#sprite.source.json ?? this.getAttribute('sheet');
  }

  set sheet(sheet: Settable<string | object>) {
    const { source } = this.#sprite;
    source.json = typeof sheet === 'object' ? (sheet ?? undefined) : undefined;
    if (source.json || sheet === null || sheet === undefined) this.removeAttribute('sheet');
    else this.setAttribute('sheet', String(sheet));
    source.change(true);
  }

  /** The current problem, if there is one. */
  get error(): Error | null {
    return this.#sprite.problems.error;
  }

  /** Resolves when what is set now has been drawn, or has failed, even off screen. It never rejects. */
  rendered(): Promise<void> {
    return this.#sprite.rendered();
  }

  /**
   * Runs a chain once, on top of the others. An effect's `progress` runs from 0 to 1; one without `progress` has its
   * `amount` run from 1 to 0. `options` are those of `Element.animate`, or a duration in milliseconds (default 300).
   */
  playEffect(chain: string, options?: number | KeyframeAnimationOptions): Animation {
    return this.#sprite.plays.play(String(chain), options);
  }

  /** The picture as drawn, overhang included. */
  toBlob(type?: string, quality?: number): Promise<Blob> {
    return this.#sprite.toBlob(type, quality);
  }

  /** Takes a child canvas's pixels again. */
  redraw(): void {
    const { source } = this.#sprite;
    source.child.redraw();
    source.change(false);
  }

  /** @internal */
  override animate(...args: Parameters<Element['animate']>): Animation {
    followSoon();
    return super.animate(...args);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    // Setting the clock to the same time again restarts it.
    if (text !== old || name === 'time') this.#sprite.attributeChanged(name, text);
  }

  /** @internal */
  override connectedCallback(): void {
    upgradeProperties(this);
    super.connectedCallback();
  }

  /** @internal */
  protected override scheduleUpdate(): void | Promise<unknown> {
    return resizing?.then(() => super.scheduleUpdate()) ?? super.scheduleUpdate();
  }
}

export interface SpriteElement {
  /** The image's URL. @attr src */
  get src(): string | null;
  set src(value: Settable);
  /** The picture in words; empty for decoration. @attr alt */
  get alt(): string | null;
  set alt(value: Settable);
  /** As on `<img>`. @attr width */
  get width(): number | string | null;
  set width(value: Settable);
  /** As on `<img>`. @attr height */
  get height(): number | string | null;
  set height(value: Settable);
  /** With `lazy`, the source loads when the element nears the viewport. @attr loading */
  get loading(): 'eager' | 'lazy' | null;
  set loading(value: Settable<'eager' | 'lazy'>);
  /** With `use-credentials`, cookies go with requests for images on other origins. @attr crossorigin */
  get crossOrigin(): '' | 'anonymous' | 'use-credentials' | null;
  set crossOrigin(value: Settable<'' | 'anonymous' | 'use-credentials'>);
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
  /** Pixel art: effects run on the art's own grid, and the result is enlarged without smoothing. @attr pixelated */
  get pixelated(): boolean;
  set pixelated(value: Settable<boolean>);
  /** Multiplies the natural size. @attr scale */
  get scale(): number | string | null;
  set scale(value: Settable);
  /** Nine-slice: one to four insets in image pixels, or empty for the sheet's own. @attr {number | string} slice */
  get slice(): string | null;
  set slice(value: Settable);
  /** How the edges and centre of a nine-slice fill their room. @attr slice-repeat */
  get sliceRepeat(): 'stretch' | 'repeat' | 'round' | null;
  set sliceRepeat(value: Settable<'stretch' | 'repeat' | 'round'>);
  /** Cuts `src` into this many columns of frames. @attr columns */
  get columns(): number | string | null;
  set columns(value: Settable);
  /** Cuts `src` into this many rows of frames. @attr rows */
  get rows(): number | string | null;
  set rows(value: Settable);
  /** A frame's name, or else its index. @attr {number | string} frame */
  get frame(): string | null;
  set frame(value: Settable);
  /** A tag, a prefix of frame names, or a range such as `0-7`. @attr animation */
  get animation(): string | null;
  set animation(value: Settable);
  /** Frames a second, in place of the sheet's durations. @attr fps */
  get fps(): number | string | null;
  set fps(value: Settable);
  /** How many times the animation plays, or `infinite`. @attr repeat */
  get repeat(): number | string | null;
  set repeat(value: Settable);
  /** Stops the clock of effects and frames. @attr paused */
  get paused(): boolean;
  set paused(value: Settable<boolean>);
  /** Sets the clock, as a time. @attr time */
  get time(): number | string | null;
  set time(value: Settable);
  /** With `always`, it moves even where the user prefers reduced motion. @attr motion */
  get motion(): 'auto' | 'always' | null;
  set motion(value: Settable<'auto' | 'always'>);
}
