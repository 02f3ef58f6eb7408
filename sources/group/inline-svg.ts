// An inline <svg> as a file of its own, with what the page's CSS and its other <svg>s give it.
import type { Size } from '../scene.js';
import { Refusal } from './refusal.js';
import { serialize, SVG } from './svg-image.js';

const INHERITED = [
  ...['color', 'visibility', 'fill', 'fill-opacity', 'fill-rule', 'clip-rule', 'paint-order'],
  ...['stroke', 'stroke-width', 'stroke-opacity', 'stroke-linecap', 'stroke-linejoin'],
  ...['stroke-miterlimit', 'stroke-dasharray', 'stroke-dashoffset', 'shape-rendering'],
  ...['marker-start', 'marker-mid', 'marker-end', 'text-anchor', 'dominant-baseline'],
  ...['font-family', 'font-size', 'font-style', 'font-weight', 'letter-spacing'],
];
const OWN = [
  ...['display', 'opacity', 'filter', 'clip-path', 'mask-image', 'vector-effect'],
  ...['stop-color', 'stop-opacity', 'flood-color', 'flood-opacity', 'r', 'cx', 'cy', 'd'],
  ...['transform', 'transform-origin', 'transform-box', 'translate', 'rotate', 'scale'],
];

/** A computed reference may have the page's URL before its `#`. */
const REFERENCE = /url\("[^"#]*#([^"]+)"\)/g;

class Copier {
  /** The ids that the copies refer to. */
  readonly references = new Set<string>();

  /** An inherited value is copied only where it differs, so that a `<use>` can still hand it down. */
  copy(
    source: Element,
    parentStyle?: CSSStyleDeclaration,
    names = [...INHERITED, ...OWN],
  ): Element {
    this.#check(source);
    const copy = source.cloneNode() as SVGElement;
    const style = getComputedStyle(source);
    copy.removeAttribute('style');
    for (const name of names) {
      const value = style.getPropertyValue(name);
      if (INHERITED.includes(name) && value === parentStyle?.getPropertyValue(name)) continue;
      // Not every browser computes the `transform` attribute as a style.
      if (name === 'transform' && value === 'none') continue;
      copy.style.setProperty(name, value.replace(REFERENCE, 'url("#$1")'));
      for (const [, id] of value.matchAll(REFERENCE)) this.references.add(id);
    }
    for (const child of source.childNodes) {
      const isElement = child.nodeType === Node.ELEMENT_NODE;
      copy.append(isElement ? this.copy(child as Element, style) : child.cloneNode());
    }
    return copy;
  }

  #check(source: Element): void {
    if (source.localName === 'foreignObject') throw new Refusal(source, 'holds HTML in an <svg>');
    const link = source.localName === 'a' ? '' : (source as SVGUseElement).href?.baseVal;
    if (!link || link.startsWith('data:')) return;
    if (!link.startsWith('#')) throw new Refusal(source, 'refers to another file from an <svg>');
    this.references.add(link.slice(1));
  }
}

/** The markup of an `<svg>`'s content, for a content box of this size in CSS pixels. */
export function standaloneSvg(svg: Element, [width, height]: Size): string {
  const copier = new Copier();
  // Its own box, opacity and transform are drawn as any element's are.
  const root = copier.copy(svg, undefined, INHERITED);
  for (const name of ['class', 'transform', 'opacity']) root.removeAttribute(name);
  root.setAttribute('width', String(width));
  root.setAttribute('height', String(height));
  if (!root.hasAttribute('viewBox')) root.setAttribute('viewBox', `0 0 ${width} ${height}`);

  const definitions = root.appendChild(document.createElementNS(SVG, 'defs'));
  for (const id of copier.references) {
    const target = (svg.getRootNode() as Document).getElementById(id);
    if (!target?.parentElement || svg.contains(target)) continue;
    definitions.append(copier.copy(target, getComputedStyle(target.parentElement)));
  }
  return serialize(root);
}
