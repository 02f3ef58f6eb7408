import { memo } from '../../chain/memo.js';
import type { Fit } from '../../sources/scene.js';

/** Each axis of a position computes to a percentage, a length, or a `calc()` of both. */
const AXIS = /calc\(.*?\)|\S+/g;
const PERCENTAGE = /[-\d.e]+(?=%)/;
const LENGTH = /[-\d.e]+(?=px)/;

const parsePosition = memo((text): Fit['position'] => {
  const signed = text.replace(/([+-]) /g, '$1');
  return signed
    .match(AXIS)!
    .map((axis) => [Number(PERCENTAGE.exec(axis)) / 100, Number(LENGTH.exec(axis))]);
});

/** An element's `object-fit` and `object-position`, or nothing where its picture fills its box. */
export function parseFit(style: { get(property: string): string }): Fit | undefined {
  const mode = style.get('object-fit');
  if (!mode || mode === 'fill') return undefined;
  return { mode, position: parsePosition(style.get('object-position')) };
}
