import { ReactiveElement } from '@lit/reactive-element';
import { reflect, upgradeProperties } from './reflect.js';
import { type Role, Sprite } from './sprite.js';

export interface SpriteEventMap extends HTMLElementEventMap {
  'fx-load': CustomEvent<null>;
  'fx-error': CustomEvent<Error>;
  'fx-animation-end': CustomEvent<null>;
}

/** Lets the element classes reach their sprite, which is no part of the public interface. */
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
  /** The image's URL. @attr src */
  declare src: string | null;
  /** The picture in words; empty for decoration. @attr alt */
  declare alt: string | null;
  /** As on `<img>`. @attr width */
  declare width: number | string | null;
  /** As on `<img>`. @attr height */
  declare height: number | string | null;
  /** With `lazy`, the source loads when the element nears the viewport. @attr loading */
  declare loading: 'eager' | 'lazy' | null;
  /** With `use-credentials`, cookies go with requests for images on other origins. @attr crossorigin */
  declare crossOrigin: '' | 'anonymous' | 'use-credentials' | null;
  /** The chain of effects, applied from left to right. @attr effect */
  declare effect: string | null;
  /** Added while the control is hovered. @attr hover-effect */
  declare hoverEffect: string | null;
  /** Added while the control shows its focus. @attr focus-effect */
  declare focusEffect: string | null;
  /** Added while the control is pressed. @attr active-effect */
  declare activeEffect: string | null;
  /** Added while the control is checked, pressed in or selected. @attr checked-effect */
  declare checkedEffect: string | null;
  /** Added while the control is disabled; `gray` unless set. @attr disabled-effect */
  declare disabledEffect: string | null;
  /** Puts the element in the disabled state. @attr disabled */
  declare disabled: boolean;
  /** How long a change of the chain takes, as a time. @attr effect-duration */
  declare effectDuration: number | string | null;
  /** The CSS easing of that change. @attr effect-easing */
  declare effectEasing: string | null;
  /** Pixel art: effects run on the art's own grid, and the result is enlarged without smoothing. @attr pixelated */
  declare pixelated: boolean;
  /** Multiplies the natural size. @attr scale */
  declare scale: number | string | null;
  /** Nine-slice: one to four insets in image pixels, or empty for the sheet's own. @attr slice */
  declare slice: number | string | null;
  /** How the edges and centre of a nine-slice fill their room. @attr slice-repeat */
  declare sliceRepeat: 'stretch' | 'repeat' | 'round' | null;
  /** Cuts `src` into this many columns of frames. @attr columns */
  declare columns: number | string | null;
  /** Cuts `src` into this many rows of frames. @attr rows */
  declare rows: number | string | null;
  /** A frame's name, or else its index. @attr frame */
  declare frame: number | string | null;
  /** A tag, a prefix of frame names, or a range such as `0-7`. @attr animation */
  declare animation: string | null;
  /** Frames a second, in place of the sheet's durations. @attr fps */
  declare fps: number | string | null;
  /** How many times the animation plays, or `infinite`. @attr repeat */
  declare repeat: number | string | null;
  /** Stops the clock of effects and frames. @attr paused */
  declare paused: boolean;
  /** Sets the clock, as a time. @attr time */
  declare time: number | string | null;
  /** With `always`, it moves even where the user prefers reduced motion. @attr motion */
  declare motion: 'auto' | 'always' | null;

  static #attributes = ['sheet', ...reflect(this.prototype, {
    src: 'string', alt: 'string', width: 'number', height: 'number', loading: 'string', crossOrigin: 'string',
    effect: 'string', hoverEffect: 'string', focusEffect: 'string', activeEffect: 'string', checkedEffect: 'string',
    disabledEffect: 'string', disabled: 'boolean', effectDuration: 'number', effectEasing: 'string',
    pixelated: 'boolean', scale: 'number', slice: 'string', sliceRepeat: 'string',
    columns: 'number', rows: 'number', frame: 'string', animation: 'string', fps: 'number', repeat: 'number',
    paused: 'boolean', time: 'number', motion: 'string',
  })];

  static {
    spriteOf = (element) => element.#sprite;
  }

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

  set sheet(sheet: string | object | null | undefined) {
    const { source } = this.#sprite;
    source.json = typeof sheet === 'object' ? sheet ?? undefined : undefined;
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
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    // Setting the clock to the same time again restarts it.
    if (text !== old || name === 'time') this.#sprite.attributeChanged(name, text);
  }

  /** @internal */
  override connectedCallback(): void {
    upgradeProperties(this);
    super.connectedCallback();
  }
}
