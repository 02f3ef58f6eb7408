import { context2d } from '../paint.js';

/** The settings of a 2D context that shape text. */
export interface Font {
  font: string;
  fontKerning: string;
  fontVariantCaps: string;
  letterSpacing: string;
  textRendering: string;
  lang: string;
}

/** A canvas takes only the keywords of `font-stretch`, which computes to a percentage. */
const STRETCHES: Record<string, string> = {
  '50%': 'ultra-condensed',
  '62.5%': 'extra-condensed',
  '75%': 'condensed',
  '87.5%': 'semi-condensed',
  '112.5%': 'semi-expanded',
  '125%': 'expanded',
  '150%': 'extra-expanded',
  '200%': 'ultra-expanded',
};

export const isStretchKeyword = (stretch: string): boolean => stretch in STRETCHES;

/** CSS computes these in lower case, and a canvas wants them in camel case. */
const RENDERINGS: Record<string, string> = {
  optimizespeed: 'optimizeSpeed',
  optimizelegibility: 'optimizeLegibility',
  geometricprecision: 'geometricPrecision',
};

/** A length, or a percentage of the font's size, in device pixels. A keyword gives NaN. */
function fontLength(text: string, fontSize: number, ratio: number): number {
  return parseFloat(text) * (text.endsWith('%') ? fontSize / 100 : ratio);
}

/** At its size in device pixels, so that it is hinted as the page's text is. */
export function readFont(style: CSSStyleDeclaration, ratio: number, lang: string): Font {
  const size = parseFloat(style.fontSize) * ratio;
  const stretch = STRETCHES[style.fontStretch] ?? '';
  // WebKit has no `fontVariantCaps` on a canvas.
  const caps = style.fontVariantCaps === 'small-caps' ? 'small-caps' : '';
  return {
    font: `${style.fontStyle} ${caps} ${style.fontWeight} ${stretch} ${size}px ${style.fontFamily}`,
    fontKerning: style.fontKerning,
    fontVariantCaps: style.fontVariantCaps,
    letterSpacing: `${fontLength(style.letterSpacing, size, ratio) || 0}px`,
    textRendering: RENDERINGS[style.textRendering.toLowerCase()] ?? 'auto',
    lang: lang || 'inherit',
  };
}

export function setFont(context: CanvasRenderingContext2D, font: Font): void {
  Object.assign(context, font);
  context.textAlign = 'left';
}

let gauge: CanvasRenderingContext2D | undefined;

/** A context that measures text in a font, until the next call. */
export function gaugeFor(font: Font): CanvasRenderingContext2D {
  gauge ??= context2d(1, 1);
  setFont(gauge, font);
  return gauge;
}
