/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import type { PropertyValues } from '@lit/reactive-element';
import { ImageSource } from '../../sources/image-source.js';
import type { Size } from '../../sources/scene.js';
import type { Source } from '../../sources/source.js';
import { SPRITE_ATTRIBUTES } from '../attributes/attributes.js';
import { reflect, type Settable } from '../attributes/reflect.js';
import { attributeNames } from '../attributes/table.js';
import type { ChildImage, ImageProvider } from '../core/feature.js';
import type { Loads } from '../core/loads.js';
import { adoptStyles } from '../css/style-sheets.js';
import type { Sheets } from '../features/sheets/index.js';
import { SizeController } from '../layout/size-controller.js';
import baseStyles from './base.css?inline';
import { type ElementOptions, FxElement, ownCore } from './fx-element.js';
import { standInForPrint } from './print-stand-in.js';
import spriteStyles from './sprite-element.css?inline';
import waitingChildStyles from './waiting-child.css?inline';

const SHARED_STYLES = baseStyles + spriteStyles;

/** While one of these is missing, `src` alone would give a wrong picture. */
const SOURCE_FEATURES = ['media-child', 'sheets', 'fill'];

/**
 * What the elements whose source is an image share.
 *
 * @fires {CustomEvent<null>} fx-animation-end - The animation has played its last frame.
 * @fires {CustomEvent<string>} fx-cue - The animation has reached one of its `cues`; `detail` is the name.
 */
export abstract class SpriteElement extends FxElement {
  static {
    reflect(this.prototype, SPRITE_ATTRIBUTES);
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...new Set([...super.observedAttributes, ...attributeNames(SPRITE_ATTRIBUTES)])];
  }

  readonly #size: SizeController;
  /** The `sheet` property, where it is parsed JSON. */
  #sheetData?: object;
  #sheetFiles?: Readonly<Record<string, string | URL>>;
  /** Shows a child until the code that draws it has come. */
  #waitingSlot?: HTMLSlotElement;
  #description?: string | null;

  /** @internal */
  protected constructor(options: ElementOptions) {
    super(options);
    this.#size = new SizeController(this, { stretches: !!options.ownControl });
  }

  /** The URL of a sprite sheet. As a property, it can also be the sheet's parsed JSON. @attr sheet */
  get sheet(): string | object | null {
    return this.#sheetData ?? this.getAttribute('sheet');
  }

  set sheet(sheet: Settable<string | object>) {
    if (typeof sheet !== 'object' && sheet !== undefined) {
      this.setAttribute('sheet', String(sheet));
      return;
    }
    const core = ownCore(this);
    this.removeAttribute('sheet');
    this.#sheetData = sheet ?? undefined;
    if (sheet) core.features.require('sheet', { feature: 'sheets' });
    core.invalidate('files');
  }

  /** The URLs of a sheet's images and linked files, by their names, where a bundler has renamed them. */
  get sheetFiles(): Readonly<Record<string, string | URL>> | null {
    return this.#sheetFiles ?? null;
  }

  set sheetFiles(files: Settable<Readonly<Record<string, string | URL>>>) {
    this.#sheetFiles = files && typeof files === 'object' ? files : undefined;
    ownCore(this).invalidate('files');
  }

  /** The frame of a sheet, a grid or an animated image that shows, as `{ index, name }`; else `null`. */
  get currentFrame(): { index: number; name: string } | null {
    const { source, snapshot } = ownCore(this).source;
    const frame = snapshot?.frame;
    return frame ? { index: source!.frames!.indexOf(frame), name: frame.name } : null;
  }

  /**
   * Plays an animation once, or `repeat` times, in place of `animation` or `frame`, and then goes back.
   * Gives `true` at its end, and `false` if it is cut short.
   */
  playAnimation(name: string, options?: { repeat?: number } | null): Promise<boolean> {
    return new Promise((resolve) => {
      const play = (sheets: Sheets): void => resolve(sheets.play(String(name), options?.repeat));
      const core = ownCore(this);
      core.demand();
      core.features.use('sheets', play)?.catch(() => resolve(false));
    });
  }

  /** Takes a child canvas's pixels again. */
  redraw(): void {
    this.#child?.redraw();
    ownCore(this).invalidate('frames');
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (name === 'sheet' && text !== null) this.#sheetData = undefined;
    super.attributeChangedCallback(name, old, text);
  }

  /**
   * The picture in words, if it has any.
   *
   * @internal
   */
  protected get altText(): string | null {
    return this.getAttribute('alt') ?? this.#child?.alt ?? null;
  }

  /** @internal */
  protected get hasChildSource(): boolean {
    return !!(this.#child ?? this.#waitingSlot);
  }

  /** @internal */
  protected get hasControls(): boolean {
    return !!this.#child?.hasControls;
  }

  /**
   * The size of the picture or, until there is one, of a child source.
   *
   * @internal
   */
  protected get naturalSize(): Size | undefined {
    const { source, attributes } = ownCore(this);
    if (source.snapshot) return source.snapshot.naturalSize;
    const size = this.#child?.size;
    const { scale = 1 } = attributes.values;
    return size && [size[0] * scale, size[1] * scale];
  }

  /** @internal */
  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const { features } = ownCore(this);
    if (this.#hasSourceChildren) features.require('child', { feature: 'media-child' });
    else features.release('child');
  }

  /** @internal */
  protected override selectSource(loads: Loads): Source | undefined {
    const { features, attributes } = ownCore(this);
    const image = this.#child ?? this.#imageOfSrc;
    if (SOURCE_FEATURES.some((name) => features.lacks(name))) {
      // The image loads beside the feature's code, unless a child may take its place.
      if (!features.lacks('media-child')) image?.load(loads);
      loads.pending ||= features.loading;
      return undefined;
    }
    const provider = features.all.find((feature) => feature.providesSource?.(image));
    if (provider) return provider.selectSource!(loads, image);
    const whole = image?.load(loads);
    return whole && new ImageSource(whole, attributes.values);
  }

  /** @internal */
  protected override laidOut(box?: Size): void {
    const { container, place } = ownCore(this);
    this.#size.review(box);
    place.locateBy(this.#size.inline ? container : this);
  }

  /** @internal */
  protected override printing(): void {
    const { container, source, features } = ownCore(this);
    const src = this.getAttribute('src');
    if (!source.deferred && !features.holdPicture) return;
    const drawn = this.rendered();
    const hidden = !!this.sheet || this.matches('[columns], [rows], [cell-size]');
    if (src && !this.hasChildSource) standInForPrint(container, this, { hidden, until: drawn });
  }

  /**
   * Makes the box around the picture an image with this name. With `null` or `''`, it is hidden;
   * with `undefined`, it is a plain box.
   *
   * @internal
   */
  protected describePicture(name: string | null | undefined): void {
    if (name === this.#description) return;
    this.#description = name;
    const { container } = ownCore(this);
    container.role = name ? 'img' : null;
    container.ariaLabel = name || null;
    container.ariaHidden = name || name === undefined ? null : 'true';
  }

  /**
   * Gives the shadow root its stylesheets: the shared ones, then `own`, then its sizes.
   *
   * @internal
   */
  protected adoptStyles(own: readonly string[], size: Size | undefined): void {
    const child = this.#child;
    this.#updateWaitingSlot();
    const childStyles = this.#waitingSlot ? waitingChildStyles : (child?.stylesheet ?? '');
    const sizes = this.sizeRules(size);
    adoptStyles(this.shadowRoot!, [SHARED_STYLES, childStyles, ...own, ...sizes]);
  }

  /**
   * The stylesheets that size the element as an image of a natural size.
   *
   * @internal
   */
  protected sizeRules(size: Size | undefined): string[] {
    const ratioless = ownCore(this).source.snapshot?.ratioless;
    return this.#size.rules(size, { defaults: this.#child?.styleRule, ratioless });
  }

  get #child(): ChildImage | undefined {
    return ownCore(this).features.get('media-child')?.child;
  }

  get #imageOfSrc(): ImageProvider | undefined {
    const src = this.getAttribute('src')?.trim();
    if (!src) return undefined;
    return {
      load(loads) {
        const bitmap = loads.image(src);
        return bitmap && { bitmap };
      },
    };
  }

  /** Anything in the source's slot is either the source or an error. */
  get #hasSourceChildren(): boolean {
    if (!this.firstChild) return false;
    const { sourceSlot } = ownCore(this).kind;
    if ([...this.children].some(({ slot }) => slot === sourceSlot)) return true;
    return !sourceSlot && !!this.textContent.trim();
  }

  #updateWaitingSlot(): void {
    const { features, container, kind } = ownCore(this);
    if (features.lacks('media-child')) {
      const slot = { name: kind.sourceSlot };
      this.#waitingSlot ??= container.appendChild(
        Object.assign(document.createElement('slot'), slot),
      );
    } else {
      this.#waitingSlot?.remove();
      this.#waitingSlot = undefined;
    }
  }
}

export interface SpriteElement {
  /** The image's URL. @attr src */
  get src(): string | null;
  set src(value: Settable);
  /** A CSS colour as the picture, where there is no other source. @attr fill */
  get fill(): string | null;
  set fill(value: Settable);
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
  /** As on `<img>`, for every request that the element makes. @attr referrerpolicy */
  get referrerPolicy(): ReferrerPolicy | null;
  set referrerPolicy(value: Settable<ReferrerPolicy>);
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
  /** A cell's size in image pixels, in place of `columns` and `rows`: one number, or x and y. @attr {number | string} cell-size */
  get cellSize(): string | null;
  set cellSize(value: Settable);
  /** The image pixels between cells: one number, or x and y. @attr {number | string} cell-gap */
  get cellGap(): string | null;
  set cellGap(value: Settable);
  /** The image pixels around all cells: one number, or x and y. @attr {number | string} cell-margin */
  get cellMargin(): string | null;
  set cellMargin(value: Settable);
  /** A frame's name, or else its index. @attr {number | string} frame */
  get frame(): string | null;
  set frame(value: Settable);
  /** A tag, a prefix of frame names, `all`, or a range such as `0-7`. @attr animation */
  get animation(): string | null;
  set animation(value: Settable);
  /** Names for frames, as in `hit: 10, step: 2 6`, which fire `fx-cue`. @attr cues */
  get cues(): string | null;
  set cues(value: Settable);
  /** Frames a second, in place of the sheet's durations. @attr fps */
  get fps(): number | string | null;
  set fps(value: Settable);
  /** How many times the animation plays, or `infinite`. @attr repeat */
  get repeat(): number | string | null;
  set repeat(value: Settable);
  /** The chain by which the old picture leaves, when `src`, `sheet` or `frame` changes. @attr swap-effect */
  get swapEffect(): string | null;
  set swapEffect(value: Settable);
}
