import type { ElementTraits } from '../../core/feature.js';
import type { StyleReader } from '../../core/style-controller.js';

const SIDES = ['top', 'right', 'bottom', 'left'];

/** From an element's border box to the box that its picture fills: top, right, bottom and left. */
export function edgesAround(
  { pictureBox }: ElementTraits,
  style: Pick<StyleReader, 'get'>,
): number[] {
  const length = (property: string): number => parseFloat(style.get(property)) || 0;
  return SIDES.map((side) => {
    if (pictureBox === 'border') return 0;
    return length(`border-${side}-width`) + (pictureBox ? 0 : length(`padding-${side}`));
  });
}
