// CSS counters run through the whole page, and no API tells their values.
import { flatChildren, generatedStyle, isElement } from '../flat-tree.js';

const PROPERTIES = ['counter-reset', 'counter-increment', 'counter-set'];

/** A box that takes no room, and does to the counters what one with this style does. */
function countingBox(style: CSSStyleDeclaration | undefined): HTMLElement {
  const box = document.createElement('div');
  box.style.display = 'block';
  for (const name of PROPERTIES) {
    const value = style?.getPropertyValue(name);
    if (value && value !== 'none') box.style.setProperty(name, value);
  }
  return box;
}

const counts = (box: HTMLElement): boolean => box.style.length > 1 || box.hasChildNodes();

/**
 * Puts `copy` into empty boxes that count as the page does up to its original. `path` is that and
 * the elements around it.
 */
export function withCounters(copy: Element, path: readonly Element[]): Element {
  const skeletonOf = (element: Element): HTMLElement[] => {
    const style = getComputedStyle(element);
    if (style.display === 'none') return [];
    const box = countingBox(style);
    box.append(...[countingBox(generatedStyle(element, '::before'))].filter(counts));
    for (const child of flatChildren(element).filter(isElement)) {
      box.append(...(child === path[0] ? [copy] : skeletonOf(child)));
      if (path.includes(child)) return [box];
    }
    box.append(...[countingBox(generatedStyle(element, '::after'))].filter(counts));
    return [box].filter(counts);
  };
  return skeletonOf(path.at(-1)!)[0];
}
