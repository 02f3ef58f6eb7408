import { memo } from '../../chain/memo.js';
import { context2d } from '../../renderer/plan/paint.js';

let context: CanvasRenderingContext2D | undefined;

/** Its value depends on the element. */
export const isContextual = (text: string): boolean =>
  /currentcolor|(var|light-dark)\(/i.test(text);

/** A CSS colour as sRGB `[r, g, b, a]`. The browser converts it; channels outside sRGB are clipped. */
export const parseColor = memo((text): number[] | undefined => {
  const converted = `color(from ${text} srgb r g b / alpha)`;
  if (!CSS.supports('color', text) || !CSS.supports('color', converted)) return undefined;
  context ??= context2d(1, 1);
  context.fillStyle = converted;
  // Firefox answers with #rrggbb or rgba(), the others with color().
  const style = context.fillStyle;
  const numbers =
    style[0] === '#'
      ? style.match(/\w\w/g)!.map((byte) => parseInt(byte, 16))
      : style.match(/-?[\d.][\d.e-]*|none/g)!.map(Number);
  return [0, 1, 2, 3].map((i) =>
    Math.min(Math.max((numbers[i] ?? 1) / (i < 3 && style[0] !== 'c' ? 255 : 1) || 0, 0), 1),
  );
});
