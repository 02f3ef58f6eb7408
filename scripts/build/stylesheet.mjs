import { readFileSync } from 'node:fs';
import { minifyCss } from '../minify.mjs';

const SOURCE = 'entries/fx-elements.css';

/** The sizes that are reserved in browsers whose `attr()` gives only text: 8, 16 … 256. */
const SIZES = Array.from({ length: 32 }, (_, i) => 8 * (i + 1));

const sizeRules = (side) =>
  SIZES.map((size) => `&:where([${side}="${size}"]) { ${side}: ${size}px; }`).join('\n');

const withoutTypedAttr = `
  @layer fx-elements {
    @supports not (width: attr(width px)) {
      :where(fx-sprite, fx-button):where(:not(:defined, [hidden])) {
        ${sizeRules('width')}
        ${sizeRules('height')}
      }
    }
  }`;

export const stylesheet = minifyCss(readFileSync(SOURCE, 'utf8') + withoutTypedAttr, SOURCE);
