import type { Landmarks } from '../../sources/group/ruler.js';
import { ancestry } from '../dom/flat-tree.js';
import { pendingResize } from '../dom/viewport-observers.js';

/** How the slot stands in for the host's own layout: see content.css. */
interface Layout {
  /** The host holds nothing but glyphs, so the slot needs no box. */
  bare: boolean;
  kind: string;
  gridArea: string;
}

function element(tag: string, className: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className });
}

function layoutKind(display: string): string {
  if (display === 'inline' || display === 'contents') return 'inline';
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
  readonly #overlay = element('div', 'overlay');
  readonly #host: Element;
  #layout?: Layout;

  constructor(host: Element, container: Element) {
    this.#host = host;
    this.landmarks = { frame: container, probe: this.probe, ancestors: () => ancestry(host) };
    this.origin.append(this.probe);
    this.#overlay.append(this.origin, container);
    this.#overlay.ariaHidden = 'true';
  }

  get nodes(): Node[] {
    return [this.#overlay, this.slot];
  }

  /** The browser shows the selection itself. */
  get bare(): boolean {
    return !!this.#layout?.bare;
  }

  /** Reads how the host lays its content out. */
  read(): void {
    const style = getComputedStyle(this.#host);
    const bare = !this.#host.firstElementChild && style.textDecorationLine === 'none';
    const kind = layoutKind(style.display);
    let gridArea = '';
    if (kind === 'grid') {
      const grid = this.slot.dataset.layout === 'grid' ? getComputedStyle(this.slot) : style;
      gridArea = `1 / 1 / ${spanOf(grid.gridTemplateRows)} / ${spanOf(grid.gridTemplateColumns)}`;
    }
    this.#layout = { bare, kind, gridArea };
  }

  /** Gives the slot the layout that was read. With `gray`, it stands in for the disabled effect. */
  write({ covered = false, gray = false }): void {
    if (!this.#layout) return;
    this.slot.classList.toggle('covered', covered);
    this.slot.classList.toggle('bare', this.#layout.bare);
    this.slot.classList.toggle('plain-disabled', gray);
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

  #writeLayout(): void {
    const { slot } = this;
    const { bare, kind, gridArea } = this.#layout!;
    if (bare && !slot.matches('.plain-disabled')) slot.removeAttribute('data-layout');
    else if (slot.dataset.layout !== kind) slot.dataset.layout = kind;
    if (gridArea || slot.hasAttribute('style')) slot.style.gridArea = gridArea;
  }
}
