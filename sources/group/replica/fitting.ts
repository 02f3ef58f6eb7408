// A size may depend on a layout's history, which a copy lacks. In WebKitGTK 2.50, a table in a flex
// container is wider in its first layout than in any later one.
import { isElement } from '../flat-tree.js';
import type { Pair } from './comparison.js';
import { roundedUp } from './styles.js';

/** Another size may be the only sign that one of these has a closed shadow root. */
const SHADOW_HOST =
  /-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/;
/** In CSS pixels. */
const TOLERANCE = 0.5;

function fit(original: Element, copy: HTMLElement, axis: 'width' | 'height'): boolean {
  const [wanted, found] = [original, copy].map((element) => getComputedStyle(element)[axis]);
  const differs = Math.abs(parseFloat(wanted) - parseFloat(found)) > TOLERANCE;
  if (!differs || copy.style[axis]) return false;
  for (const name of [axis, `min-${axis}`, `max-${axis}`])
    copy.style.setProperty(name, roundedUp(wanted));
  return true;
}

/**
 * Call it while the copies are laid out. It gives one of them the size of its original, and returns
 * whether it found one to mend. A width comes from the parent and a height from the children, so it
 * takes the outermost wrong width, or else the innermost wrong height.
 */
export function fitOne(pairs: readonly Pair[]): boolean {
  const fitting =
    (axis: 'width' | 'height') =>
    ({ original, copy }: Pair): boolean =>
      isElement(original) &&
      (!SHADOW_HOST.test(original.localName) || !!original.shadowRoot) &&
      fit(original, copy as HTMLElement, axis);
  return pairs.toReversed().some(fitting('width')) || pairs.some(fitting('height'));
}
