// How far past its box something may paint, in CSS pixels. These may say too much, never too little.
import { readEdges } from '../lengths.js';

/** A blur shows for three standard deviations. */
const BLUR_REACH = 3;
/** What a filter of an `<svg>` is taken to reach, as its style does not tell. */
const SVG_FILTER_REACH = 64;
/** Glyphs, emphasis marks and list markers lie within this many ems of their boxes. */
const GLYPH_REACH = 1;
const MARKER_REACH = 6;

function sumOfLengths(text: string): number {
  const lengths = text.match(/[\d.]+(?=px)/g) ?? [];
  return lengths.reduce((sum, length) => sum + Number(length), 0);
}

export function borderImageReach(style: CSSStyleDeclaration): number {
  // An outset without a unit counts border widths.
  const border = Math.max(...readEdges(style, 'border-*-width', 1));
  const outsets = style.borderImageOutset.split(' ');
  return Math.max(...outsets.map((one) => parseFloat(one) * (one.endsWith('px') ? 1 : border)));
}

/** It adds to the reach of all that is inside the box. */
export function filterReach({ filter }: CSSStyleDeclaration): number {
  return sumOfLengths(filter) * BLUR_REACH + (filter.includes('url(') ? SVG_FILTER_REACH : 0);
}

export function inkReach(style: CSSStyleDeclaration): number {
  const { boxShadow, textShadow, outline, outlineOffset, webkitTextStrokeWidth, strokeWidth } =
    style;
  const lengths = [boxShadow, textShadow, outline, outlineOffset, webkitTextStrokeWidth];
  const lines = [strokeWidth, style.textUnderlineOffset, style.textDecorationThickness];
  const ems = style.display.includes('list-item') ? MARKER_REACH : GLYPH_REACH;
  const reflection = style.getPropertyValue('-webkit-box-reflect');
  const mirrored = reflection && reflection !== 'none' ? `${style.width} ${style.height}` : '';
  const spread = 2 * sumOfLengths([...lengths, ...lines, mirrored].join());
  return spread + borderImageReach(style) + ems * parseFloat(style.fontSize);
}

/** A pseudo-element cannot be measured, so its size and all that may move it count too. */
export function generatedReach(style: CSSStyleDeclaration): number {
  const { inset, margin, padding, borderWidth, width, height, translate, transform, scale } = style;
  const { a, b, c, d, e, f } = new DOMMatrix(transform);
  const factors = scale.split(' ').map((factor) => Math.abs(Number(factor)) || 1);
  const enlarged = Math.max(1, Math.hypot(a, b), Math.hypot(c, d)) * Math.max(1, ...factors);
  const text = style.content.length * parseFloat(style.fontSize);
  const size = sumOfLengths([padding, borderWidth, width, height].join());
  const moved = sumOfLengths([inset, margin, translate].join()) + Math.hypot(e, f);
  const isUnsized = width === 'auto' && style.content.startsWith('"');
  return (size + (isUnsized ? text : 0) + inkReach(style)) * enlarged + moved + filterReach(style);
}
