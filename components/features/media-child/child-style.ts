// What a child image says of its own box holds for the element, so the page does not jump.
import { dimensionsRule } from '../../css/dimensions.js';

const SIZES = ['width', 'height', 'inline-size', 'block-size'];
const LIMITS = SIZES.flatMap((size) => [`min-${size}`, `max-${size}`]);
const CORNERS = /^border-.*radius$/;
const SIZING = [...SIZES, ...LIMITS, 'aspect-ratio', 'object-fit'];

/** The image's attributes alone do not say how large it is, or how its picture lies in it. */
export function hasInlineSize(image: HTMLImageElement): boolean {
  const isPercentage = (name: string): boolean => !!image.getAttribute(name)?.includes('%');
  return SIZING.some((name) => image.style.getPropertyValue(name)) || SIZES.some(isPercentage);
}

export function childStyleRule(image: HTMLImageElement, host: Element): string {
  const { style } = image;
  // One size from the element and the other from its child would distort the picture.
  const hostIsSized = host.hasAttribute('width') || host.hasAttribute('height');
  const holds = (name: string): boolean => {
    if (SIZES.includes(name)) return !hostIsSized;
    return SIZING.includes(name) || name === 'object-position' || CORNERS.test(name);
  };
  // A shorthand that holds `var()` leaves its longhands empty.
  const declarations = ['border-radius', ...style]
    .filter((name) => holds(name) && style.getPropertyValue(name))
    .map((name) => `${name}: ${style.getPropertyValue(name)};`);
  const dimensions = hasInlineSize(image) && !hostIsSized ? dimensionsRule(image) : '';
  return declarations.length ? `${dimensions} :host { ${declarations.join(' ')} }` : dimensions;
}
