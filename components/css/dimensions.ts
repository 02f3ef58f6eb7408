// The `width` and `height` attributes.
import { memo } from '../../chain/memo.js';
import type { Size } from '../../sources/scene.js';

/** As HTML reads a dimension: leading digits, and perhaps a percent sign. */
const DIMENSION = /^\s*(\d+(?:\.\d+)?)(%?)/;

const parseDimension = memo((text): string | undefined => {
  const [, length, percent] = DIMENSION.exec(text) ?? [];
  return length && length + (percent || 'px');
});

function dimension(element: Element, name: 'width' | 'height'): string | undefined {
  return parseDimension(element.getAttribute(name) ?? '');
}

export function pixels(element: Element, name: 'width' | 'height'): number | undefined {
  const length = dimension(element, name);
  return length?.endsWith('px') ? parseFloat(length) : undefined;
}

/** The size that `width` and `height` give together, in pixels. */
export function givenSize(element: Element): Size | undefined {
  const [width, height] = [pixels(element, 'width'), pixels(element, 'height')];
  return width && height ? [width, height] : undefined;
}

/** A `:host` rule that sets them. */
export function dimensionsRule(element: Element): string {
  const [width, height] = [dimension(element, 'width'), dimension(element, 'height')];
  if (!width && !height) return '';
  return `:host { ${width ? `width: ${width};` : ''} ${height ? `height: ${height};` : ''} }`;
}
