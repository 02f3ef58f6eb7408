// The order of painting, as in CSS 2.1, appendix E; and the layers that follow from it.
import type { Rect } from '../../chain/picture.js';
import { enclose, type Ink, intersect } from '../ink.js';
import type { Layer, Painting, RoundedRect } from '../layer.js';
import { context2d } from '../paint.js';
import { trace } from './lengths.js';

/** What gives a layer for a moment, without reading any layout. */
export type Part = (now: number) => Layer | undefined;

/** A text node, or the box of an element or a pseudo-element, that the browser is to paint. */
export interface Replicated {
  node: Node;
  pseudo?: string;
  /** It lies in a line of text, or holds text that is painted with it. */
  inLine?: boolean;
}

/** Ink, what is drawn on the GPU, or a part of a replica; within the boxes that clip it. */
export interface Item {
  content: Ink | Part | Replicated;
  clips: readonly RoundedRect[];
  /** For what is drawn on the GPU: the element whose picture or layer it is. */
  element?: Element;
  /** What it shows: a text node, or an element's box, picture or replica. A layer has none. */
  node?: Node;
  /** For a slice of a replica: its text is in this one. */
  holdsLines?: boolean;
}

/** What is painted at one `z-index`. */
export interface Level {
  z: number;
  items: Item[];
}

/** What a box holds that is painted as a whole. */
export class Stack {
  readonly own: Item[] = [];
  readonly blocks: Item[] = [];
  readonly floats: Item[] = [];
  readonly inlines: Item[] = [];
  readonly outlines: Item[] = [];
  /** In tree order. */
  readonly levels: Level[];
  readonly #isContext: boolean;

  /** A stack that is no stacking context hands its levels to the one around it. */
  constructor(context?: Stack) {
    this.levels = context?.levels ?? [];
    this.#isContext = !context;
  }

  /** From the bottom up. */
  items(): Item[] {
    const levels = this.#isContext ? this.levels.toSorted((a, b) => a.z - b.z) : [];
    const below = levels.filter(({ z }) => z < 0).flatMap(({ items }) => items);
    const above = levels.filter(({ z }) => z >= 0).flatMap(({ items }) => items);
    return [this.own, below, this.blocks, this.floats, this.inlines, this.outlines, above].flat();
  }
}

interface InkItem extends Item {
  content: Ink;
}

let easel: CanvasRenderingContext2D | undefined;

/** One canvas serves all paintings, since each is uploaded as soon as it is painted. */
function blankEasel(width: number, height: number): CanvasRenderingContext2D {
  easel ??= context2d(width, height);
  Object.assign(easel.canvas, { width, height });
  return easel;
}

/** The whole pixels of ink that its clips let through. */
const shownBounds = ({ content, clips }: InkItem): Rect => intersect([content.bounds, ...clips]);

export function paintingOf(run: InkItem[]): Painting {
  return {
    description: run
      .map(({ content, clips }) => content.description + JSON.stringify(clips))
      .join(),
    bounds: enclose(run.map(shownBounds)),
    paint(area, width, height) {
      const context = blankEasel(width, height);
      context.scale(width / area.width, height / area.height);
      context.translate(-area.x, -area.y);
      for (const { content, clips } of run) {
        context.save();
        for (const clip of clips) {
          context.beginPath();
          trace(context, clip);
          context.clip();
        }
        content.paint(context);
        context.restore();
      }
      return context.canvas;
    },
  };
}

function clipped(part: Part, clips: readonly RoundedRect[]): Part {
  return (now) => {
    const layer = part(now);
    return layer && clips.reduceRight((inner, clip) => ({ content: [inner], clip }), layer);
  };
}

/** Each run of ink becomes one painting, which is painted once however the rest moves. */
export function partsOf(items: Item[]): Part[] {
  const parts: Part[] = [];
  let run: InkItem[] = [];
  const endRun = (): void => {
    if (!run.length) return;
    const layer = { content: paintingOf(run) };
    parts.push(() => layer);
    run = [];
  };
  for (const { content, clips } of items) {
    if (typeof content === 'function') {
      endRun();
      parts.push(clipped(content, clips));
      continue;
    }
    if ('node' in content) continue;
    const { width, height } = shownBounds({ content, clips });
    if (width > 0 && height > 0) run.push({ content, clips });
  }
  endRun();
  return parts;
}

export function layersOf(parts: readonly Part[], now: number): Layer[] {
  return parts.flatMap((part) => part(now) ?? []);
}
