// `border-radius`: cuts a sprite's picture before its chain, so that an outline follows the corners.
import { roundedCorners } from '../../../renderer/plan/corners.js';
import type { Corners, Size } from '../../../sources/scene.js';
import type { FeatureContext, FeatureDefinition } from '../../core/feature.js';
import { parseLengths } from '../../css/fit.js';
import { edgesAround } from '../lib/edges.js';

const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];

/**
 * The corners of the box that the picture fills, which are what cuts an image; nothing where they are
 * square. See CSS Backgrounds 3, "Corner Shaping" and "Overlapping Curves".
 */
function parseCorners(
  { style, traits }: FeatureContext,
  [contentWidth, contentHeight]: Size,
): Corners | undefined {
  const shorthand = style.get('border-radius');
  if (!shorthand || shorthand === '0px') return undefined;

  const [top, right, bottom, left] = edgesAround(traits, style);
  const [width, height] = [left + contentWidth + right, top + contentHeight + bottom];
  const radii = CORNERS.map((corner) => parseLengths(style.get(`border-${corner}-radius`)));
  const across = radii.map(([[share, length]]) => share * width + length);
  const down = radii.map(([x, [share, length] = x]) => share * height + length);

  const shrink = Math.min(
    1,
    width / Math.max(across[0] + across[1], across[2] + across[3]),
    height / Math.max(down[0] + down[3], down[1] + down[2]),
  );
  const inside = (outer: number[], insets: number[]): number[] =>
    outer.map((radius, i) => Math.max(0, radius * shrink - insets[i]));
  return roundedCorners({
    across: inside(across, [left, right, right, left]),
    down: inside(down, [top, top, bottom, bottom]),
  });
}

export default {
  name: 'corners',
  create: (context) => ({
    editScene: (scene) => ({ ...scene, corners: parseCorners(context, scene.box.size) }),
  }),
} satisfies FeatureDefinition;
