import type { Size } from '../../sources/scene.js';
import type { Host } from '../controllers/host.js';
import { dimensionsRule, givenSize } from '../css/dimensions.js';
import { isWebKit } from '../../sources/engines.js';
import { parentOf } from '../dom/flat-tree.js';
import inlineStyles from './inline-host.css?inline';
import { compressibleRule, naturalSizeRules } from './natural-size.js';
import ratiolessStyles from './ratioless.css?inline';
import { ratioOnSizerRule, webKitSizeRules } from './webkit-size.js';

/** What of the page's CSS treats an image differently from any other box. No selector tells it. */
interface Context {
  inline: boolean;
  /** It is a grid item with the default alignment, which stretches all but replaced elements. */
  stretched: boolean;
  /** Its `max-width` holds a percentage. */
  compressible: boolean;
  webKitRules: string;
  /** In WebKit, a flex row stretches it, and it has its picture's ratio. */
  webKitFlexItem: boolean;
}

const PLAIN: Context = {
  inline: false,
  stretched: false,
  compressible: false,
  webKitRules: '',
  webKitFlexItem: false,
};

/** Spelt as no page would, so that it can be told from the page's own. */
const START = 'safe self-start';

/** The style of the box that lays a block-level element out. */
function styleAround(
  host: Element,
  { display }: CSSStyleDeclaration,
): CSSStyleDeclaration | undefined {
  if (display.startsWith('inline')) return undefined;
  let parent = parentOf(host);
  while (parent && getComputedStyle(parent).display === 'contents') parent = parentOf(parent);
  return parent ? getComputedStyle(parent) : undefined;
}

function isStretchedInRow(host: Element, style: CSSStyleDeclaration): boolean {
  const around = styleAround(host, style);
  if (!around?.display.endsWith('flex') || !around.flexDirection.startsWith('row')) return false;
  const alignment = style.alignSelf === 'auto' ? around.alignItems : style.alignSelf;
  return alignment === 'normal' || alignment === 'stretch';
}

function isStretchedByGrid(host: Element, style: CSSStyleDeclaration): boolean {
  const { alignSelf } = style;
  const around = styleAround(host, style);
  if (!around?.display.endsWith('grid')) return false;
  const isOwn = alignSelf !== 'auto' && alignSelf !== START;
  return (isOwn ? alignSelf : around.alignItems) === 'normal';
}

/** Sizes an element as an image is sized. */
export class SizeController {
  readonly #host: Host;
  /** It stretches in a grid, as a button does. */
  readonly #stretches: boolean;
  #sizer?: HTMLElement;
  #naturalSize?: Size;
  #context = PLAIN;

  constructor(host: Host, stretches = false) {
    this.#host = host;
    this.#stretches = stretches;
  }

  /** Reads the page's CSS, so it is for when the browser has just laid out. */
  review(box?: Size): void {
    const host = this.#host;
    const style = getComputedStyle(host);
    const context: Context = {
      inline: style.display === 'inline',
      stretched: !this.#stretches && isStretchedByGrid(host, style),
      compressible:
        host.hasAttribute('width') &&
        style.maxWidth.includes('%') &&
        style.writingMode === 'horizontal-tb',
      webKitRules: isWebKit() ? webKitSizeRules(host, box, this.#naturalSize) : '',
      webKitFlexItem:
        isWebKit() && style.aspectRatio.startsWith('auto') && isStretchedInRow(host, style),
    };
    const names = Object.keys(context) as (keyof Context)[];
    if (names.some((name) => context[name] !== this.#context[name])) host.requestUpdate();
    this.#context = context;
  }

  /** The stylesheets for a natural size. `defaults` is a rule that the element's attributes override. */
  rules(size: Size | undefined, defaults = '', ratioless = false): string[] {
    // As on an image that has no ratio, `width` and `height` together give one.
    const given = ratioless && givenSize(this.#host);
    if (given) return this.rules(given, defaults);

    const { inline, stretched, compressible, webKitRules, webKitFlexItem } = this.#context;
    this.#naturalSize = size;
    this.#setSizer(!!size);
    return [
      ...(size ? naturalSizeRules(size) : []),
      size && stretched ? `:host { align-self: ${START} }` : '',
      ratioless ? ratiolessStyles : '',
      size && !ratioless ? webKitRules : '',
      size && !ratioless && webKitFlexItem ? ratioOnSizerRule(size) : '',
      inline ? inlineStyles : '',
      defaults,
      dimensionsRule(this.#host),
      size && compressible ? compressibleRule(this.#host, size) : '',
    ];
  }

  #setSizer(needed: boolean): void {
    if (needed === !!this.#sizer) return;
    this.#sizer?.remove();
    this.#sizer = undefined;
    if (!needed) return;
    this.#sizer = Object.assign(document.createElement('div'), { className: 'sizer' });
    this.#sizer.ariaHidden = 'true';
    this.#host.shadowRoot!.append(this.#sizer);
  }
}
