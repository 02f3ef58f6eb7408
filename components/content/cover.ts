import type { Rect } from '../../chain/picture.js';
import { GENERATED, generatedStyle } from '../../sources/group/flat-tree.js';
import { type Landmarks, Ruler } from '../../sources/group/ruler.js';
import { ancestry } from '../dom/flat-tree.js';
import { pendingResize } from '../dom/viewport-observers.js';
import { frameMeasureOf } from './frame.js';
import { applyOverride, type Override, overridesFor } from './overrides.js';

/** How the slot stands in for the host's own layout: see content.css. */
interface Layout {
  /** The host holds nothing but glyphs, which can be hidden by their colour. */
  bare: boolean;
  kind: string;
  gridArea: string;
  /** These cover what the slot cannot. */
  overrides: Override[];
}

/** In the fallback, no effect can gray a disabled element. */
const GRAY = { filter: 'grayscale(1) brightness(0.9)', composite: 'add' } as const;

function element(tag: string, className: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className });
}

function layoutKind({ display, flexDirection, minHeight, maxHeight }: CSSStyleDeclaration): string {
  if (display === 'inline' || display === 'contents') return 'inline';
  const isFreeRow = flexDirection.startsWith('row') && minHeight === '0px' && maxHeight === 'none';
  if (display.includes('flex') && isFreeRow) return 'flex-row';
  return /flex|grid/.exec(display)?.[0] ?? 'block';
}

/** The resolved value lists every track, the implicit ones too. */
const spanOf = (tracks: string): string => `span ${tracks.match(/px/g)?.length ?? 1}`;

/** The shadow tree of a text or a group: the picture, over the real content that it hides. */
export class Cover {
  readonly landmarks: Landmarks;
  /** The corner of the frame. */
  readonly origin = element('div', 'origin');
  readonly probe = element('div', 'probe');
  readonly slot = document.createElement('slot');
  readonly #overlay = element('span', 'overlay');
  readonly #host: Element;
  #layout?: Layout;
  #gray?: Animation;
  /** The layout's overrides, while the content is covered. */
  #overriding: Animation[] = [];

  constructor(host: Element, container: Element) {
    this.#host = host;
    this.landmarks = {
      frame: container,
      probe: this.probe,
      workbench: this.origin,
      ancestors: () => ancestry(host),
    };
    this.origin.append(this.probe);
    this.#overlay.append(this.origin, container);
    this.#overlay.ariaHidden = 'true';
    // A child that leaves is let go at once, even while nothing is drawn.
    this.slot.addEventListener('slotchange', () => this.#applyOverrides());
  }

  /** With the overlay first, WebKitGTK 2.50 would not indent a line that comes before a block. */
  get nodes(): Node[] {
    return [this.slot, this.#overlay];
  }

  /** The browser shows the selection itself. */
  get bare(): boolean {
    return !!this.#layout?.bare;
  }

  /** Changes whenever {@link fitFrame} moves the frame. */
  get fittedFrame(): string {
    return this.#overlay.style.cssText;
  }

  /** Reads how the host lays its content out. Only glyphs in a quick style can be made transparent. */
  read({ hasQuickStyle = false } = {}): void {
    const host = this.#host;
    const style = getComputedStyle(host);
    const bare = hasQuickStyle && !host.firstElementChild && style.textDecorationLine === 'none';
    const generated = bare ? [] : GENERATED.filter((pseudo) => generatedStyle(host, pseudo));
    const paintsText = !bare && style.backgroundClip.includes('text');
    let kind = layoutKind(style);
    // A block would break the line between the content and what the host generates.
    const sharesLine = (pseudo: string): boolean =>
      !host.firstElementChild || getComputedStyle(host, pseudo).display.startsWith('inline');
    if (kind === 'block' && (bare || generated.some(sharesLine))) kind = 'inline';
    let gridArea = '';
    if (kind === 'grid') {
      const grid = this.slot.dataset.layout === 'grid' ? getComputedStyle(this.slot) : style;
      gridArea = `1 / 1 / ${spanOf(grid.gridTemplateRows)} / ${spanOf(grid.gridTemplateColumns)}`;
    }
    const overrides = overridesFor(host, {
      generated,
      paintsText,
      hasInlineSlot: kind === 'inline',
    });
    this.#layout = { bare, kind, gridArea, overrides };
    this.#applyOverrides();
  }

  /** Places the frame where CSS cannot: see frame.ts. */
  fitFrame(): void {
    const { style: place, isConnected } = this.#overlay;
    const measure = isConnected ? frameMeasureOf(this.#host) : undefined;
    if (!measure && !place.length) return;
    // A new size during a ResizeObserver's callback would be a loop error.
    const resize = pendingResize();
    if (resize) return void resize.then(() => this.fitFrame());
    if (!measure) {
      place.cssText = '';
      return;
    }
    if (!place.length) place.cssText = 'inset: 0 auto auto 0; padding: 0';
    const { x, y, width, height } = Ruler.measure(this.landmarks, 1, measure);
    place.left = `${parseFloat(place.left) + Math.round(x)}px`;
    place.top = `${parseFloat(place.top) + Math.round(y)}px`;
    place.width = `${Math.round(width)}px`;
    place.height = `${Math.round(height)}px`;
  }

  /** Takes the overrides back, until the next {@link read}. */
  liftOverrides(): void {
    for (const animation of this.#overriding.splice(0)) animation.cancel();
  }

  /** Lets one rectangle of the real content show over the picture, or none. */
  reveal(rect?: Rect): void {
    const { slot } = this;
    if (!rect && !slot.matches('.revealing')) return;
    slot.classList.toggle('revealing', !!rect);
    slot.style.maskPosition = rect ? `${rect.x}px ${rect.y}px` : '';
    slot.style.maskSize = rect ? `${rect.width}px ${rect.height}px` : '';
  }

  /** Gives the slot the layout that was read. With `gray`, it stands in for the disabled effect. */
  write({ covered = false, gray = false }): void {
    if (!this.#layout) return;
    const wasCovered = this.slot.matches('.covered');
    this.slot.classList.toggle('covered', covered);
    this.slot.classList.toggle('bare', this.#layout.bare);
    if (!gray) this.#gray?.cancel();
    this.#gray = gray
      ? (this.#gray ?? applyOverride({ target: this.#host, styles: GRAY }))
      : undefined;
    if (covered !== wasCovered) this.#applyOverrides();
    // In WebKit, boxes that are built anew may come out a fraction larger.
    const resize = pendingResize();
    if (resize) void resize.then(() => this.#writeLayout());
    else this.#writeLayout();
  }

  /** Elements that have joined bare text must not inherit its transparency, as they will be read. */
  admitElements(): void {
    if (!this.#layout?.bare || !this.#host.firstElementChild) return;
    this.#layout.bare = false;
    this.write({ covered: this.slot.matches('.covered') });
  }

  /** Each time anew, since an animation does not pass to a pseudo-element that is made again. */
  #applyOverrides(): void {
    this.liftOverrides();
    if (!this.slot.matches('.covered')) return;
    const overrides = this.#layout!.overrides.filter(({ target }) => this.#host.contains(target));
    this.#overriding = overrides.map(applyOverride);
  }

  #writeLayout(): void {
    const { slot } = this;
    const { bare, kind, gridArea } = this.#layout!;
    // Bare text needs no box. But in a `<button>`, WebKitGTK 2.50 loses the text of a slot that has
    // none when a sibling's children change, so it gets one wherever that changes no layout.
    const layout = bare && kind !== 'inline' ? undefined : kind;
    if (!layout) slot.removeAttribute('data-layout');
    else if (slot.dataset.layout !== layout) slot.dataset.layout = layout;
    if (gridArea || slot.hasAttribute('style')) slot.style.gridArea = gridArea;
  }
}
