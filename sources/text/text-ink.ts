// Paints a text node as the page does: the browser has laid it out, and a canvas draws its glyphs.
import type { Rect } from '../../chain/picture.js';
import { enclose, grow, type Ink, parseShadows, type Shadow, withShadows } from '../ink.js';
import { type Font, gaugeFor, readFont, setFont } from './font.js';
import { type Word, WordFinder } from './words.js';

/** What a text node takes from the elements around it. */
export interface TextSetting {
  style: CSSStyleDeclaration;
  lang: string;
  /** The character before it in its line, which tells whether it starts a word. */
  previous: string;
  ratio: number;
  locate(rect: DOMRectReadOnly): Rect;
}

/** All that decides the pixels of a text node. */
export interface Lettering {
  font: Font;
  /** Sets its pixels apart from those that the same style gave before a web font arrived. */
  fontsVersion: number;
  /** The font's size. */
  em: number;
  words: Word[];
  shadows: Shadow[];
  fill: string;
  stroke?: { width: number; color: string; under: boolean };
}

export interface TextInk extends Ink {
  readonly lettering: Lettering;
}

/** Hinting and smoothing reach this far past a glyph's measured bounds. */
const GLYPH_MARGIN = 2;
const WORD_START = /(?<![\p{L}\p{N}\p{M}'’_])\p{L}/gu;

/** A `lang` attribute may hold anything, and changing case throws on what is no language tag. */
const localeOf = (lang: string): string | undefined => /^[a-z]{2,3}\b/i.exec(lang)?.[0];

function textTransform(node: Text, setting: TextSetting): (text: string, offset: number) => string {
  const locale = localeOf(setting.lang);
  switch (setting.style.textTransform) {
    case 'uppercase':
      return (text) => text.toLocaleUpperCase(locale);
    case 'lowercase':
      return (text) => text.toLocaleLowerCase(locale);
    case 'capitalize':
      return (text, offset) => {
        const before = node.data[offset - 1] ?? setting.previous;
        const capitalize = (letter: string, index: number): string =>
          index ? letter.toLocaleUpperCase(locale) : letter;
        return (before + text).replace(WORD_START, capitalize).slice(1);
      };
    default:
      return (text) => text;
  }
}

function readStroke({ style, ratio }: TextSetting): Lettering['stroke'] {
  const width = parseFloat(style.webkitTextStrokeWidth) * ratio;
  if (!width) return undefined;
  const under = /^(markers )?stroke/.test(style.paintOrder);
  return { width, color: style.webkitTextStrokeColor, under };
}

/** With `color`, all of it is painted in that one. */
function paintGlyphs(context: CanvasRenderingContext2D, text: Lettering, color?: string): void {
  const { words, fill, stroke } = text;
  context.fillStyle = color ?? fill;
  if (stroke) {
    context.strokeStyle = color ?? stroke.color;
    context.lineWidth = stroke.width;
    context.miterLimit = 4;
  }
  for (const { text, x, y, direction } of words) {
    context.direction = direction;
    if (stroke?.under) context.strokeText(text, x, y);
    context.fillText(text, x, y);
    if (stroke && !stroke.under) context.strokeText(text, x, y);
  }
}

/** A canvas casts a shadow only with its shape, so the shape is painted off the canvas. */
function paintShadows(context: CanvasRenderingContext2D, text: Lettering, bounds: Rect): void {
  const { a: scaleX, d: scaleY } = context.getTransform();
  const away = Math.ceil(context.canvas.height / scaleY + bounds.height);
  context.save();
  context.translate(0, -away);
  for (const { color, x, y, blur } of text.shadows.toReversed()) {
    context.shadowColor = color;
    context.shadowOffsetX = x * scaleX;
    context.shadowOffsetY = (y + away) * scaleY;
    context.shadowBlur = blur * scaleX;
    paintGlyphs(context, text, '#000');
  }
  context.restore();
}

export function inkOf(lettering: Lettering): TextInk {
  const { font, words, shadows, stroke } = lettering;
  const margin = GLYPH_MARGIN + 2 * (stroke?.width ?? 0);
  const shapes = words.map(({ bounds }) => grow(bounds, margin));
  const bounds = withShadows(enclose(shapes), shadows);
  return {
    lettering,
    description: JSON.stringify(lettering),
    bounds,
    paint(context) {
      setFont(context, font);
      if (shadows.length) paintShadows(context, lettering, bounds);
      paintGlyphs(context, lettering);
    },
  };
}

export function readText(
  node: Text,
  setting: TextSetting,
  fontsVersion: number,
): TextInk | undefined {
  const { style, ratio, locate } = setting;
  const font = readFont(style, ratio, setting.lang);
  const finder = new WordFinder(node, {
    locate,
    ratio,
    gauge: gaugeFor(font),
    direction: style.direction as CanvasDirection,
    transform: textTransform(node, setting),
  });
  const words = finder.words();
  if (!words.length) return undefined;

  return inkOf({
    font,
    fontsVersion,
    em: parseFloat(style.fontSize) * ratio,
    words,
    shadows: parseShadows(style.textShadow, ratio),
    stroke: readStroke(setting),
    fill: style.webkitTextFillColor,
  });
}
