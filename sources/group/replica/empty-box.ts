// A box with a gradient, a shadow or an uneven border, whose content the quick painter paints.
import type { Rect } from '../../../chain/picture.js';
import { enclose, grow, type Ink, parseShadows, withShadows } from '../../ink.js';
import { snap } from '../lengths.js';
import type { PaintContext } from './context.js';
import { embedImages } from './files.js';
import { borderImageReach } from './reach.js';
import { loadSvg, serialize, svgMarkup } from './svg-image.js';

const BACKGROUND = ['color', 'image', 'position', 'size', 'repeat', 'origin', 'clip', 'blend-mode'];
const BORDER_IMAGE = ['source', 'slice', 'width', 'outset', 'repeat'];
const COPIED = [
  ...BACKGROUND.map((name) => `background-${name}`),
  ...BORDER_IMAGE.map((name) => `border-image-${name}`),
  ...['border-width', 'border-style', 'border-color', 'border-radius', 'padding', 'box-shadow'],
  ...['color', 'image-rendering'],
];

/** Equal boxes share one image, wherever they are. `borderBox` is in the picture's pixels. */
export function emptyBoxInk(
  element: Element,
  style: CSSStyleDeclaration,
  borderBox: Rect,
  { ruler: { ratio }, assets }: PaintContext,
): Ink | undefined {
  const rect = snap(borderBox);
  const shadowed = withShadows(rect, parseShadows(style.boxShadow, ratio));
  const bounds = snap(enclose([rect, grow(shadowed, borderImageReach(style) * ratio + 1)]));
  const copied = COPIED.map((name) => `${name}: ${style.getPropertyValue(name)}`).join(';');
  // Unlike any other colour, `currentcolor` makes an inset border gray, as on an `<hr>`.
  const border = style.borderColor === style.color ? ';border-color: currentcolor' : '';
  const css = embedImages(copied + border, element, assets);
  if (assets.incomplete) return undefined;

  const [margin, sheet, box] = ['div', 'style', 'p'].map((tag) => document.createElement(tag));
  // Under `zoom`, unlike a transform, borders snap to device pixels as they do on the page.
  sheet.textContent = `div { padding: ${rect.y - bounds.y}px 0 0 ${rect.x - bounds.x}px }
    p { ${css}; zoom: ${ratio}; margin: 0; box-sizing: border-box;
      width: ${rect.width / ratio}px; height: ${rect.height / ratio}px }`;
  margin.append(sheet, box);
  const markup = svgMarkup(serialize(margin), bounds.width, bounds.height);
  const asset = assets.load(markup, element, () => loadSvg(markup));
  return {
    description: `${markup} ${bounds.x} ${bounds.y}`,
    bounds,
    paint: (context) => context.drawImage(asset.value!, bounds.x, bounds.y),
  };
}
