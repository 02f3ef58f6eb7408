// The element that is painted, and those around it that its layout or its look depend on.
import { isWebKit } from '../../browser.js';
import { isClippedToText } from '../flat-tree.js';
import { SIDES } from '../lengths.js';
import { isTransformed } from '../pose.js';
import { Refusal } from '../refusal.js';
import { assign, type Declarations, pinSize } from './styles.js';

/** The picture is given its transform and its opacity later, on the GPU or on the page. */
const UNPOSED = {
  opacity: '1',
  transform: 'none',
  translate: 'none',
  rotate: 'none',
  scale: 'none',
};
/** The page applies these to the picture itself. */
const UNFILTERED = {
  filter: 'none',
  'backdrop-filter': 'none',
  'mix-blend-mode': 'normal',
  clip: 'auto',
  'clip-path': 'none',
  'mask-image': 'none',
  'offset-path': 'none',
  '-webkit-box-reflect': 'none',
};
/** The page paints the box around the picture. */
const UNPAINTED = {
  'border-color': 'transparent',
  'border-image-source': 'none',
  'box-shadow': 'none',
  'outline-style': 'none',
  resize: 'none',
};

const isInLine = (element: Element): boolean =>
  /^(inline|contents)$/.test(getComputedStyle(element).display);

/**
 * Of the host and the elements around it, those that are copied: up to the block whose lines it
 * lies in, and to one whose background shows through its text.
 */
export function stageOf(ancestors: readonly Element[]): Element[] {
  const painter = Math.max(0, ancestors.findIndex(isClippedToText));
  // WebKitGTK 2.50 lets a background show through all the text in its box, however that is hidden.
  const [own, all] = [0, painter].map((index) => ancestors[index].textContent.trim());
  if (isWebKit() && own !== all) {
    throw new Refusal(
      ancestors[0],
      'shares a background that is clipped to text',
      'Give it its own.',
    );
  }
  const block = ancestors.findIndex((element, index) => index >= painter && !isInLine(element));
  return ancestors.slice(0, block + 1);
}

/** Takes the outermost copy out of the layout around its original, and keeps its size. */
function isolate(declarations: Declarations, style: CSSStyleDeclaration): void {
  const height = declarations.get('height') ?? 'auto';
  pinSize(declarations, style);
  // A percentage inside it counts only where its height is given: see `matchHeight`.
  if (height === 'auto') declarations.set('height', 'var(--pinned-height, auto)');
  for (const side of SIDES)
    declarations.set(`padding-${side}`, style.getPropertyValue(`padding-${side}`));
  // Under `zoom`, WebKitGTK 2.50 gives the stage's line another height in an image. A float is on none.
  const float = style.display.includes('inline') ? 'left' : 'none';
  assign(declarations, { margin: '0', inset: 'auto', float });
  const isContainingBlock = style.position !== 'static' || isTransformed(style);
  declarations.set('position', isContainingBlock ? 'relative' : 'static');
  if (/^table-|list-item/.test(style.display)) declarations.set('display', 'block');
}

/**
 * Call it while the copy is laid out. The layout around the original may have stretched that.
 * Returns whether it has changed the copy.
 */
export function matchHeight(copy: HTMLElement, original: Element): boolean {
  const { height } = getComputedStyle(original);
  const difference = parseFloat(getComputedStyle(copy).height) - parseFloat(height);
  const differs = Math.abs(difference) > 0.02;
  if (differs) copy.style.setProperty('--pinned-height', height);
  return differs;
}

/** The CSS `zoom` of an element of `path`, relative to that of the one that is painted. */
export function zoomOnPath(element: Element, path: readonly Element[]): number {
  const inside = path.slice(0, path.indexOf(element));
  return inside.reduce((zoom, inner) => zoom / Number(getComputedStyle(inner).zoom), 1);
}

/** For an element of `path`, which leads from the one that is painted up to the outermost copy. */
export function restyleOnPath(
  declarations: Declarations,
  element: Element,
  path: readonly Element[],
  host: Element,
): void {
  const style = getComputedStyle(element);
  if (element === path.at(-1)) {
    isolate(declarations, style);
    // The replica as a whole has the zoom of the element that is painted.
    declarations.set('zoom', String(zoomOnPath(element, path)));
  }
  assign(declarations, UNPOSED);
  declarations.set('isolation', 'isolate');
  if (path[0] !== host) return;
  assign(declarations, { ...UNFILTERED, ...UNPAINTED });
  if (isClippedToText(element)) declarations.set('visibility', 'var(--slice0, hidden)');
  else assign(declarations, { 'background-color': 'transparent', 'background-image': 'none' });
  // The picture scrolls with the content, and the page cuts it.
  if (/auto|scroll/.test(style.overflow))
    assign(declarations, { overflow: 'visible', contain: 'layout' });
}
