import { memo } from '../chain/memo.js';
import type { Size } from '../renderer/plan/scene.js';
import { onePer } from './host.js';

/**
 * The box inherits what the CSS controller watches; `step-start` makes its transitions show the new value at once.
 * The starting style makes one run when the element is shown again. `i` holds a colour, and `b` is Firefox's scroller.
 */
export const BASE_STYLE =
  ':host{display:inline-block;width:fit-content}:host([hidden]){display:none}' +
  '#box,canvas,#box>slot{display:block;width:100%;height:100%;pointer-events:none}' +
  '#box{object-fit:inherit;object-position:inherit;transition:none 1ms step-start allow-discrete}' +
  '@starting-style{#box{--fx-effect:_}}' +
  '#box>i{display:contents;forced-color-adjust:none;transition:color 1ms step-start}' +
  '#box>b{float:left;width:0;height:0;overflow:hidden}#box>b:before{content:inherit;display:block;padding:9px}' +
  ':host([pixelated]) #box{image-rendering:pixelated}.gray>canvas{filter:grayscale(1) brightness(.9)}' +
  '.slotted{position:relative}#box>slot{position:absolute;inset:0}canvas~slot{opacity:0}' +
  '#box ::slotted(*){display:block;width:100%!important;height:100%!important}';

/** Elements with equal styles share their sheets. A sheet belongs to one document. */
const sheetsOf = onePer((owner: Document) =>
  memo((text) => {
    const sheet = new (owner.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(text);
    return sheet;
  }),
);

export function adoptStyles(root: ShadowRoot, ...texts: string[]): void {
  const sheets = texts.map(sheetsOf(root.ownerDocument));
  const old = root.adoptedStyleSheets;
  if (sheets.some((sheet, i) => sheet !== old[i])) root.adoptedStyleSheets = sheets;
}

/** `width` and `height`, read as `<img>` reads them. In `:host`, any rule of the page overrides them. */
export function dimensionsRule(element: Element): string {
  return `:host{${['width', 'height']
    .map((name) => {
      const [, length, percent] =
        /^\s*(\d+(?:\.\d+)?)(%?)/.exec(element.getAttribute(name) ?? '') ?? [];
      return length ? `${name}:${length}${percent || 'px'}` : '';
    })
    .join(';')}}`;
}

let webKit: boolean | undefined;

export const isWebKit = (): boolean => (webKit ??= CSS.supports('hanging-punctuation:first'));

/**
 * Sizes a host as a replaced element of this natural size is. Without `min-width`, a set height could not narrow it.
 * WebKit narrows it only if its width is `auto`, which would stretch a block that is not `lowered`. It also rounds the
 * ratio to 64ths for a child's percentage height, so there the box is positioned instead.
 */
export function naturalSizeRule([width, height]: Size, lowered: boolean): string {
  return `:host{contain:size;contain-intrinsic-width:${width}px;aspect-ratio:auto ${width}/${height};min-width:0;flex-shrink:0}${
    isWebKit()
      ? `:host{contain:size layout;${lowered ? 'width:auto' : ''}}#box{position:absolute;inset:0;width:auto;height:auto;padding:inherit}`
      : ''
  }`;
}
