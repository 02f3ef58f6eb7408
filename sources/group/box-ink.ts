// Paints a box of one colour within an even border, which takes two fills on a canvas.
import type { Rect } from '../../chain/picture.js';
import type { Ink } from '../ink.js';
import { inset, trace, withCorners } from './lengths.js';

const CLEAR = /^rgba\(.*, 0\)$|\/ 0\)$/;

const hasImageOrShadow = (style: CSSStyleDeclaration): boolean =>
  [style.backgroundImage, style.boxShadow, style.borderImageSource].some((one) => one !== 'none');

/** Whether a box has a background, a border or a shadow. */
export function hasInk(style: CSSStyleDeclaration): boolean {
  return (
    !CLEAR.test(style.backgroundColor) || style.borderWidth !== '0px' || hasImageOrShadow(style)
  );
}

/** A button that still has the browser's border may have the browser's whole look. */
export function isNativeButton(element: Element, style: CSSStyleDeclaration): boolean {
  const isButton = element.localName === 'button' && style.appearance !== 'none';
  return isButton && /^(outset|inset)$/.test(style.borderStyle);
}

export function isPlainBox(style: CSSStyleDeclaration): boolean {
  const { borderWidth, borderColor, borderStyle, backgroundClip } = style;
  const isEven = !borderWidth.includes(' ') && !borderColor.includes(') ');
  const hasPlainBorder = borderWidth === '0px' || (isEven && borderStyle === 'solid');
  return hasPlainBorder && backgroundClip === 'border-box' && !hasImageOrShadow(style);
}

/** `rect` is the border box. */
export function plainBoxInk(style: CSSStyleDeclaration, rect: Rect, ratio: number): Ink {
  const { backgroundColor, borderTopColor } = style;
  const outer = withCorners(rect, style, ratio);
  const border = Math.round(parseFloat(style.borderTopWidth) * ratio);
  const inner = inset(outer, [border, border, border, border]);
  return {
    description: JSON.stringify([outer, backgroundColor, border, borderTopColor]),
    bounds: outer,
    paint(context) {
      context.beginPath();
      trace(context, outer);
      context.fillStyle = backgroundColor;
      context.fill();
      if (!border) return;
      trace(context, inner);
      context.fillStyle = borderTopColor;
      context.fill('evenodd');
    },
  };
}
