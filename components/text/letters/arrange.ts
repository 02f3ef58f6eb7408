// Turns what a text paints into parts whose letters can move.
import { trace } from '../../../sources/group/lengths.js';
import type { Ruler } from '../../../sources/group/ruler.js';
import { type Item, type Part, partsOf } from '../../../sources/group/stack.js';
import type { Ink } from '../../../sources/ink.js';
import type { Painting } from '../../../sources/layer.js';
import type { Box } from '../../../sources/scene.js';
import type { TextInk } from '../../../sources/text/text-ink.js';
import { anchorOf, type Cell, cellsIn } from './cells.js';
import { cutPieces } from './cut-pieces.js';
import { glyphPieces } from './glyph-pieces.js';
import type { Piece, Tie } from './piece.js';
import type { Poser } from './poser.js';
import { PieceQuads } from './quads.js';
import type { Script } from './script.js';

const isInk = (content: Item['content']): content is Ink => 'paint' in content;
const isTextInk = (ink: Ink): ink is TextInk => 'lettering' in ink;

/** Computes a value when it is first needed. */
function lazy<T>(compute: () => T): () => T {
  let computed: { value: T } | undefined;
  return () => {
    computed ??= { value: compute() };
    return computed.value;
  };
}

/** A letter is cut where it lies at rest. */
function clippedInk(ink: Ink, clips: Item['clips']): Ink {
  if (!clips.length) return ink;
  return {
    description: ink.description + JSON.stringify(clips),
    bounds: ink.bounds,
    paint(context) {
      for (const clip of clips) {
        context.beginPath();
        trace(context, clip);
        context.clip();
      }
      ink.paint(context);
    },
  };
}

/** It measures at once, while the ruler holds, and paints only when a letter first moves. */
class Arrangement {
  readonly #script: Script;
  readonly #poser: Poser;
  readonly #ruler: Ruler;
  readonly #box: Box;
  readonly #isAllInk: boolean;
  readonly #cells = new Map<Node, Cell[]>();
  /** The same items, each as a part. */
  readonly items: Item[] = [];

  constructor(items: Item[], script: Script, poser: Poser, ruler: Ruler) {
    const { ratio } = ruler;
    const [width, height] = ruler.size.map((length) => Math.max(1, Math.round(length * ratio)));
    this.#script = script;
    this.#poser = poser;
    this.#ruler = ruler;
    this.#box = { size: [width / ratio, height / ratio], pixels: [width, height], ratio };
    this.#isAllInk = items.every(({ content }) => isInk(content));

    let run: (() => Piece[])[] | undefined;
    for (const item of items) {
      const { content } = item;
      if (typeof content === 'function') {
        run = undefined;
        this.items.push({ ...item, content: this.#partFor(item, content) });
      } else if (isInk(content)) {
        run ??= this.#startRun();
        run.push(this.#piecesFor(item, content));
      }
    }
  }

  /** Neighbouring inks share one atlas, and one draw. */
  #startRun(): (() => Piece[])[] {
    const run: (() => Piece[])[] = [];
    this.items.push({ content: this.#quadsOf(() => run.flatMap((pieces) => pieces())), clips: [] });
    return run;
  }

  #quadsOf(findPieces: () => Piece[]): Part {
    const poser = this.#poser;
    const options = { poser, box: this.#box, isAlone: this.#isAllInk };
    const quads = lazy(() => {
      const pieces = findPieces();
      return pieces.length ? new PieceQuads(pieces, options) : undefined;
    });
    return (now) => quads()?.layerAt(poser.timeAt(now));
  }

  #piecesFor({ node, clips }: Item, ink: Ink): () => Piece[] {
    const letters = this.#script.lettersIn(node!);
    const tie = this.#tieOf(node!);
    return () => {
      const pieces =
        isTextInk(ink) && letters.length ? glyphPieces(ink.lettering, letters) : [{ ...tie, ink }];
      return pieces.map((piece) => ({ ...piece, ink: clippedInk(piece.ink, clips) }));
    };
  }

  #partFor({ node, holdsLines }: Item, part: Part): Part {
    // A layer with a transform or an opacity has had its own items arranged.
    if (!node) return part;
    const tie = this.#tieOf(node);
    const cells = holdsLines && !tie.anchor ? this.#cellsIn(node as Element) : [];
    if (!cells.length) return this.#posed(part, tie);
    return this.#quadsOf(() => {
      const painting = part(0)?.content as Painting | undefined;
      return painting ? cutPieces(this.#poser.grid?.harden(painting) ?? painting, cells) : [];
    });
  }

  #posed(part: Part, tie: Tie): Part {
    const poser = this.#poser;
    return (now) => {
      const layer = part(now);
      const pose = poser.poseOf(tie.letter, poser.timeAt(now));
      if (!layer || !pose) return undefined;
      return { content: [layer], transform: poser.matrixOf(tie, pose), opacity: pose.opacity };
    };
  }

  #tieOf(node: Node): Tie {
    const { letter, isIcon } = this.#script.letterAt(node);
    return { letter, anchor: isIcon ? anchorOf(letter.node as Element, this.#ruler) : undefined };
  }

  #cellsIn(element: Element): Cell[] {
    if (!this.#cells.has(element)) {
      this.#cells.set(element, cellsIn(element, this.#script, this.#ruler));
    }
    return this.#cells.get(element)!;
  }
}

/** At rest the text is drawn as any other, so it has the same pixels. */
export function arrange(items: Item[], script: Script, poser: Poser, ruler: Ruler): Part[] {
  const plain = partsOf(items);
  if (!script.letters.length) return plain;
  const moving = partsOf(new Arrangement(items, script, poser, ruler).items);
  return [
    ...plain.map(
      (part): Part =>
        (now) =>
          poser.isAtRest ? part(now) : undefined,
    ),
    ...moving.map(
      (part): Part =>
        (now) =>
          poser.isAtRest ? undefined : part(now),
    ),
  ];
}
