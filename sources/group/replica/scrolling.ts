// Nothing scrolls in an image, so the content of a scrolled box is shifted instead.
import { assign, type Declarations, pinSize } from './styles.js';

/** The wrapper lays the content out as the box would. */
const INHERITED = `flex-flow grid gap place-content place-items columns column-rule column-fill
  text-overflow unicode-bidi`.split(/\s+/);

export function scrollContent(element: Element, copy: Element, declarations: Declarations): void {
  const { scrollLeft: left, scrollTop: top } = element;
  if (!left && !top) return;
  const style = getComputedStyle(element);
  if (element.localName === 'input') {
    return assign(declarations, { 'text-indent': `calc(${style.textIndent} - ${left}px)` });
  }
  const wrapper = document.createElement('span');
  const layout = /flex|grid/.exec(style.display)?.[0] ?? 'flow-root';
  wrapper.style.cssText = `display: ${layout}; height: 100%; margin: ${-top}px ${left}px ${top}px ${-left}px`;
  for (const name of INHERITED) wrapper.style.setProperty(name, 'inherit');
  if (style.position !== 'static') {
    // It takes over as the containing block, since positioned content scrolls too.
    const shifted = `${-top}px ${left}px ${top}px ${-left}px`;
    Object.assign(wrapper.style, {
      position: 'absolute',
      inset: shifted,
      margin: 0,
      height: 'auto',
      padding: 'inherit',
    });
  }
  wrapper.append(...copy.childNodes);
  copy.append(wrapper);
  pinSize(declarations, style);
  declarations.set('display', style.display.startsWith('inline') ? 'inline-block' : 'block');
}
