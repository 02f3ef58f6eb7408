import { memo } from '../../chain/memo.js';
import type { Fit } from '../../sources/scene.js';

/** Each value computes to a percentage, a length, or a `calc()` of both. */
const VALUE = /calc\(.*?\)|\S+/g;
const PERCENTAGE = /[-+\d.e]+(?=%)/;
const LENGTH = /[-+\d.e]+(?=px)/;

/** Computed lengths and percentages, each as a share and a length. */
export const parseLengths = memo((text): Fit['position'] => {
  const values = text.replace(/([+-]) /g, '$1').match(VALUE) ?? [];
  return values.map((value) => [Number(PERCENTAGE.exec(value)) / 100, Number(LENGTH.exec(value))]);
});

/** An element's `object-fit` and `object-position`, or nothing where its picture fills its box. */
export function parseFit(style: { get(property: string): string }): Fit | undefined {
  const mode = style.get('object-fit');
  if (!mode || mode === 'fill') return undefined;
  return { mode, position: parseLengths(style.get('object-position')) };
}
