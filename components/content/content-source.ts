import { LayerStack } from '../../renderer/plan/layers.js';
import { Assets } from '../../sources/group/assets.js';
import { type Arranger, ContentReader } from '../../sources/group/content-reader.js';
import type { Drawing } from '../../sources/group/drawing.js';
import { Ruler } from '../../sources/group/ruler.js';
import type { Layer, Painting } from '../../sources/layer.js';
import { CanvasImage } from '../../sources/media.js';
import type { Box, Size } from '../../sources/scene.js';
import type { Moment, Snapshot, Source } from '../../sources/source.js';
import { parseColor } from '../css/color.js';
import { ancestry } from '../dom/flat-tree.js';
import { ContentObserver } from './content-observer.js';
import type { Cover } from './cover.js';
import { checkLimits } from './limits.js';
import type { Marks } from './marks.js';
import { MemberList, type Nested } from './members.js';
import { withBackgroundsOf } from './overrides.js';
import { awaitFonts, getFontsVersion, isPrinting } from './page-observer.js';

export interface ContentSourceOptions {
  cover: Cover;
  marks: Marks;
  /** Another element draws this one, so its real content cannot show. */
  isMember(): boolean;
  /** What a drawing waited for has come. */
  onLoad(): void;
}

/** Cells that content is drawn on, in place of the screen's pixels. */
export interface ContentGrid {
  boxFor(box: Box): Box;
  /** The same, without smoothed edges. */
  harden(painting: Painting): Painting;
  hardenAll(layers: readonly Layer[]): Layer[];
}

/** The content as it was laid out at one time. */
interface Reading {
  drawing: Drawing;
  members: MemberList;
  /** By `performance.now()`. */
  time: number;
}

/** In CSS pixels. */
const SIZE_TOLERANCE = 0.25;

const isSameSize = (a: Size, b: Size, tolerance = SIZE_TOLERANCE): boolean =>
  Math.abs(a[0] - b[0]) < tolerance && Math.abs(a[1] - b[1]) < tolerance;

/** Nothing where there is more than text, or where the text shows a background. */
function textLumaOf({ textColor, holdsArt }: Drawing): number | undefined {
  const [red, green, blue, alpha] = (textColor && !holdsArt && parseColor(textColor)) || [];
  return alpha ? 0.2126 * red + 0.7152 * green + 0.0722 * blue : undefined;
}

let forcedColors: MediaQueryList | undefined;

/** An element's own children as its picture. Their layout is read only when it has changed. */
export class ContentSource implements Source, Nested {
  readonly origins: readonly unknown[];
  problem?: string;
  pending?: Promise<void>;
  /** There is no effect to draw, so the real content is to show. */
  resting = true;
  /** What it last gave. */
  stack?: LayerStack;
  /** Features set these two before a picture is asked for. */
  arranger?: Arranger;
  grid?: ContentGrid;
  readonly #host: Element;
  readonly #options: ContentSourceOptions;
  #reading?: Reading;
  /** The arranger and the grid of the latest reading. */
  #readWith: unknown[] = [];
  #assets = this.#createAssets();
  /** See `ReadOptions`. */
  #verdicts = new WeakMap<Element, boolean>();
  readonly #moving = new WeakSet<Element>();
  /** The frame of the latest reading, which may still be loading. */
  #box?: Pick<Box, 'size' | 'ratio'>;
  /** The box that it was read for, which may be older than the layout. */
  #givenBox?: Box;
  /** What was pending when a picture was last asked for. It may have come since. */
  #lacking?: Promise<void>;
  /** When the content was read for that picture. */
  #shownTime = 0;
  #stale = true;
  #marksStale = true;
  #refusal?: string;
  readonly #moved = new Set<Element>();
  #forcing = 0;
  /** An element around it will ask again, once what is loading has come. */
  #isAwaited = false;
  #onChange?: () => void;
  #observer?: ContentObserver;

  constructor(host: Element, options: ContentSourceOptions) {
    this.origins = [host];
    this.#host = host;
    this.#options = options;
  }

  get members(): MemberList | undefined {
    return this.#reading?.members;
  }

  get observed(): boolean {
    return !!this.#observer;
  }

  /** The next frame will differ. */
  get animating(): boolean {
    return !!this.#observer?.animating || (this.#stale && !this.pending && !!this.stack);
  }

  at(): Snapshot {
    return { artwork: (box, moment) => this.#artwork(box, moment) };
  }

  observe(onChange: () => void): () => void {
    this.#onChange = onChange;
    return () => {
      this.#onChange = undefined;
      this.#unobserve();
    };
  }

  /** Has the content drawn even under an empty chain, until the function it returns is called. */
  force(): () => void {
    this.#forcing++;
    return () => this.#forcing--;
  }

  forced<T>(read: () => T): T {
    const end = this.force();
    try {
      return read();
    } finally {
      end();
    }
  }

  /** What must come before the picture shows the content as it was at a time, with all its files. */
  loadsSince(time: number): Promise<unknown>[] {
    const isCurrent = !!this.stack && this.#shownTime >= time;
    if (this.#lacking && !isCurrent) return [this.#lacking];
    if (!this.stack) return [];
    return [...this.#assets.overdue, ...(this.members?.loadsSince(time) ?? [])];
  }

  /** The layout is read again for the next picture. */
  invalidate(): void {
    this.#stale = true;
    this.#verdicts = new WeakMap();
    this.#options.cover.admitElements();
  }

  /** Hides the real content until the first picture shows, or it is known that none will. */
  cover(): void {
    const { cover } = this.#options;
    this.resting = false;
    cover.read();
    cover.write({ covered: true });
  }

  uncover(): void {
    this.#options.cover.write({ covered: false });
  }

  /** Takes the pixels of each canvas again, and tries again what has failed to load. */
  reload(): void {
    for (const image of this.#reading?.drawing.media ?? []) {
      if (image instanceof CanvasImage) image.copy();
    }
    this.#assets.forgetFailures();
    this.invalidate();
  }

  #artwork(box: Box, { now, idle }: Moment): LayerStack | undefined {
    forcedColors ??= matchMedia('(forced-colors: active)');
    const isWanted = this.#forcing > 0 || this.#options.isMember();
    this.resting = !isWanted && (idle || forcedColors.matches || isPrinting());
    this.stack = undefined;
    this.problem = undefined;
    this.#lacking = undefined;
    if (idle && !isWanted) {
      this.#forget();
      return undefined;
    }
    this.#observe();
    if (this.resting) return undefined;
    try {
      this.stack = this.#stackAt(this.grid?.boxFor(box) ?? box, now);
    } catch (error) {
      this.problem = (error as Error).message;
    }
    this.#lacking = this.pending;
    this.#isAwaited = this.#forcing > 0 && !!this.pending;
    return this.stack;
  }

  #stackAt(box: Box, now: number): LayerStack | undefined {
    this.#update(box, now);
    if (this.#refusal) throw new Error(this.#refusal);
    // The layout is newer than the box. ResizeObserver reports the new size before the paint, and it
    // is drawn then. A change of less than a device pixel may never be reported.
    const unreported = Math.max(SIZE_TOLERANCE, 1 / devicePixelRatio);
    if (!this.#reading || !isSameSize(this.#box!.size, box.size, unreported)) return undefined;

    const { drawing, members, time } = this.#reading;
    this.#shownTime = time;
    members.read(now);
    const smooth = drawing.layers(now, box.ratio);
    const layers = this.grid?.hardenAll(smooth) ?? smooth;
    this.#stale ||= members.hasOutdatedSnapshot;
    this.pending ??= members.pending?.then(() => this.#onLoad());
    return members.pending ? undefined : new LayerStack(layers, textLumaOf(drawing));
  }

  #update(box: Box, now: number): void {
    const { marks } = this.#options;
    this.#observer?.flush();
    const moved = [...this.#moved].filter((element) => !this.members?.draws(element));
    this.#moved.clear();
    for (const element of moved) this.#moving.add(element);
    const fits = [this.#box, this.#givenBox].some(
      (known) => known?.ratio === box.ratio && isSameSize(known.size, box.size),
    );
    if (!this.#observer) this.#verdicts = new WeakMap();
    this.#stale ||= !this.#observer || !fits || !!this.#reading?.members.reshaped;
    this.#stale ||= this.arranger !== this.#readWith[0] || this.grid !== this.#readWith[1];
    try {
      if (!moved.every((element) => this.#reading?.drawing.updatePose(element))) this.invalidate();
      this.#marksStale ||= this.#stale || (moved.length > 0 && marks.showing);
      if (this.#stale && !this.pending) this.#read(box, now);
    } catch (error) {
      this.#refusal = (error as Error).message;
      this.#reading = undefined;
    }
    if (this.#marksStale) marks.read();
    this.#marksStale = false;
  }

  #read(box: Box, now: number): void {
    const assets = this.#assets;
    this.arranger?.beginReading();
    this.#readWith = [this.arranger, this.grid];
    this.#stale = false;
    this.#box = box;
    this.#givenBox = box;
    const members = new MemberList(now);
    const drawing = this.#readDrawing(box, members);
    this.#box = drawing;
    for (const element of drawing.poses.keys()) drawing.updatePose(element);

    const reading = { drawing, members, time: performance.now() };
    if (!assets.loading.length) return this.#accept(reading);
    // Until its images are there, the last one goes on showing. A failure is met by the next.
    this.pending = Promise.all(assets.loading).then((loaded) => {
      if (!loaded.every(Boolean)) this.#stale = true;
      else if (assets === this.#assets) this.#accept(reading);
      this.#onLoad();
    });
  }

  #readDrawing({ ratio }: Box, members: MemberList): Drawing {
    const host = this.#host;
    const { cover } = this.#options;
    const path = ancestry(host);
    const options = {
      arranger: this.arranger,
      members,
      assets: this.#assets,
      verdicts: this.#verdicts,
      moving: this.#moving,
      fontsVersion: getFontsVersion(),
      lang: path.find((above) => above.hasAttribute('lang'))?.getAttribute('lang'),
    };
    let drawing: Drawing | undefined;
    cover.fitFrame();
    try {
      return Ruler.measure(cover.landmarks, ratio, (ruler) => {
        const reader = new ContentReader(host, ruler, options);
        drawing = reader.drawing;
        checkLimits(host);
        cover.liftOverrides();
        withBackgroundsOf(path, () => this.#assets.track(() => reader.read()));
        return drawing;
      });
    } finally {
      // What was found before a refusal may be what takes its cause away.
      if (drawing) this.#observer?.observeDrawing(drawing);
      cover.read({ hasQuickStyle: !!options.verdicts.get(host) });
      awaitFonts(host.ownerDocument);
    }
  }

  #createAssets(): Assets {
    return new Assets(() => {
      this.#stale = true;
      this.#options.onLoad();
    });
  }

  #accept(reading: Reading): void {
    this.#reading = reading;
    this.#refusal = undefined;
  }

  #onLoad(): void {
    this.pending = undefined;
    this.#options.onLoad();
  }

  #observe(): void {
    const onChange = this.#onChange;
    if (this.#observer || !onChange) return;
    this.invalidate();
    this.#observer = new ContentObserver(this.#host, this.#options.cover.probe, {
      frameWanted: onChange,
      textChanged: () => {
        this.#stale = true;
        onChange();
      },
      layoutChanged: () => {
        this.invalidate();
        onChange();
      },
      poseChanged: (element) => {
        this.#moved.add(element);
        // A drawing that is still loading has read its poses already.
        this.#stale ||= !!this.pending;
        onChange();
      },
      selectionChanged: () => {
        if (this.#options.cover.bare || !this.#options.marks.followSelection) return;
        this.#marksStale = true;
        onChange();
      },
    });
  }

  #unobserve(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  #forget(): void {
    this.#unobserve();
    this.#reading = undefined;
    this.#refusal = undefined;
    if (!this.#isAwaited) this.#assets = this.#createAssets();
  }
}
