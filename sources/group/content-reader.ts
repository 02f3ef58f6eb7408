// Walks the surveyed content, and gathers what each node paints, in the order of painting.
import type { Rect } from '../../chain/picture.js';
import { isWebKit } from '../browser.js';
import { grow, type Ink, overlaps } from '../ink.js';
import type { Layer, RoundedRect } from '../layer.js';
import { readText } from '../text/text-ink.js';
import type { Assets } from './assets.js';
import { isPlainBox, plainBoxInk } from './box-ink.js';
import { browserPainter } from './browser-painter.js';
import { Drawing, type Members } from './drawing.js';
import { LaidOutBox } from './laid-out-box.js';
import { Pose } from './pose.js';
import { readReplaced, sceneOf } from './replaced.js';
import type { PaintContext } from './replica/context.js';
import type { Ruler } from './ruler.js';
import { type Item, layersOf, type Level, type Part, partsOf, Stack } from './stack.js';
import { Survey } from './survey.js';

/** Has a say in how the items of a drawing become its parts, as letters that move need. */
export interface Arranger {
  /** Called before the layout is read. */
  beginReading(): void;
  /** Takes the place of `partsOf`, for the whole and for each layer. It may measure. */
  partsOf(items: Item[], ruler: Ruler): Part[];
}

export interface ReadOptions {
  arranger?: Arranger;
  members: Members;
  assets: Assets;
  lang?: string | null;
  /** It rises when a web font arrives. */
  fontsVersion: number;
  /** Whether each element's style is on the quick list, as found since the last restyle. */
  verdicts: WeakMap<Element, boolean>;
  /** The elements whose transform or opacity has been seen to change. */
  moving: Pick<WeakSet<Element>, 'has'>;
}

/** What a node takes from the elements around it. */
interface Scope {
  stack: Stack;
  clips: readonly RoundedRect[];
  /** The clips that cut a box of this position: those of its containing block, and around that. */
  absolute: readonly RoundedRect[];
  fixed: readonly RoundedRect[];
  lang: string;
  /** Its parent is a flex or a grid container. */
  isItem: boolean;
  /** The browser paints it, in a replica. */
  isReplicated: boolean;
}

/** Pages hide things by moving them off the screen. This is how far counts, in CSS pixels. */
const OFF_SCREEN = 4000;

/** Items of a flex or a grid container are painted in their `order`. */
function inOrder(nodes: LaidOutBox['children']): LaidOutBox['children'] {
  const orderOf = (node: LaidOutBox | Text): number =>
    node instanceof LaidOutBox && !node.isOutOfFlow ? Number(node.style.order) : 0;
  const ordered = nodes.map((node) => ({ node, order: orderOf(node) }));
  return ordered.sort((a, b) => a.order - b.order).map(({ node }) => node);
}

export class ContentReader {
  /** What has been found so far. Its poses are read once the ruler has put the transforms back. */
  readonly drawing: Drawing;
  readonly #host: Element;
  readonly #ruler: Ruler;
  readonly #options: ReadOptions;
  readonly #context: PaintContext;
  #lastCharacter = ' ';

  constructor(host: Element, ruler: Ruler, options: ReadOptions) {
    const { size, ratio } = ruler;
    const { assets, members } = options;
    const frame = { x: 0, y: 0, width: size[0] * ratio, height: size[1] * ratio };
    const reach = grow(frame, OFF_SCREEN * ratio);
    const drawing = new Drawing(size, ratio);
    this.#host = host;
    this.#ruler = ruler;
    this.#options = options;
    this.drawing = drawing;
    this.#context = {
      host,
      ruler,
      assets,
      members,
      drawing,
      reach,
      linesApart: !!options.arranger,
    };
  }

  read(): void {
    const { members, verdicts, lang } = this.#options;
    const { drawing } = this;
    const box = new Survey(this.#host, this.#ruler, { members, drawing, verdicts }).read();
    const scope: Scope = {
      stack: new Stack(),
      clips: [],
      absolute: [],
      fixed: [],
      lang: lang ?? '',
      isItem: box.laysOutItems,
      isReplicated: box.needsBrowser,
    };
    if (!drawing.blends) this.#visitChildren(box, scope);
    const items = scope.stack.items();
    drawing.parts = this.#partsOf(scope.isReplicated ? this.#replicate(box, items, []) : items);
  }

  #partsOf(items: Item[]): Part[] {
    return this.#options.arranger?.partsOf(items, this.#ruler) ?? partsOf(items);
  }

  /** Has the browser paint a box, in slices between those of its items that are drawn on the GPU. */
  #replicate(box: LaidOutBox, items: Item[], clips: Item['clips']): Item[] {
    const painter = browserPainter(box.element, this.#options.assets);
    return painter?.replicate(box.element, items, clips, this.#context) ?? [];
  }

  #visitChildren(parent: LaidOutBox, scope: Scope): void {
    for (const node of scope.isItem ? inOrder(parent.children) : parent.children) {
      if (node instanceof LaidOutBox) this.#visitElement(node, scope);
      else if (!scope.isReplicated) this.#visitText(node, parent, scope);
      else if (node.data.trim())
        scope.stack.inlines.push({ content: { node, inLine: true }, clips: [] });
    }
  }

  #visitText(node: Text, { style, visible }: LaidOutBox, scope: Scope): void {
    const previous = this.#lastCharacter;
    this.#lastCharacter = node.data.at(-1) ?? previous;
    if (!node.data.trim() || !visible) return;
    const { ratio, locate } = this.#ruler;
    const setting = { style, lang: scope.lang, previous, ratio, locate };
    const ink = readText(node, setting, this.#options.fontsVersion);
    if (ink) this.#addInk(ink, node, scope.stack.inlines, scope);
  }

  #visitElement(box: LaidOutBox, outer: Scope): void {
    const lang = box.element.getAttribute('lang');
    const scope = lang === null ? outer : { ...outer, lang };
    if (box.display === 'contents') this.#visitChildren(box, scope);
    else this.#visitBox(box, scope);
  }

  /** Finds when a box is painted, and has it gathered there. */
  #visitBox(box: LaidOutBox, outer: Scope): void {
    const { position, isPosed } = box;
    const isOutOfFlow = position === 'absolute' || position === 'fixed';
    const scope = isOutOfFlow ? { ...outer, clips: outer[position] } : outer;
    const { stack, isItem } = scope;
    const z = box.stackLevel(isItem) ?? (isPosed ? 0 : undefined);

    if (z !== undefined || position !== 'static') {
      const level: Level = { z: z ?? 0, items: [] };
      stack.levels.push(level);
      const own = new Stack(z === undefined ? stack : undefined);
      const isLayer = isPosed && (!scope.isReplicated || this.#isWorthALayer(box));
      level.items = isLayer ? this.#gatherLayer(box, scope) : this.#gatherWhole(box, scope, own);
    } else if (isItem || box.isAtomic) {
      stack.inlines.push(...this.#gatherWhole(box, scope, new Stack(stack)));
    } else if (box.style.float !== 'none') {
      stack.floats.push(...this.#gatherWhole(box, scope, new Stack(stack)));
    } else {
      this.#gather(box, scope, box.display === 'inline' ? stack.inlines : stack.blocks);
    }
  }

  /** In a replica, each layer costs one more slice, so the browser poses what stands still. */
  #isWorthALayer(box: LaidOutBox): boolean {
    return box.canBeLayer && (box.isLive || box.holdsLive || this.#options.moving.has(box.element));
  }

  #gatherWhole(box: LaidOutBox, scope: Scope, stack: Stack): Item[] {
    this.#gather(box, { ...scope, stack }, stack.own);
    return stack.items();
  }

  /** The clips around a transformed box are applied after its transform. */
  #gatherLayer(box: LaidOutBox, scope: Scope): Item[] {
    const { element, style, transformed } = box;
    if (transformed) box.straighten();
    const pose = new Pose(style, transformed ? box.rect : undefined, this.#ruler.ratio);
    this.drawing.poses.set(element, pose);
    const clips = transformed ? [] : scope.clips;
    const inner = { ...scope, clips, isReplicated: box.needsBrowser };
    const items = this.#gatherWhole(box, inner, new Stack());
    const parts = this.#partsOf(inner.isReplicated ? this.#replicate(box, items, clips) : items);
    const posed: Part = (now) => {
      const { transform, opacity } = pose;
      return { content: layersOf(parts, now), transform, opacity };
    };
    return [{ content: posed, clips: transformed ? scope.clips : [], element }];
  }

  /** Adds a box's own ink to `items`, and then what is inside it to the scope's stack. */
  #gather(box: LaidOutBox, scope: Scope, items: Item[]): void {
    const { element, pseudo, visible } = box;
    const { inlines } = scope.stack;
    if (scope.isReplicated) {
      const isWhole = this.#isPaintedWhole(box);
      const inLine = box.display.startsWith('inline') || (isWhole && !pseudo);
      const item = { content: { node: element, pseudo, inLine }, clips: [] };
      if (isWhole || box.hasInk) items.push(item);
      else if (box.style.outlineStyle !== 'none') scope.stack.outlines.push(item);
      else if (box.needsBrowser) items.push(item);
      if (isWhole) return;
    } else if (box.isWidget) {
      return void inlines.push(...this.#replicate(box, [], scope.clips));
    } else if (visible && box.hasInk) {
      this.#addBoxInk(box, items, scope);
    }
    if (box.display !== 'inline' || element.localName === 'br') this.#lastCharacter = ' ';

    if (!box.isLive && !box.isReplaced) this.#visitChildren(box, this.#scopeWithin(box, scope));
    else if (visible) inlines.push(...this.#pictureItems(box, scope));
  }

  /** In a replica: nothing in the box can be drawn on the GPU, or nothing needs to be. */
  #isPaintedWhole(box: LaidOutBox): boolean {
    if (box.pseudo || box.isWidget || (box.isReplaced && !box.isLive)) return true;
    // An ellipsis belongs to the box, and yet must be in the slice of the text that it cuts.
    // WebKitGTK 2.50 does not paint that text in any other.
    if (box.style.textOverflow !== 'clip' && (!box.holdsLive || isWebKit())) return true;
    const isPosedByBrowser = box.isPosed && !this.drawing.poses.has(box.element);
    return isPosedByBrowser || box.isFiltered || box.style.backgroundClip.includes('text');
  }

  #scopeWithin(box: LaidOutBox, outer: Scope): Scope {
    const clip = box.overflowClip();
    const clips = clip ? [...outer.clips, clip] : outer.clips;
    const { containsFixed } = box;
    return {
      ...outer,
      clips,
      absolute: containsFixed || box.position !== 'static' ? clips : outer.absolute,
      fixed: containsFixed ? clips : outer.fixed,
      isItem: box.laysOutItems,
    };
  }

  #addBoxInk({ element, style, rect }: LaidOutBox, items: Item[], scope: Scope): void {
    const { assets } = this.#options;
    const ink = isPlainBox(style)
      ? plainBoxInk(style, rect, this.#ruler.ratio)
      : browserPainter(element, assets)?.emptyBoxInk(element, style, rect, this.#context);
    if (ink) this.#addInk(ink, element, items, scope);
  }

  #pictureItems(box: LaidOutBox, { clips }: Scope): Item[] {
    const { element, contentBox } = box;
    const content = box.isReplaced
      ? this.#replacedPart(box, contentBox)
      : this.#options.members.pictureIn(element, contentBox, this.#ruler.ratio);
    if (!content) return [];
    const isRounded = box.isReplaced && contentBox.radii;
    return [{ content, clips: isRounded ? [...clips, contentBox] : clips, element, node: element }];
  }

  #replacedPart({ element, style }: LaidOutBox, contentBox: Rect): Part | undefined {
    const { x, y, width, height } = contentBox;
    const { ratio } = this.#ruler;
    if (!width || !height || !overlaps(contentBox, this.#context.reach)) return undefined;
    const box = { size: [width / ratio, height / ratio], pixels: [width, height], ratio } as const;
    const picture = readReplaced(element, style, box, this.#options.assets);
    if (!picture) return undefined;
    if (picture.media) this.drawing.media.push(picture.media);
    const scene = sceneOf(picture, style, box);
    return (): Layer => ({ content: scene(), transform: [1, 0, 0, 1, x, y] });
  }

  #addInk(ink: Ink, node: Node, items: Item[], { clips }: Scope): void {
    if (overlaps(ink.bounds, this.#context.reach)) items.push({ content: ink, clips, node });
  }
}
