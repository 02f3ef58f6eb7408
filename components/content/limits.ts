import { Refusal } from '../../sources/group/refusal.js';
import { enclosures } from '../dom/controls.js';
import { ancestry } from '../dom/flat-tree.js';

const MAX_ELEMENTS = 2000;
const MAX_DEPTH = 8;

/** Throws before anything is measured. The reader counts the characters. */
export function checkLimits(host: Element): void {
  if (!host.firstElementChild && !enclosures.has(host)) return;
  if (host.getElementsByTagName('*').length > MAX_ELEMENTS) {
    throw new Refusal(host, 'holds more than 2,000 elements', 'Split it up.');
  }
  if (ancestry(host).filter((above) => enclosures.has(above)).length > MAX_DEPTH) {
    throw new Refusal(host, 'is nested more than 8 groups deep', 'Use fewer groups.');
  }
}
