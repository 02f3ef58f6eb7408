/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- `reflect` makes the properties of the interface. */
import { quote } from '../../chain/suggest.js';
import { fillSource } from '../../sources/fill.js';
import { isGrid } from '../../sources/grid.js';
import type { SourceImage } from '../../sources/image-source.js';
import type { Size } from '../../sources/scene.js';
import type { Source } from '../../sources/source.js';
import { reflect, type Settable } from '../attributes/reflect.js';
import { attributeNames, type AttributeValues } from '../attributes/table.js';
import type { Loads } from '../controllers/loads.js';
import { MediaChildController } from '../controllers/media-child-controller.js';
import { adoptStyles } from '../css/style-sheets.js';
import { SPRITE_ATTRIBUTES } from './attributes.js';
import baseStyles from './base.css?inline';
import type { ElementOptions } from './controllers.js';
import { controllersOf, FxElement } from './fx-element.js';
import { standInForPrint } from './print-stand-in.js';
import { SheetController } from './sheet-controller.js';
import { SizeController } from './size-controller.js';
import spriteStyles from './sprite-element.css?inline';

/** @internal */
export interface SpriteOptions extends ElementOptions {
  attributes: typeof SPRITE_ATTRIBUTES;
  /** The slot of a child source. */
  slot: string;
}

/**
 * What the elements whose source is an image share.
 *
 * @fires {CustomEvent<null>} fx-animation-end - The animation has played its last frame.
 */
export abstract class SpriteElement extends FxElement {
  static {
    reflect(this.prototype, SPRITE_ATTRIBUTES);
  }

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...new Set([...super.observedAttributes, ...attributeNames(SPRITE_ATTRIBUTES)])];
  }

  readonly #child: MediaChildController;
  readonly #sheet: SheetController;
  readonly #size: SizeController;
  #description?: string | null;

  /** @internal */
  protected constructor(options: SpriteOptions) {
    super(options);
    const { container, source, status } = controllersOf(this);
    this.#size = new SizeController(this, !!options.control);
    this.#child = new MediaChildController(this, {
      container,
      slot: options.slot,
      problems: status.problems,
      onChange: () => source.reload(),
    });
    this.#sheet = new SheetController(this, {
      settings: this.#settings,
      onFormat: () => source.reload(true),
    });
  }

  /** The URL of a sprite sheet. As a property, it can also be the sheet's parsed JSON. @attr sheet */
  get sheet(): string | object | null {
    return this.#sheet.data ?? this.getAttribute('sheet');
  }

  set sheet(sheet: Settable<string | object>) {
    if (typeof sheet === 'object' || sheet === undefined) {
      this.removeAttribute('sheet');
      this.#sheet.data = sheet ?? undefined;
      controllersOf(this).source.reload();
    } else {
      this.setAttribute('sheet', String(sheet));
    }
  }

  /** The URLs of a sheet's images and linked files, by their names, where a bundler has renamed them. */
  get sheetFiles(): Readonly<Record<string, string | URL>> | null {
    return this.#sheet.files ?? null;
  }

  set sheetFiles(files: Settable<Readonly<Record<string, string | URL>>>) {
    this.#sheet.files = files && typeof files === 'object' ? files : undefined;
    controllersOf(this).source.reload();
  }

  /** The frame of a sheet, a grid or an animated image that shows. */
  get currentFrame(): { index: number; name: string } | null {
    const { source, snapshot } = controllersOf(this).source;
    const frame = snapshot?.frame;
    return frame ? { index: source!.frames!.indexOf(frame), name: frame.name } : null;
  }

  /** Takes a child canvas's pixels again. */
  redraw(): void {
    this.#child.redraw();
    controllersOf(this).source.invalidate();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    if (name === 'sheet' && text !== null) this.#sheet.data = undefined;
    super.attributeChangedCallback(name, old, text);
  }

  /**
   * The picture in words, if it has any.
   *
   * @internal
   */
  protected get altText(): string | null {
    return this.getAttribute('alt') ?? this.#child.media?.getAttribute('alt') ?? null;
  }

  /** @internal */
  protected get hasChildSource(): boolean {
    return !!this.#child.media;
  }

  /** @internal */
  protected get hasControls(): boolean {
    return this.#child.hasControls;
  }

  /**
   * That of the picture or, until there is one, of a child source.
   *
   * @internal
   */
  protected get naturalSize(): Size | undefined {
    const { snapshot } = controllersOf(this).source;
    if (snapshot) return snapshot.naturalSize;
    const { size } = this.#child;
    const { scale = 1 } = this.#settings;
    return size && [size[0] * scale, size[1] * scale];
  }

  /** @internal */
  protected override selectSource(loads: Loads): Source | undefined {
    this.#child.find();
    const src = this.getAttribute('src')?.trim();
    if (!src && !this.#child.media && !this.#sheet.isSet) return this.#fillSource();
    const image = this.#loadImage(src, loads);
    const sheet = this.#sheet.load(loads);
    const lacksImage = !image && (this.#child.media || src);
    return lacksImage ? undefined : this.#sheet.select(sheet, image, loads);
  }

  /** @internal */
  protected override laidOut(box?: Size): void {
    const { container, viewport } = controllersOf(this);
    this.#size.review(box);
    viewport.locateBy(this.#size.inline ? container : this);
  }

  /** @internal */
  protected override demanded(): void {
    this.#child.demand();
  }

  /** @internal */
  protected override printing(): void {
    const { container, source } = controllersOf(this);
    if (!source.deferred) return;
    const drawn = this.rendered();
    const src = this.getAttribute('src');
    const hidden = this.#sheet.isSet || isGrid(this.#settings);
    if (src && !this.#child.media) standInForPrint(container, { src, hidden }, drawn);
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
    const { container } = controllersOf(this);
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
    const ratioless = controllersOf(this).source.snapshot?.ratioless;
    const sizes = this.#size.rules(size, this.#child.styleRule, ratioless);
    adoptStyles(this.shadowRoot!, [baseStyles, spriteStyles, ...own, ...sizes]);
  }

  get #settings(): AttributeValues<typeof SPRITE_ATTRIBUTES> {
    return controllersOf(this).attributes.values;
  }

  #fillSource(): Source | undefined {
    const fill = this.getAttribute('fill')?.trim();
    if (fill === undefined) return undefined;
    const { style } = controllersOf(this);
    if (!style.cached.color(fill)) {
      throw new Error(`Bad value ${quote(fill)} for fill. Write a CSS colour.`);
    }
    return fillSource(() => style.color(fill)!, this.#settings);
  }

  #loadImage(src: string | undefined, loads: Loads): SourceImage | undefined {
    if (this.#child.media) return this.#child.image(loads);
    const bitmap = src ? loads.image(src) : undefined;
    return bitmap && { bitmap };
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
