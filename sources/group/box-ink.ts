// Paints a box's background, border, shadow and outline. A plain one is two fills on a canvas, and
// is there at once. For any other, the browser paints an empty box with the same style.
import type { Rect } from '../../chain/picture.js';
import { enclose, grow, type Ink, parseShadows, withShadows } from '../ink.js';
import type { RoundedRect } from '../layer.js';
import type { Assets } from './assets.js';
import { inset, parseLengths, readEdges, SIDES, snap, trace, withCorners } from './lengths.js';
import { embedUrls, loadSvg, serialize, SVG } from './svg-image.js';

/** A box, or the part of an inline box in one line. */
export interface BoxSetting {
  element: Element;
  style: CSSStyleDeclaration;
  /** Its border box. */
  rect: Rect;
  /** The sides at which an inline box goes on in another line. */
  open: readonly string[];
  /** Its outline is a focus ring, which is shown apart from the picture. */
  focused: boolean;
}

const BACKGROUND = ['color', 'image', 'position', 'size', 'repeat', 'origin', 'clip', 'blend-mode'];
const BORDER_IMAGE = ['source', 'slice', 'width', 'outset', 'repeat'];
const OUTLINE = ['outline-style', 'outline-width', 'outline-color', 'outline-offset'];
const COPIED = [
  ...BACKGROUND.map((name) => `background-${name}`),
  ...BORDER_IMAGE.map((name) => `border-image-${name}`),
  ...['border-width', 'border-style', 'border-color', 'border-radius', 'padding', 'box-shadow'],
  ...['color', 'image-rendering', 'filter', 'clip-path'],
];
/** Any background or border of the page's takes the native look from a button. */
const COPIED_TO_NATIVE = ['color-scheme', 'box-shadow', 'filter', 'clip-path'];

const CLEAR = /^rgba\(.*, 0\)$|\/ 0\)$/;
/** A blur shows for three standard deviations. */
const FILTER_REACH = 3;

const hasOutline = ({ style, focused }: Pick<BoxSetting, 'style' | 'focused'>): boolean =>
  !focused && style.outlineStyle !== 'none';

/** Whether a box paints anything. */
export function hasInk(box: Pick<BoxSetting, 'style' | 'focused'>): boolean {
  const { style } = box;
  return (
    !CLEAR.test(style.backgroundColor) ||
    style.backgroundImage !== 'none' ||
    style.borderWidth !== '0px' ||
    style.boxShadow !== 'none' ||
    style.borderImageSource !== 'none' ||
    hasOutline(box)
  );
}

/** No style tells of it, but only the browser's own gives a button this border on gray. */
function isNativeButton({ element, style }: BoxSetting): boolean {
  if (element.localName !== 'button' || style.appearance === 'none') return false;
  const channels = style.backgroundColor
    .match(/[\d.]+/g)!
    .slice(0, 3)
    .map(Number);
  const isGray = Math.max(...channels) - Math.min(...channels) < 12;
  const isPlain = style.backgroundImage === 'none' && !CLEAR.test(style.backgroundColor);
  return isGray && isPlain && /^(outset|inset)$/.test(style.borderStyle);
}

/** One colour, within an even and solid border. */
function isPlain(box: BoxSetting): boolean {
  const { style } = box;
  const extras = [style.backgroundImage, style.boxShadow, style.borderImageSource];
  const isEven = !style.borderWidth.includes(' ') && !style.borderColor.includes(') ');
  return (
    [...extras, style.filter, style.clipPath].every((value) => value === 'none') &&
    (style.borderWidth === '0px' ||
      (isEven && style.borderStyle === 'solid' && !box.open.length)) &&
    style.backgroundClip === 'border-box' &&
    (!box.open.length || style.borderRadius === '0px') &&
    !hasOutline(box)
  );
}

function plainInk({ style, rect }: BoxSetting, ratio: number): Ink {
  const { backgroundColor, borderTopColor } = style;
  const outer = withCorners(rect, style, ratio);
  const border = Math.round(parseFloat(style.borderTopWidth) * ratio);
  const inner: RoundedRect = inset(outer, [border, border, border, border]);
  return {
    description: JSON.stringify([outer, backgroundColor, border, borderTopColor]),
    bounds: outer,
    paint(context) {
      context.beginPath();
      trace(context, outer);
      context.fillStyle = backgroundColor;
      context.fill();
      if (!border) return;
      trace(context, inner);
      context.fillStyle = borderTopColor;
      context.fill('evenodd');
    },
  };
}

/** How far past its border box a box paints, its shadows aside, in CSS pixels. */
function reachOf(box: BoxSetting): number {
  const { style } = box;
  const outline = hasOutline(box)
    ? parseFloat(style.outlineWidth) + parseFloat(style.outlineOffset)
    : 0;
  // An outset without a unit counts border widths.
  const border = Math.max(...readEdges(style, 'border-*-width', 1));
  const outsets = style.borderImageOutset
    .split(' ')
    .map((outset) => parseFloat(outset) * (outset.endsWith('px') ? 1 : border));
  const filter = parseLengths(style.filter).reduce((sum, [, px]) => sum + Math.abs(px || 0), 0);
  return Math.max(0, outline, ...outsets) + filter * FILTER_REACH;
}

function declarationsOf(box: BoxSetting, isNative: boolean): [name: string, value: string][] {
  const names = [...(isNative ? COPIED_TO_NATIVE : COPIED), ...(hasOutline(box) ? OUTLINE : [])];
  const declarations = names.map((name): [string, string] => [
    name,
    box.style.getPropertyValue(name),
  ]);
  for (const side of SIDES.filter((name) => box.open.includes(name))) {
    const zeroed = [`border-${side}-width`, `border-top-${side}-radius`];
    for (const name of [...zeroed, `border-bottom-${side}-radius`]) declarations.push([name, '0']);
  }
  return declarations;
}

/** An empty box, to be painted at `place` in an image of `size`. */
interface Replica {
  tag: string;
  disabled: boolean;
  declarations: [name: string, value: string][];
  place: Rect;
  size: [width: number, height: number];
  ratio: number;
}

async function paintReplica(replica: Replica): Promise<HTMLImageElement> {
  const { place, size, ratio } = replica;
  const element = document.createElement(replica.tag);
  element.toggleAttribute('disabled', replica.disabled);
  for (const [name, value] of replica.declarations) {
    element.style.setProperty(name, await embedUrls(value));
  }
  // Under `zoom`, unlike a transform, borders snap to device pixels as they do on the page.
  Object.assign(element.style, {
    zoom: ratio,
    display: 'block',
    boxSizing: 'border-box',
    width: `${place.width / ratio}px`,
    height: `${place.height / ratio}px`,
  });
  const [svg, foreign] = ['svg', 'foreignObject'].map((tag) => document.createElementNS(SVG, tag));
  for (const sized of [svg, foreign]) {
    sized.setAttribute('width', String(size[0]));
    sized.setAttribute('height', String(size[1]));
  }
  const margin = document.createElement('div');
  margin.style.padding = `${place.y}px 0 0 ${place.x}px`;
  svg.appendChild(foreign).appendChild(margin).append(element);
  return loadSvg(serialize(svg));
}

function replicaInk(box: BoxSetting, ratio: number, assets: Assets): Ink {
  const { element, style } = box;
  const rect = snap(box.rect);
  const shadowed = withShadows(rect, parseShadows(style.boxShadow, ratio));
  const bounds = snap(enclose([rect, grow(shadowed, reachOf(box) * ratio + 1)]));
  const isNative = isNativeButton(box);
  const replica: Replica = {
    tag: isNative ? 'button' : 'div',
    disabled: isNative && element.matches(':disabled'),
    declarations: declarationsOf(box, isNative),
    place: { ...rect, x: rect.x - bounds.x, y: rect.y - bounds.y },
    size: [bounds.width, bounds.height],
    ratio,
  };
  const key = JSON.stringify(replica);
  const image = assets.load(key, element, () => paintReplica(replica));
  return {
    description: `${key} ${bounds.x} ${bounds.y}`,
    bounds,
    paint: (context) => context.drawImage(image.value!, bounds.x, bounds.y),
  };
}

export function readBox(box: BoxSetting, ratio: number, assets: Assets): Ink {
  return isPlain(box) ? plainInk(box, ratio) : replicaInk(box, ratio, assets);
}
