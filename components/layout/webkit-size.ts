// WebKitGTK 2.50 sizes a host with a ratio by its content alone, so natural-size.css lets the sizer inherit
// the host's sizes. These rules are for the cases in which that gives another size.
import type { Size } from '../../sources/scene.js';

/** The cases that hold for an element. */
export interface WebKitCases {
  hasLeastHeight?: boolean;
  hasRelativeHeight?: boolean;
  /** Its padding and borders are a part of its sizes. */
  hasEdgesInside?: boolean;
  /** Its height is below the natural one, and the sizer cannot inherit it. */
  isLowered?: boolean;
  /** A flex row stretches it, and it has its picture's ratio. */
  isStretchedInRow?: boolean;
}

export interface WebKitLayout {
  style: CSSStyleDeclaration;
  /** That of the box that lays it out, unless it is inline. */
  around?: CSSStyleDeclaration;
  box?: Size;
  naturalSize?: Size;
}

const EDGES = ['paddingTop', 'paddingLeft', 'borderTopWidth', 'borderLeftWidth'] as const;

function isStretchedInRow({ style, around }: WebKitLayout): boolean {
  if (!around?.display.endsWith('flex') || !around.flexDirection.startsWith('row')) return false;
  const alignment = style.alignSelf === 'auto' ? around.alignItems : style.alignSelf;
  return ['normal', 'stretch'].includes(alignment) && style.aspectRatio.startsWith('auto');
}

function hasEdgesInside(style: CSSStyleDeclaration): boolean {
  return style.boxSizing === 'border-box' && EDGES.some((edge) => style[edge] !== '0px');
}

export function findWebKitCases(host: Element, layout: WebKitLayout): WebKitCases {
  const { style, box, naturalSize } = layout;
  // Unlike getComputedStyle(), this keeps a percentage.
  const height = String(host.computedStyleMap().get('block-size'));
  const hasRelativeHeight = height.includes('%') || style.maxBlockSize.includes('%');
  const isLower = !!box && !!naturalSize && Math.round(box[1]) < Math.round(naturalSize[1]);
  return {
    hasLeastHeight: parseFloat(style.minBlockSize) > 0,
    hasRelativeHeight,
    hasEdgesInside: hasEdgesInside(style),
    isLowered: isLower && hasRelativeHeight,
    isStretchedInRow: isStretchedInRow(layout),
  };
}

export function webKitSizeRules(cases: WebKitCases, ratioInContent: boolean): string {
  let rules = '';
  if (cases.hasLeastHeight) rules += '.sizer { inline-size: auto }';
  if (cases.hasEdgesInside) {
    rules += '.sizer { box-sizing: inherit; padding-block: inherit; border-block: inherit }';
  }
  if (cases.hasRelativeHeight) {
    rules += '.sizer { block-size: auto; min-block-size: 0; max-block-size: none }';
  }
  // This lets a height narrow the host, but would stretch a block that has none.
  if (cases.isLowered) rules += ':host { inline-size: auto }';
  // With a ratio of its own it would keep its first height, even 0, when its picture changes.
  if (cases.isStretchedInRow) rules += ':host { aspect-ratio: auto }';
  if (ratioInContent) rules += '.sizer { block-size: 0; padding: 0; border: 0 }';
  return rules;
}
