import { readFileSync } from 'node:fs';
import { minifyCss } from '../minify.mjs';

const SOURCE = 'entries/fx-elements.css';

/** The sizes that are reserved in browsers whose `attr()` gives only text: 8, 16 … 256. */
const SIZES = Array.from({ length: 32 }, (_, i) => 8 * (i + 1));

const sizeRules = (side) =>
  SIZES.map((size) => `&:where([${side}="${size}"]) { ${side}: ${size}px; }`).join('\n');

/** The same for a button's `slice`: 18, 20 … 48. A smaller one lies within the label's padding. */
const INSETS = Array.from({ length: 16 }, (_, i) => 18 + 2 * i);

const insetRules = INSETS.map(
  (inset) => `&:where([slice="${inset}"]) { --_fx-inset: ${inset}px; }`,
).join('\n');

const withoutTypedAttr = `
  @layer fx-elements {
    @supports not (width: attr(width px)) {
      :where(fx-sprite, fx-button, fx-meter):where(:not(:defined, [hidden])) {
        ${sizeRules('width')}
        ${sizeRules('height')}
        ${insetRules}
      }
    }
  }`;

export const stylesheet = minifyCss(readFileSync(SOURCE, 'utf8') + withoutTypedAttr, SOURCE);
