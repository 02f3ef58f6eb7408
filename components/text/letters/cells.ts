// Finds where letters lie in a picture that the browser has painted.
import type { Rect } from '../../../chain/picture.js';
import { isText } from '../../../sources/group/flat-tree.js';
import type { Ruler } from '../../../sources/group/ruler.js';
import type { Ink } from '../../../sources/ink.js';
import { inkOf, type Lettering, readText } from '../../../sources/text/text-ink.js';
import { getFontsVersion } from '../../content/page-observer.js';
import { ancestry, parentOf } from '../../dom/flat-tree.js';
import { clustersOf } from './clusters.js';
import { tintedColor } from './glyph-pieces.js';
import { centerOf, type Piece } from './piece.js';
import type { Anchor } from './pose.js';
import type { Letter, Script } from './script.js';

/** The place that the layout gives a letter. */
export interface Cell extends Omit<Piece, 'ink'> {
  rect: Rect;
  /** The letter as a canvas paints it: the more opaque a pixel, the surer it is the letter's own. */
  guides: Ink[];
}

/** In pixels. It takes in the edge of a glyph that the browser has smoothed otherwise. */
const HALO = { width: 2.5, color: '#0008', under: true };
const FAINT = '#0006';

export function anchorOf(icon: Element, { locate, ratio }: Ruler): Anchor {
  const em = parseFloat(getComputedStyle(icon).fontSize) * ratio;
  return { em, pivot: centerOf(locate(icon.getBoundingClientRect())) };
}

function guidesOf(lettering: Lettering, letters: Letter[]): [Letter, Ink][] {
  const shadows = lettering.shadows.map((shadow) => ({ ...shadow, color: FAINT }));
  const stroke = { ...HALO, width: HALO.width + (lettering.stroke?.width ?? 0) };
  return clustersOf(lettering, letters).map(({ letter, word }) => [
    letter,
    inkOf({ ...lettering, words: [word], fill: '#000', stroke, shadows }),
  ]);
}

function textCells(node: Text, letters: Letter[], { locate, ratio }: Ruler): Cell[] {
  const style = getComputedStyle(parentOf(node as unknown as Element)!);
  if (style.visibility !== 'visible') return [];
  const em = parseFloat(style.fontSize) * ratio;
  const range = new Range();
  const cells = new Map<Letter, Cell>();
  for (const letter of letters) {
    range.setStart(node, letter.start);
    range.setEnd(node, letter.start + letter.text.length);
    const rects = [...range.getClientRects()].filter(({ width, height }) => width && height);
    if (!rects.length) continue;
    // After a soft hyphen, the first rectangle is that hyphen's, on the line above.
    const rect = locate(rects.at(-1)!);
    const color = tintedColor(letter, style.webkitTextFillColor);
    cells.set(letter, { letter, rect, anchor: { em, pivot: centerOf(rect) }, color, guides: [] });
  }
  const setting = { style, ratio, locate, lang: '', previous: ' ' };
  const ink = style.writingMode === 'horizontal-tb' && readText(node, setting, getFontsVersion());
  for (const [letter, guide] of ink ? guidesOf(ink.lettering, letters) : []) {
    cells.get(letter)?.guides.push(guide);
  }
  return [...cells.values()];
}

function iconCell(letter: Letter, ruler: Ruler): Cell {
  const icon = letter.node as Element;
  const rect = ruler.locate(icon.getBoundingClientRect());
  return { letter, rect, anchor: anchorOf(icon, ruler), guides: [] };
}

/** The cells of the letters within an element. */
export function cellsIn(element: Element, script: Script, ruler: Ruler): Cell[] {
  return script.passages.flatMap(({ node }) => {
    const letters = script.lettersIn(node);
    if (!letters.length || !ancestry(node as Element).includes(element)) return [];
    return isText(node) ? textCells(node, letters, ruler) : iconCell(letters[0], ruler);
  });
}
