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
  /** The fallback's cause is an image that WebGL may not read. */
  tainted?: boolean;
  problem?: string;
}

/** What the renderer needs of an element. */
export interface Client {
  /** The parent of the picture's node. It fills the element's content box. */
  readonly container: HTMLElement;
  /** Reads the element's size and style now, for a drawing that its observers did not prompt. */
  measure(): void;
  /** The element is far from the viewport, but laid out and loaded, so it can be drawn ahead. */
  readonly drawableAhead: boolean;
  /** The browser would show a still wrongly in this element. */
  readonly needsCanvas: boolean;
  /** The scene for a time, or `undefined` to leave the picture as it is. It must not write style. */
  scene(now: number): Scene | undefined;
  /** Other chains that the element may soon show, whose programs should be ready. */
  upcoming(): (readonly Step[])[];
  /** The element's turn is over. Without an outcome, nothing was drawn. */
  presented(outcome?: Outcome): void;
  /** Another node now shows the picture. This is also called between turns, for a still. */
  nodeChanged(node: Element): void;
  /** The element's turn has come, but drawing ahead is not worthwhile. */
  skipped(): void;
  /** Another method of this client has thrown. */
  failed(error: Error): void;
  /** Queues the element for drawing, at the priority that its place calls for. */
  invalidate(): void;
}

/** A picture, and where it lies. */
export interface Placement {
  /** Equal for equal pixels; 0 where that is not known. */
  key: number;
  layout: Layout;
  /** The rectangle of the node, and that of the picture within it, in the frame's pixels. */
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

const rounded = (margin: number): number =>
  Math.round(margin * MARGIN_PRECISION) / MARGIN_PRECISION;

/** Whole device pixels from the box's edges to the node's, so that both snap alike. */
function marginsOf({ outer, layout: { frame, axes } }: Placement): number[] {
  const [x, y] = axes;
  const top = y.before + outer.y * y.unit;
  const right = x.after + (frame.width - outer.x - outer.width) * x.unit;
  const bottom = y.after + (frame.height - outer.y - outer.height) * y.unit;
  const left = x.before + outer.x * x.unit;
  return [rounded(top), rounded(right), rounded(bottom), rounded(left)];
}

/**
 * Browsers snap a box to whole pixels before a transform scales it, which would multiply a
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
  if (placement.layout.transformed) return transformOf(placement, margins);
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
  /** The surface's `OwnCanvas`. It is the output, or else is reserved during a lease. */
  canvas?: Output;
  placement?: Placement;
  pending?: Pending;
  /** In view, just outside, or anywhere else. */
  place: 'visible' | 'near' | 'far' = 'far';
  /** The scene changed while the surface was far away, and is not drawn yet. */
  outdated = false;
  /** About how many pixels the last scene had. */
  area = 0;
  #style = '';

  constructor(client: Client, retainer: Retainer) {
    this.client = client;
    this.retainer = retainer;
  }

  /** A picture shows, or will once its image has loaded. */
  get hasPicture(): boolean {
    return !!(this.output ?? this.pending);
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

  /** Registers an output that is still loading. Showing any other output cancels it. */
  expect(output: Output, placement: Placement): void {
    this.cancelPending();
    this.pending = { output, placement };
  }

  cancelPending(): void {
    const { pending } = this;
    this.pending = undefined;
    pending?.output.release?.();
  }

  /** Positions the output's node over the element's box. */
  position(placement: Placement): void {
    this.placement = placement;
    const style = styleOf(placement);
    if (style === this.#style) return;
    this.#setStyle(style);
    this.output!.node.style.cssText = style;
  }

  /** Has the next scene drawn even if its key equals that of the picture which shows. */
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
