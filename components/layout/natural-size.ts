// The rules that size a host as `<img>` is sized. In `:host`, any rule of the page overrides them.
import type { Size } from '../../sources/scene.js';
import { pixels } from '../css/dimensions.js';
import naturalSizeStyles from './natural-size.css?inline';

export function naturalSizeRules([width, height]: Size): string[] {
  const size = `
    :host { aspect-ratio: auto ${width} / ${height} }
    :host, .sizer { contain-intrinsic-size: ${width}px ${height}px }`;
  return [naturalSizeStyles, size];
}

/** For a host under `aspect-ratio: auto`, which takes its height from its content. */
export function contentRatioRule([width, height]: Size): string {
  return `:host > :first-child { block-size: 100%; aspect-ratio: ${width} / ${height} }`;
}

/**
 * Lets a `width` attribute give way to a percentage `max-width`. A parent sizes itself by the content
 * of a box whose width holds a percentage, or by its ratio, so that must agree with `height`.
 */
export function compressibleRule(element: Element, [across, down]: Size): string {
  const [width, height] = [pixels(element, 'width'), pixels(element, 'height')];
  if (!width || (height && Math.abs(height - (width * down) / across) >= 1)) return '';
  return `:host { width: calc(${width}px + 0%) } .sizer { width: ${width}px }`;
}
