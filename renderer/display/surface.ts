import type { Step } from '../../chain/effect.js';
import type { Rect } from '../../chain/picture.js';
import type { Scene } from '../../sources/scene.js';
import type { Retainer } from '../gl/retainer.js';
import type { Layout } from '../plan/layout.js';

/** How a scene was dealt with. */
export interface Outcome {
  /** An effect read the clock. */
  clocked?: boolean;
  /** The plain picture shows, since no effect can be drawn. */
  fallback?: boolean;
  /** The cause of that is an image that WebGL may not read. */
  tainted?: boolean;
  problem?: string;
}

/** What the renderer needs of an element. */
export interface Client {
  /** Where the picture goes. It fills the element's content box. */
  readonly container: HTMLElement;
  /** Reads its size and style now: it is drawn out of turn, so changes may have gone unheard. */
  measure(): void;
  /** It is far from the viewport, but laid out and loaded, so it could be drawn ahead of time. */
  readonly drawableAhead: boolean;
  /** The browser would show a still wrongly there. */
  readonly needsCanvas: boolean;
  /** What to show at a time: nothing leaves what shows. All are asked before any is drawn. */
  scene(now: number): Scene | undefined;
  /** Other chains that the element may soon show, whose programs should be ready. */
  upcoming(): (readonly Step[])[];
  /** Its turn is over. Without an outcome, nothing was drawn. */
  presented(outcome?: Outcome): void;
  /** Another node shows its picture. A still takes over between turns. */
  nodeChanged(node: Element): void;
  /** Its turn has come, but it is not worth drawing. */
  skipped(): void;
  /** One of these calls has thrown. */
  failed(error: Error): void;
  /** Asks to be drawn again, when that matters. */
  invalidate(): void;
}

/** A picture, and where it lies. */
export interface Placement {
  /** Equal for equal pixels; 0 where that is not known. */
  key: number;
  layout: Layout;
  /** What the node that shows it covers, and the picture within that, in the frame's pixels. */
  outer: Rect;
  inner: Rect;
}

/** What a presenter has put on the page. */
export interface Output {
  readonly node: HTMLElement;
  /** The node has left the page. */
  release?(): void;
}

/** An output that is to show once it is ready. */
interface Pending {
  readonly output: Output;
  placement: Placement;
}

/** Margins are rounded to this share of a CSS pixel, so that a float's error moves nothing. */
const MARGIN_PRECISION = 1e4;

/** Whole device pixels from the box's edges to the node's, so that both snap alike. */
function marginsOf({ outer, layout: { frame, axes } }: Placement): number[] {
  const [x, y] = axes;
  const top = y.before + outer.y * y.unit;
  const right = x.after + (frame.width - outer.x - outer.width) * x.unit;
  const bottom = y.after + (frame.height - outer.y - outer.height) * y.unit;
  const left = x.before + outer.x * x.unit;
  return [top, right, bottom, left].map(
    (margin) => Math.round(margin * MARGIN_PRECISION) / MARGIN_PRECISION,
  );
}

/**
 * Browsers snap a box to whole pixels before a transform enlarges it, which would multiply a
 * margin's rounding. A transform of the node's own is not snapped.
 */
function transformOf({ outer, layout }: Placement, [top, , , left]: number[]): string {
  const { frame, axes } = layout;
  const [boxWidth, boxHeight] = [frame.width, frame.height].map((length, axis) => {
    const { before, after, unit } = axes[axis];
    return length + (before + after) / unit;
  });
  const scale = `scale(${outer.width / boxWidth}, ${outer.height / boxHeight})`;
  return `transform-origin: 0 0; transform: translate(${left}px, ${top}px) ${scale}`;
}

/** The style that lays a node over its box. Empty where it just fills the box. */
function styleOf(placement: Placement): string {
  const margins = marginsOf(placement);
  if (!margins.some(Boolean)) return '';
  if (placement.layout.magnified) return transformOf(placement, margins);
  const [top, right, bottom, left] = margins;
  const margin = `margin: ${top}px ${right}px ${bottom}px ${left}px`;
  const width = `width: calc(100% - ${left + right}px)`;
  const height = `height: calc(100% - ${top + bottom}px)`;
  return `${margin}; ${width}; ${height}`;
}

/** An element's place on the page: what shows there, and what the renderer remembers of it. */
export class Surface {
  readonly client: Client;
  readonly retainer: Retainer;
  output?: Output;
  placement?: Placement;
  pending?: Pending;
  /** In view, just outside, or anywhere else. */
  place: 'visible' | 'near' | 'far' = 'far';
  /** Its picture has changed while it was far away, and is not drawn yet. */
  outdated = false;
  /** About how many pixels its last scene had. */
  area = 0;
  #style = '';

  constructor(client: Client, retainer: Retainer) {
    this.client = client;
    this.retainer = retainer;
  }

  /** Puts a presenter's node on the page, in the place of the one that is there. */
  show(output: Output, placement: Placement): void {
    if (output === this.pending?.output) this.pending = undefined;
    else this.cancelPending();
    const old = this.output;
    if (output !== old) {
      const { node } = output;
      node.setAttribute('part', 'canvas');
      if (this.#style || node.hasAttribute('style')) node.style.cssText = this.#style;
      old?.node.remove();
      this.client.container.prepend(node);
      this.output = output;
      old?.release?.();
      this.client.nodeChanged(node);
    }
    this.position(placement);
  }

  /** Notes what is to show later. Whatever is shown meanwhile cancels that. */
  expect(output: Output, placement: Placement): void {
    this.cancelPending();
    this.pending = { output, placement };
  }

  cancelPending(): void {
    const { pending } = this;
    this.pending = undefined;
    pending?.output.release?.();
  }

  /** Lays what shows over the box. */
  position(placement: Placement): void {
    this.placement = placement;
    const style = styleOf(placement);
    if (style === this.#style) return;
    this.#setStyle(style);
    this.output!.node.style.cssText = style;
  }

  /** What shows cannot be trusted, so the next scene is drawn even if it is the same. */
  forgetPicture(): void {
    this.cancelPending();
    if (this.placement) this.placement = { ...this.placement, key: 0 };
  }

  /** Takes the picture off the page, and lets go of all that it needed. */
  clear(): void {
    const { output } = this;
    this.cancelPending();
    this.output = undefined;
    this.placement = undefined;
    output?.node.remove();
    output?.release?.();
    if (this.#style) this.#setStyle('');
    this.retainer.releaseAll();
  }

  #setStyle(style: string): void {
    this.#style = style;
    this.client.container.classList.toggle('overhanging', !!style);
  }
}
