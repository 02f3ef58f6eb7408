// WebKitGTK 2.50 has the older CSS `zoom`, which divides much of what a script reads of a node by that
// node's zoom.
import { ancestry } from '../flat-tree.js';

export const hasLegacyZoom = (): boolean => !('currentCSSZoom' in Element.prototype);

/** Inside an `<svg>`, these are divided when they are read, but not multiplied when they are set. */
const DIVIDED = /^(c?[rxy]+|stroke-.*|font-size|\w+-spacing|translate|baseline-shift|text-shadow)$/;
const LENGTH = /[\d.]+(?=px)/g;

/** Takes the computed values of an element inside an `<svg>` back to its user units. */
export function restoreUserUnits(values: Map<string, string>, element: Element): void {
  if (!hasLegacyZoom()) return;
  const zooms = ancestry(element).map((above) => Number(getComputedStyle(above).zoom) || 1);
  const zoom = zooms.reduce((product, factor) => product * factor);
  if (zoom === 1) return;
  const multiplied = (length: string): string => String(Number(length) * zoom);
  for (const [name, value] of values) {
    if (DIVIDED.test(name)) values.set(name, value.replace(LENGTH, multiplied));
  }
}
