// The frame of a text or a group is its content box, unless it is inline or that box has no area.
import type { Rect } from '../../chain/picture.js';
import { isOutOfFlow } from '../../sources/group/flat-tree.js';
import { inset, readEdges } from '../../sources/group/lengths.js';
import type { Ruler } from '../../sources/group/ruler.js';

function rectAroundContent(host: Element): DOMRect | undefined {
  const range = new Range();
  range.selectNodeContents(host);
  const rect = range.getBoundingClientRect();
  return rect.width && rect.height ? rect : undefined;
}

/** Its box has no area, and yet it has content: positioned layers, say, which may still be loading. */
export function isCollapsed(host: Element, style = getComputedStyle(host)): boolean {
  if (!host.firstElementChild || style.overflow !== 'visible') return false;
  const [top, right, bottom, left] = readEdges(style, 'padding-*', 1);
  const hasArea = host.clientWidth - left - right > 0.5 && host.clientHeight - top - bottom > 0.5;
  if (hasArea || !host.checkVisibility()) return false;
  const isLayer = (child: Element): boolean => isOutOfFlow(getComputedStyle(child));
  return !!rectAroundContent(host) || [...host.children].some(isLayer);
}

/** The rectangle around an inline element's part of each line. */
function aroundLines(host: Element, style: CSSStyleDeclaration, { locate }: Ruler): Rect {
  const borderBox = locate(host.getBoundingClientRect());
  const paddingBox = inset(borderBox, readEdges(style, 'border-*-width', 1));
  return inset(paddingBox, readEdges(style, 'padding-*', 1));
}

/** Content is heard only while there is a frame, so it is never empty. */
function aroundContent(host: Element, { locate }: Ruler): Rect {
  const rect = rectAroundContent(host);
  return rect ? locate(rect) : { x: 0, y: 0, width: 1, height: 1 };
}

/** What measures an element's frame. Nothing where that is its content box. */
export function frameMeasureOf(host: Element): ((ruler: Ruler) => Rect) | undefined {
  const style = getComputedStyle(host);
  if (style.display === 'inline') return (ruler) => aroundLines(host, style, ruler);
  return isCollapsed(host, style) ? (ruler) => aroundContent(host, ruler) : undefined;
}
