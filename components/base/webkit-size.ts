// WebKit sizes a host with a ratio by its content alone, so natural-size.css lets the sizer inherit
// the host's sizes. These rules are for the cases in which that gives another size.
import type { Size } from '../../sources/scene.js';

const LIMITED_HEIGHT = '.sizer { inline-size: auto }';
const OWN_HEIGHT = '.sizer { block-size: auto; min-block-size: 0; max-block-size: none }';
/** It lets a height narrow the host, but would stretch a block that has none. */
const AUTO_WIDTH = ':host { inline-size: auto }';

/** A stretched flex item that has a ratio keeps its first height, even 0, when its picture changes. */
export function ratioOnSizerRule([width, height]: Size): string {
  return `:host { aspect-ratio: auto } .sizer { aspect-ratio: auto ${width} / ${height} }`;
}

export function webKitSizeRules(host: Element, box?: Size, naturalSize?: Size): string {
  // Unlike getComputedStyle(), this keeps a percentage.
  const style = host.computedStyleMap();
  const read = (property: string): string => String(style.get(property));
  const isRelative = ['block-size', 'max-block-size'].some((name) => read(name).includes('%'));
  const edges = ['padding-top', 'padding-left', 'border-top-width', 'border-left-width'];
  const hasEdges =
    read('box-sizing') === 'border-box' && edges.some((name) => read(name) !== '0px');
  const isLower = !!box && !!naturalSize && Math.round(box[1]) < Math.round(naturalSize[1]);

  return [
    parseFloat(read('min-block-size')) > 0 ? LIMITED_HEIGHT : '',
    isRelative ? OWN_HEIGHT : '',
    (isRelative || hasEdges) && isLower ? AUTO_WIDTH : '',
  ].join('');
}
