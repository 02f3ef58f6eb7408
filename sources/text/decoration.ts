// `text-decoration`. A canvas is not told a font's own line metrics, so these follow its size.
import type { Rect } from '../../chain/picture.js';
import { fontLength } from './font.js';

/** What an element draws along the text within it. */
export interface Decoration {
  lines: string[];
  style: string;
  color: string;
  thickness: number;
  /** From the baseline to the top of an underline. */
  offset: number;
}

/** One line of a decoration, along one line of text. */
export interface Rule extends Rect {
  style: string;
  color: string;
  /** It is painted over the glyphs, and not under them. */
  through: boolean;
}

const THICKNESS_PER_EM = 0.1;
/** How far above the baseline a line through the text runs, as a share of the ascent. */
const STRIKE_HEIGHT = 1 / 3;
/** No style of line reaches further from its place than this many thicknesses. */
export const RULE_REACH = 4;

export function readDecoration(style: CSSStyleDeclaration, ratio: number): Decoration | undefined {
  const { textDecorationLine: line } = style;
  if (line === 'none') return undefined;
  const size = parseFloat(style.fontSize) * ratio;
  const given = Math.round(fontLength(style.textDecorationThickness, size, ratio));
  const thickness = Math.max(1, given || Math.floor(size * THICKNESS_PER_EM));
  const offset = Math.round(fontLength(style.textUnderlineOffset, size, ratio));
  return {
    lines: line.split(' '),
    style: style.textDecorationStyle,
    color: style.textDecorationColor,
    thickness,
    offset: Number.isNaN(offset) ? Math.ceil(thickness / 2) : offset,
  };
}

export function rulesOf(decoration: Decoration, line: Rect, baseline: number): Rule[] {
  const { lines, style, color, thickness, offset } = decoration;
  const tops: Record<string, number | undefined> = {
    underline: baseline + offset,
    overline: line.y - thickness,
    'line-through': baseline - (baseline - line.y) * STRIKE_HEIGHT - thickness / 2,
  };
  return lines.flatMap((name) => {
    const top = tops[name];
    if (top === undefined) return [];
    const rect = { x: line.x, y: Math.round(top), width: line.width, height: thickness };
    return { ...rect, style, color, through: name === 'line-through' };
  });
}

export function paintRule(context: CanvasRenderingContext2D, rule: Rule, color: string): void {
  const { x, width, height: thickness, style } = rule;
  const y = rule.y + thickness / 2;
  const dashes: Record<string, number[] | undefined> = {
    dotted: [thickness, thickness],
    dashed: [thickness * 3, thickness * 2],
  };
  context.beginPath();
  if (style === 'wavy') {
    const height = thickness + 1;
    for (let along = 0; along <= width; along++) {
      context.lineTo(x + along, y + height * (1 + Math.sin(along / height) * 0.75));
    }
  } else {
    for (const offset of style === 'double' ? [0, thickness + 1] : [0]) {
      context.moveTo(x, y + offset);
      context.lineTo(x + width, y + offset);
    }
  }
  context.strokeStyle = color;
  context.lineWidth = thickness;
  context.setLineDash(dashes[style] ?? []);
  context.stroke();
  context.setLineDash([]);
}
