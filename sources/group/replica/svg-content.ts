// The elements inside an inline <svg>. Unlike HTML, they keep their attributes.
import { restoreUserUnits } from './legacy-zoom.js';
import type { Declarations } from './styles.js';

const INHERITED =
  `color visibility fill fill-opacity fill-rule clip-rule paint-order stroke stroke-width
  stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray stroke-dashoffset
  shape-rendering image-rendering color-interpolation-filters marker-start marker-mid marker-end
  text-anchor dominant-baseline direction writing-mode font-family font-size font-style font-weight
  font-stretch font-variant font-feature-settings font-variation-settings letter-spacing word-spacing
  text-transform text-shadow white-space`.split(/\s+/);
const OWN =
  `display opacity filter clip-path mask-image mask-type mix-blend-mode vector-effect stop-color
  stop-opacity flood-color flood-opacity text-decoration baseline-shift overflow r rx ry cx cy d
  transform transform-origin transform-box translate rotate scale`.split(/\s+/);
const PAINTS = new Set(['fill', 'stroke', 'stop-color', 'flood-color']);

/** A resolved paint no longer tells that it is `currentColor`, which a `<use>` changes. */
function paintOf(element: Element, style: CSSStyleDeclaration, name: string): string {
  const value = style.getPropertyValue(name);
  const attribute = element.getAttribute(name) ?? 'currentcolor';
  return value === style.color && /currentcolor/i.test(attribute) ? 'currentcolor' : value;
}

/** An inherited value is copied only where it is set, so that a `<use>` can still hand it down. */
export function svgDeclarations(element: Element, style: CSSStyleDeclaration): Declarations {
  const parent = getComputedStyle(element.parentElement ?? element);
  const declarations: Declarations = new Map();
  for (const name of [...INHERITED, ...OWN]) {
    const value = PAINTS.has(name) ? paintOf(element, style, name) : style.getPropertyValue(name);
    const isInherited =
      INHERITED.includes(name) && style.getPropertyValue(name) === parent.getPropertyValue(name);
    if (!value || (isInherited && !element.hasAttribute(name))) continue;
    // Not every browser computes these attributes as styles.
    if (/^(transform|d)$/.test(name) && value === 'none') continue;
    if (/^c?[rxy]+$/.test(name) && /^(0px|auto)$/.test(value)) continue;
    declarations.set(name, value);
  }
  restoreUserUnits(declarations, element);
  return declarations;
}
