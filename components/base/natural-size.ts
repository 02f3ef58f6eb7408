// The rules that size a host as `<img>` is sized. In `:host`, any rule of the page overrides them.
import type { Size } from '../../sources/scene.js';
import naturalSizeStyles from './natural-size.css?inline';

/** As HTML reads a dimension: leading digits, and perhaps a percent sign. */
const DIMENSION = /^\s*(\d+(?:\.\d+)?)(%?)/;

function dimension(element: Element, name: 'width' | 'height'): string {
  const [, length, percent] = DIMENSION.exec(element.getAttribute(name) ?? '') ?? [];
  return length ? `${name}: ${length}${percent || 'px'};` : '';
}

/** The `width` and `height` attributes. */
export function dimensionsRule(element: Element): string {
  return `:host { ${dimension(element, 'width')} ${dimension(element, 'height')} }`;
}

/**
 * The stylesheets of a natural size. WebKit narrows a host to a height that is set only if its
 * width is `auto`. As that would stretch a block, it is asked for with `autoWidth`.
 */
export function naturalSizeRules([width, height]: Size, autoWidth: boolean): string[] {
  const size = `contain-intrinsic-width: ${width}px; aspect-ratio: auto ${width} / ${height};`;
  return [naturalSizeStyles, `:host { ${size} ${autoWidth ? 'width: auto;' : ''} }`];
}
