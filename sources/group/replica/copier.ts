// Copies elements of the flat tree, each with a class that holds its computed style.
import {
  flatChildren,
  GENERATED,
  generatedStyle,
  isElement,
  isInTopLayer,
  isText,
} from '../flat-tree.js';
import { isBroken, REPLACED } from '../replaced.js';
import { blankCopyOf } from './blank-copy.js';
import { checkCopyable, checkStyle } from './checks.js';
import type { Pair } from './comparison.js';
import type { PaintContext } from './context.js';
import { CONTROLS } from './controls.js';
import { BLANK_IMAGE } from './files.js';
import { snapshotImage, srcsetOf } from './pictures.js';
import { filterReach, generatedReach, inkReach } from './reach.js';
import { scrollContent } from './scrolling.js';
import type { Slices } from './slices.js';
import { restyleOnPath, zoomOnPath } from './stage.js';
import { type Original, type Rule, StyleCopier, visibilityIn } from './style-copier.js';
import {
  assign,
  type Declarations,
  mend,
  ownValues,
  pinSize,
  readValues,
  unresolve,
} from './styles.js';
import { svgDeclarations } from './svg-content.js';
import { SVG } from './svg-image.js';

const UNCOPIED_SVG = /^(script|style|animate.*|set)$/;
/** What the style of our elements' container paints only stands in for their picture. */
const NO_STAND_IN = { background: 'none', filter: 'none' };
/** A snapshot is placed from the top left corner of its container. */
const FROM_TOP_LEFT = { display: 'flow-root', direction: 'ltr', 'writing-mode': 'horizontal-tb' };

/** What a copy takes from the elements around it. */
interface Scope extends Partial<Original> {
  /** How far the filters around it reach. */
  filterReach: number;
  /** A box around it cuts it, so it does not add to the size of the picture. */
  isClipped: boolean;
  /** Its CSS `zoom`, relative to that of the element that is painted. */
  zoom: number;
}

const UNAFFECTED: Scope = { filterReach: 0, isClipped: false, zoom: 1 };

type Parent = Scope & Original;

function wrapped(text: Text, css: string): Element {
  const wrapper = document.createElement('span');
  wrapper.style.cssText = css;
  wrapper.append(text);
  return wrapper;
}

export class Copier {
  readonly styles: StyleCopier;
  /** The nodes that show. A parent comes after its children. */
  readonly pairs: Pair[] = [];
  /** What would start a load while the copy is in the page, and so is done afterwards. */
  readonly afterMeasuring: (() => void)[] = [];
  /** The copy of the last element of the path. */
  readonly root: HTMLElement;
  /** An `<svg>` that takes no room, with the elements outside the content that it refers to. */
  readonly definitions: Element;
  readonly #path: readonly Element[];
  readonly #slices: Slices;
  readonly #context: PaintContext;
  readonly #workbench: Element;
  readonly #copies = new Map<Element, Element>();

  /** `path` leads from the element that is painted up to the one that is copied. */
  constructor(path: readonly Element[], slices: Slices, context: PaintContext) {
    this.styles = new StyleCopier(context);
    this.#path = path;
    this.#slices = slices;
    this.#context = context;
    this.#workbench = context.ruler.landmarks.workbench;
    this.root = this.#copyElement(path.at(-1)!, UNAFFECTED)!;
    this.definitions = this.#copyDefinitions();
  }

  /** The nearest box by which the replica can be laid on the page. */
  get anchor(): Pair {
    const original = this.#path.find((element) => !this.#isInLine(element))!;
    return { original, copy: this.#copies.get(original)!, zoom: zoomOnPath(original, this.#path) };
  }

  #isInLine(element: Element): boolean {
    return (
      element !== this.#path.at(-1) && /^(inline|contents)$/.test(getComputedStyle(element).display)
    );
  }

  #copyDefinitions(): Element {
    const svg = document.createElementNS(SVG, 'svg');
    const definitions = svg.appendChild(document.createElementNS(SVG, 'defs'));
    svg.style.cssText = 'position: absolute; width: 0; height: 0';
    for (const element of this.styles.references.elements) {
      if (this.#copies.has(element)) continue;
      definitions.append(
        this.#copySvg(element, { ...UNAFFECTED, slice: 0, isClipped: true }) ?? '',
      );
    }
    return svg;
  }

  #copyElement(element: Element, outer: Scope): HTMLElement | undefined {
    const style = getComputedStyle(element);
    const isOnPath = this.#path.includes(element);
    if (style.display === 'none' || (!isOnPath && isInTopLayer(element, style))) return undefined;
    const scope = this.#scopeOf(element, style, outer);
    const shows = scope.slice !== undefined;
    if (shows && element !== this.#context.host) checkCopyable(element, style);

    const copy = blankCopyOf(element);
    this.#copies.set(element, copy);
    const declarations = this.#declarationsOf(scope, copy, outer);
    const rules = this.#pseudoRules(scope);
    if (copy.localName === 'img') this.#fillImage(scope, copy);
    else if (element.namespaceURI === SVG) this.#fillSvg(element, copy, scope);
    else if (element.localName !== 'textarea') this.#fill(scope, copy);
    if (copy.matches(CONTROLS)) rules.push(...this.styles.controlRules(scope, copy, declarations));
    if (isOnPath) restyleOnPath(declarations, element, this.#path, this.#context.host);
    if (element !== this.#context.host) scrollContent(element, copy, declarations);
    this.styles.setClass(copy, [this.styles.rule('', declarations, scope), ...rules]);

    if (shows && !(isOnPath && this.#isInLine(element))) {
      const isClipped = outer.isClipped && style.position === 'static';
      const reach = isClipped ? undefined : scope.filterReach + inkReach(style);
      this.pairs.push({ original: element, copy, reach, zoom: scope.zoom });
    }
    return copy;
  }

  #scopeOf(element: Element, style: CSSStyleDeclaration, outer: Scope): Parent {
    const values = readValues(style, this.#workbench);
    unresolve(values, element);
    const original = { element, style, values };
    if (element === this.#path[0]) return { ...original, ...UNAFFECTED, slice: 0 };

    const isLayer = this.#context.drawing.poses.has(element) && this.#slices.apart.has(element);
    const isAbsent = outer.slice === undefined || isLayer || style.opacity === '0';
    const clips = style.overflowX !== 'visible' && style.overflowY !== 'visible';
    return {
      ...original,
      slice: isAbsent ? undefined : (this.#slices.of(element) ?? outer.slice),
      filterReach: outer.filterReach + filterReach(style),
      zoom: this.#path.includes(element)
        ? zoomOnPath(element, this.#path)
        : outer.zoom * Number(style.zoom),
      isClipped:
        outer.isClipped || (clips && !/^(inline|contents|table-row.*)$/.test(style.display)),
    };
  }

  #declarationsOf(
    { element, style, values, slice }: Original,
    copy: Element,
    outer: Scope,
  ): Declarations {
    const { members } = this.#context;
    const declarations = ownValues(values, outer.values, this.#workbench);
    declarations.set('visibility', visibilityIn(slice, style));
    // A background may show through hidden text, but not through transparent text.
    if (slice === undefined && !this.#path.includes(element)) declarations.set('opacity', '0');
    mend(declarations, element, style);

    const isReplaced = copy.matches(`img, svg, ${CONTROLS}`) && copy.localName !== 'button';
    const inside = members.drawsContentOf(element)
      ? []
      : (element.shadowRoot?.querySelectorAll('*') ?? []);
    const showsPicture = [element, ...element.children, ...inside].some((one) =>
      members.isContainer(one),
    );
    if (isReplaced || showsPicture) pinSize(declarations, style);
    if (members.isContainer(element)) assign(declarations, { ...NO_STAND_IN, ...FROM_TOP_LEFT });
    // Only its size tells whether the text of a broken image has a box.
    if (copy.localName === 'img' && style.display === 'inline' && element.clientWidth) {
      declarations.set('display', 'inline-block');
    }
    return declarations;
  }

  /** It also adds the reach of generated boxes to that of the element. */
  #pseudoRules(scope: Parent): Rule[] {
    const { element } = scope;
    // Those of a text or a group are in its own picture.
    const slice = this.#context.members.drawsContentOf(element) ? undefined : scope.slice;
    const generated = GENERATED.flatMap((pseudo) => {
      if (slice === undefined) return this.styles.generatedRules(scope, pseudo, undefined);
      const style = generatedStyle(element, pseudo);
      if (!style) return [];
      checkStyle(element, style);
      scope.filterReach += generatedReach(style);
      return this.styles.generatedRules(scope, pseudo, this.#slices.of(element, pseudo) ?? slice);
    });
    return [...generated, ...this.styles.textRules(scope)];
  }

  #fill(scope: Parent, copy: Element): void {
    const { element, slice } = scope;
    const { host, members } = this.#context;
    if (members.isContainer(element)) {
      if (slice !== undefined && !this.#slices.apart.has(element)) this.#addSnapshot(scope, copy);
      return;
    }
    const slotScope = members.drawsContentOf(element) ? { ...scope, slice: undefined } : scope;
    for (const node of element === host ? [...element.childNodes] : flatChildren(element)) {
      if (isText(node)) copy.append(this.#copyText(node, scope));
      // One of our elements that only takes room needs no picture.
      if (!isElement(node) || node.matches('[part=canvas]')) continue;
      copy.append(this.#copyElement(node, node.localName === 'slot' ? slotScope : scope) ?? '');
    }
  }

  #copyText(node: Text, parent: Parent): Node {
    const { element, style, slice, isClipped, filterReach, zoom } = parent;
    const copy = new Text(node.data);
    if (!node.data.trim()) return copy;
    if (slice === undefined)
      return this.#path.includes(element) ? wrapped(copy, 'opacity: 0') : copy;
    this.pairs.push({
      original: node,
      copy,
      zoom,
      reach: isClipped ? undefined : filterReach + inkReach(style),
    });
    const ownSlice = this.#slices.of(node) ?? slice;
    return ownSlice === slice
      ? copy
      : wrapped(copy, `visibility: ${visibilityIn(ownSlice, style)}`);
  }

  #fillImage({ element, style, slice }: Original, copy: Element): void {
    if (element.localName === 'img' && isBroken(element as HTMLImageElement)) {
      const alt = element.getAttribute('alt');
      if (alt !== null) copy.setAttribute('alt', alt);
      if (element.hasAttribute('src'))
        this.afterMeasuring.push(() => copy.setAttribute('src', 'data:,'));
      return;
    }
    copy.setAttribute('src', BLANK_IMAGE);
    if (slice === undefined || style.visibility !== 'visible' || this.#slices.apart.has(element))
      return;
    const srcset = REPLACED.has(element.localName)
      ? srcsetOf(element, style, this.#context)
      : this.styles.references
          .toImage((element as HTMLInputElement).src, element)
          .replaceAll(' ', '%20');
    if (!srcset) return;
    this.afterMeasuring.push(() => {
      copy.removeAttribute('src');
      copy.setAttribute('srcset', srcset);
    });
  }

  /** For one of our elements, where a filter or the like keeps it off the GPU. */
  #addSnapshot({ element: container, zoom }: Parent, copy: Element): void {
    const snapshot = this.#context.members.snapshotIn(container);
    if (!snapshot) return;
    const { width, height } = snapshot.place;
    this.pairs.push({ original: container, copy, zoom, reach: Math.max(width, height) });
    this.afterMeasuring.push(() => copy.prepend(snapshotImage(snapshot)));
  }

  #fillSvg(element: Element, copy: Element, scope: Scope): void {
    const holdsHtml = element.localName === 'foreignObject';
    const htmlScope = holdsHtml && { ...scope, values: undefined };
    for (const node of flatChildren(element)) {
      if (isText(node)) copy.append(node.data);
      if (!isElement(node)) continue;
      copy.append(
        (htmlScope ? this.#copyElement(node, htmlScope) : this.#copySvg(node, scope)) ?? '',
      );
    }
  }

  #copySvg(element: Element, scope: Scope): Element | undefined {
    const { localName, namespaceURI } = element;
    if (scope.slice === undefined || namespaceURI !== SVG || UNCOPIED_SVG.test(localName))
      return undefined;
    const style = getComputedStyle(element);
    const copy = blankCopyOf(element);
    this.#copies.set(element, copy);
    copy.dataset.unstyled = '';
    const link = localName === 'a' ? '' : (element as SVGUseElement).href?.baseVal;
    if (link) {
      const { references } = this.styles;
      const isImage = localName === 'image' || !link.includes('#');
      const href = isImage
        ? references.toImage(link, element)
        : references.toElement(link, element);
      this.afterMeasuring.push(() => copy.setAttribute('href', href));
    }
    const declarations = svgDeclarations(element, style);
    this.styles.setClass(copy, [
      this.styles.rule('', declarations, { element, slice: scope.slice }),
    ]);
    this.#fillSvg(element, copy, scope);
    const reach = scope.filterReach + filterReach(style) + inkReach(style);
    if (!scope.isClipped) this.pairs.push({ original: element, copy, reach, zoom: scope.zoom });
    return copy;
  }
}
