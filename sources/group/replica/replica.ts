import type { Rect } from '../../../chain/picture.js';
import { isFirefox, isWebKit } from '../../browser.js';
import { enclose, intersect } from '../../ink.js';
import { ancestry, decorationsAround } from '../flat-tree.js';
import { Refusal } from '../refusal.js';
import type { Ruler } from '../ruler.js';
import { Comparison, elementOf } from './comparison.js';
import type { PaintContext } from './context.js';
import { Copier } from './copier.js';
import { withCounters } from './counters.js';
import firefoxControls from './firefox-controls.css?inline';
import { fitOne } from './fitting.js';
import { fontRules } from './fonts.js';
import type { Slices } from './slices.js';
import { matchHeight, stageOf } from './stage.js';
import { serialize, SVG, svgMarkup } from './svg-image.js';

/** The stage is wide enough for any copy to lie on one line. */
const BASE_CSS = `:where(.stage :not([data-unstyled], option, optgroup, defs, defs *)) { all: unset }
  .stage { all: initial; direction: ltr; position: absolute; width: 100000px }`;
const DECORATION = [
  'text-decoration',
  'text-decoration-thickness',
  'text-underline-offset',
  'font',
];

/** Each costs a layout of the whole replica. */
const MAX_FITS = 16;

function div(css: string, ...children: Node[]): HTMLElement {
  const element = document.createElement('div');
  element.style.cssText = css;
  element.append(...children);
  return element;
}

function styleMarkup(css: string): string {
  return serialize(Object.assign(document.createElement('style'), { textContent: css }));
}

/**
 * Device pixels for each CSS pixel of the page's layout, to which borders and glyphs snap. Unlike the
 * picture's ratio, it leaves transforms out. WebKit lays out in CSS pixels at any density.
 */
function layoutZoom(workbench: Element): number {
  const hairline = workbench.appendChild(div('border: 0.01px solid'));
  const zoom = 1 / parseFloat(getComputedStyle(hairline).borderTopWidth);
  hairline.remove();
  return Number((isWebKit() ? zoom / devicePixelRatio : zoom).toFixed(3));
}

/** Puts a copy into boxes with the underlines that run through it. `path` starts at its original. */
function decorated(copy: Element, path: readonly Element[]): Element {
  return decorationsAround(path).reduce((inner, style) => {
    const wrapper = div('display: block', inner);
    for (const name of DECORATION) wrapper.style.setProperty(name, style.getPropertyValue(name));
    return wrapper;
  }, copy);
}

/** Lays a stage out in the page, unseen, while `read` runs. */
function laidOut<T>(stage: Element, css: string, workbench: Element, read: () => T): T {
  const holder = workbench.appendChild(div('position: absolute; contain: strict'));
  const sheet = new workbench.ownerDocument.defaultView!.CSSStyleSheet();
  sheet.replaceSync(css);
  const shadow = holder.attachShadow({ mode: 'open' });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(stage);
  try {
    return read();
  } finally {
    holder.remove();
  }
}

/** An image has only a first layout, so that is the one to compare. */
function layOutAnew(stage: Element): void {
  stage.parentNode!.append(stage);
}

/** Brings the copies to the layout of their originals, or throws. */
function matchLayout(stage: Element, copier: Copier, ruler: Ruler): Comparison {
  for (let fits = 0; ; fits++) {
    const comparison = new Comparison(copier.anchor, ruler);
    // A parent comes after its children in the list, and moves them.
    for (const pair of copier.pairs.toReversed()) comparison.align(pair);
    const misfit = copier.pairs.find((pair) => !comparison.isAlike(pair));
    if (!misfit) return comparison;
    if (fits === MAX_FITS || !fitOne(copier.pairs)) {
      const reason =
        'is laid out by something that no script can read, such as a closed shadow root';
      throw new Refusal(elementOf(misfit.original), reason);
    }
    layOutAnew(stage);
  }
}

/** A copy of an element that has been checked against the page's layout, as the markup of an image. */
export class Replica {
  /** What the image covers, in whole pixels of the picture. */
  readonly area: Rect;
  readonly #context: PaintContext;
  readonly #html: string = '';

  constructor(element: Element, slices: Slices, context: PaintContext) {
    const { host, ruler, assets, reach } = context;
    const ancestors = ancestry(element);
    const path = element === host ? stageOf(ancestors) : [element];
    const outside = ancestors.slice(path.length - 1);
    this.#context = context;

    const copier = new Copier(path, slices, context);
    const stage = this.#stage(copier, outside);
    const fonts = fontRules(copier.styles.families, context);
    const css = BASE_CSS + copier.styles.css;
    const { corner, painted } = laidOut(stage, css, ruler.landmarks.workbench, () => {
      if (matchHeight(copier.root, outside[0])) layOutAnew(stage);
      const comparison = matchLayout(stage, copier, ruler);
      const rects = copier.pairs.flatMap((pair) => comparison.areaOf(pair) ?? []);
      return { corner: comparison.placeOf(stage), painted: enclose(rects) };
    });
    this.area = intersect([painted, reach]);
    if (assets.incomplete) return;

    for (const finish of copier.afterMeasuring) finish();
    const { references } = copier.styles;
    const sheet = styleMarkup(fonts + references.embed(css) + (isFirefox() ? firefoxControls : ''));
    const files = `<svg xmlns="${SVG}" width="0" height="0"><defs>${[...references.documents].join('')}</defs></svg>`;
    this.#html = sheet + serialize(this.#placed(stage, corner)) + files;
  }

  /** An image in which only one slice shows. */
  markup(slice: number): string {
    const showing = styleMarkup(`.stage { --slice${slice}: visible }`);
    return svgMarkup(showing + this.#html, this.area.width, this.area.height);
  }

  /** The copy, with what it takes from the elements `outside` it. Those start at its original. */
  #stage(copier: Copier, outside: Element[]): HTMLElement {
    const copy = decorated(copier.root, outside);
    const counted = copier.styles.usesCounters ? withCounters(copy, outside) : copy;
    const stage = div('', copier.definitions, counted);
    stage.className = 'stage';
    const lang = outside.find((above) => above.hasAttribute('lang'))?.getAttribute('lang');
    if (lang) stage.lang = lang;
    return stage;
  }

  /** Lays the stage out on the page's grid of pixels, and scales that to the picture's. */
  #placed(stage: HTMLElement, corner: Rect): HTMLElement {
    const { ratio, landmarks } = this.#context.ruler;
    const zoom = layoutZoom(landmarks.workbench);
    const scale = ratio / zoom;
    const [x, y] = [this.area.x, this.area.y].map((start) => Math.floor(start / scale) * scale);
    const length = (pixels: number): string => `${(pixels / ratio).toFixed(3)}px`;
    stage.style.cssText = `zoom: ${zoom}; left: ${length(corner.x - x)}; top: ${length(corner.y - y)}`;
    const transform = `translate(${x - this.area.x}px, ${y - this.area.y}px) scale(${scale})`;
    return scale === 1 ? stage : div(`transform-origin: 0 0; transform: ${transform}`, stage);
  }
}
