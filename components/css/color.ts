import { memo } from '../../chain/memo.js';
import { clamp } from '../../chain/values.js';
import { context2d } from '../../sources/paint.js';

let context: CanvasRenderingContext2D | undefined;

/** The text holds what only an element can compute. */
export function isContextual(color: string): boolean {
  return /currentcolor|(var|light-dark)\(/i.test(color);
}

/** The text is a colour, and its value depends on the element. */
export function dependsOnElement(text: string): boolean {
  return isContextual(text) && CSS.supports('color', text);
}

/** A canvas answers with `color(srgb …)`, or in Firefox with `#rrggbb` or `rgba()`. */
function channelsOf(serialized: string): number[] {
  if (serialized.startsWith('#')) {
    return serialized.match(/\w\w/g)!.map((byte) => parseInt(byte, 16) / 255);
  }
  const numbers = serialized.match(/-?[\d.][\d.e-]*|none/g)!.map((text) => Number(text) || 0);
  if (serialized.startsWith('color')) return numbers;
  return numbers.map((value, i) => (i < 3 ? value / 255 : value));
}

/** A CSS colour as sRGB `[r, g, b, a]`. The browser converts it; what lies outside is clipped. */
export const parseColor = memo((text): number[] | undefined => {
  const converted = `color(from ${text} srgb r g b / alpha)`;
  if (!CSS.supports('color', text) || !CSS.supports('color', converted)) return undefined;
  context ??= context2d(1, 1);
  context.fillStyle = converted;
  const [red, green, blue, alpha = 1] = channelsOf(context.fillStyle);
  return [red, green, blue, alpha].map((channel) => clamp(channel, 0, 1));
});
