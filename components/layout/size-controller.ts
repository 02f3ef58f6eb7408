import { isFirefox, isWebKit } from '../../sources/browser.js';
import type { Size } from '../../sources/scene.js';
import type { Host } from '../core/host.js';
import { dimensionsRule, givenSize } from '../css/dimensions.js';
import { parentOf } from '../dom/flat-tree.js';
import { perOwner } from '../dom/per-owner.js';
import { firefoxSizeRules } from './firefox-size.js';
import inlineStyles from './inline-host.css?inline';
import { compressibleRule, contentRatioRule, naturalSizeRules } from './natural-size.js';
import ratiolessStyles from './ratioless.css?inline';
import { findWebKitCases, type WebKitCases, webKitSizeRules } from './webkit-size.js';

/** What of the page's CSS treats an image differently from any other box. No selector can test it. */
interface Context extends WebKitCases {
  inline?: boolean;
  /** The host is a grid item with the default alignment, which stretches all but replaced elements. */
  stretched?: boolean;
  /** The host's `max-width` holds a percentage. */
  compressible?: boolean;
  /** The host has a picture, but `aspect-ratio: auto`. */
  lacksRatio?: boolean;
}

export interface SizeOptions {
  /** The element stretches in a grid, as a button does. */
  stretches: boolean;
}

/** Spelt as no page would, so that it differs from the page's own value. */
const START = 'safe self-start';

const sizerTemplate = perOwner((owner: Document) =>
  Object.assign(owner.createElement('div'), { className: 'sizer', ariaHidden: 'true' }),
);

/** The style of the box that lays an element out. */
function styleAround(host: Element): CSSStyleDeclaration | undefined {
  for (let parent = parentOf(host); parent; parent = parentOf(parent)) {
    const style = getComputedStyle(parent);
    if (style.display !== 'contents') return style;
  }
  return undefined;
}

function isStretchedByGrid(style: CSSStyleDeclaration, around?: CSSStyleDeclaration): boolean {
  if (!around?.display.endsWith('grid')) return false;
  const { alignSelf } = style;
  const isOwn = alignSelf !== 'auto' && alignSelf !== START;
  return (isOwn ? alignSelf : around.alignItems) === 'normal';
}

/** Sizes an element as an image is sized. */
export class SizeController {
  readonly #host: Host;
  readonly #options: SizeOptions;
  #sizer?: HTMLElement;
  #naturalSize?: Size;
  #context: Context = {};

  constructor(host: Host, options: SizeOptions) {
    this.#host = host;
    this.#options = options;
  }

  /** The host's own box is a line's, and not the picture's. */
  get inline(): boolean {
    return !!this.#context.inline;
  }

  /** Reads the page's CSS, so it is for when the browser has just laid out. */
  review(box?: Size): void {
    const host = this.#host;
    const style = getComputedStyle(host);
    const { display } = style;
    const around = display.startsWith('inline') ? undefined : styleAround(host);
    const context: Context = {
      inline: display === 'inline',
      stretched: !this.#options.stretches && isStretchedByGrid(style, around),
      compressible:
        host.hasAttribute('width') &&
        style.maxWidth.includes('%') &&
        style.writingMode === 'horizontal-tb',
      lacksRatio: !!this.#naturalSize && style.aspectRatio === 'auto',
      ...(isWebKit() &&
        findWebKitCases(host, { style, around, box, naturalSize: this.#naturalSize })),
    };
    const names = Object.keys(context) as (keyof Context)[];
    if (names.some((name) => !context[name] !== !this.#context[name])) host.requestUpdate();
    this.#context = context;
  }

  /** The stylesheets for a natural size. `defaults` is a rule that the element's attributes override. */
  rules(size: Size | undefined, { defaults = '', ratioless = false } = {}): string[] {
    // As on an image that has no ratio, `width` and `height` together give one.
    const given = ratioless && givenSize(this.#host);
    if (given) return this.rules(given, { defaults });

    this.#naturalSize = size;
    this.#setSizer(!!size);
    return [
      ...(size ? this.#naturalRules(size, ratioless) : []),
      this.#context.inline ? inlineStyles : '',
      defaults,
      dimensionsRule(this.#host),
      size && this.#context.compressible ? compressibleRule(this.#host, size) : '',
    ];
  }

  #naturalRules(size: Size, ratioless: boolean): string[] {
    const { stretched, lacksRatio, isStretchedInRow } = this.#context;
    const ratioInContent = !ratioless && !!(lacksRatio || isStretchedInRow);
    return [
      ...naturalSizeRules(size),
      stretched ? `:host { align-self: ${START} }` : '',
      ratioless ? ratiolessStyles : '',
      ratioInContent ? contentRatioRule(size) : '',
      isFirefox() ? firefoxSizeRules(size, ratioless) : '',
      isWebKit() && !ratioless ? webKitSizeRules(this.#context, ratioInContent) : '',
    ];
  }

  #setSizer(needed: boolean): void {
    if (needed === !!this.#sizer) return;
    this.#sizer?.remove();
    this.#sizer = undefined;
    if (!needed) return;
    this.#sizer = sizerTemplate(document).cloneNode() as HTMLElement;
    this.#host.shadowRoot!.append(this.#sizer);
  }
}
