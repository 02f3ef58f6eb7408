import { quote, suggest } from '../chain/suggest.js';
import type { Bitmap } from '../sources/bitmap.js';
import { findClip, findFrame, gridSheet } from '../sources/frames.js';
import { loadSheet } from '../sources/load-sheet.js';
import type { Clip, Frame, Page, Sheet } from '../sources/sheet.js';
import { ChildSource } from './child-source.js';
import { type Host, onePer } from './host.js';
import { Loads } from './loads.js';
import { announce } from './base/problems.js';
import { sheetFormats } from './base/sheet-formats.js';

/** The frames that an element can show now, with their images. */
export interface Selection {
  /** A still frame is a clip of one. */
  clip: Clip;
  /** The name of the animation, if it is one. */
  animation?: string;
  bitmaps: ReadonlyMap<Page, Bitmap>;
}

const gridsOf = onePer<Bitmap, Map<string, Sheet>>(() => new Map());
const clipsOf = onePer<Sheet, Map<string, Clip | undefined>>(() => new Map());

function checkBounds({ name, x, y, width, height, turn }: Frame, bitmap: Bitmap): void {
  const [right, bottom] = turn ? [x + height, y + width] : [x + width, y + height];
  if (x >= 0 && y >= 0 && right <= bitmap.width && bottom <= bitmap.height) return;
  throw new Error(
    `Frame ${quote(name)} lies outside its image: it runs from ${x}, ${y} to ${right}, ${bottom}, ` +
      `but the image is ${bitmap.width} × ${bitmap.height}. Export the sheet and its image together.`,
  );
}

/** Turns `src`, a child, `sheet`, `frame` and `animation` into a selection. The old one stays until the new one has loaded. */
export class SourceController {
  selection?: Selection;
  /** The `sheet` property, where it is parsed JSON. */
  json?: object;
  readonly child: ChildSource;
  readonly #host: Host;
  readonly #loads: Loads;
  #stale = true;
  /** What names the files has changed, not only the choice of frames. */
  #replaced = true;
  /** The image that was given, and the sheet. */
  #loaded: unknown[] = [];

  constructor(host: Host, slotName: string) {
    const changed = (): void => this.change(false);
    this.#host = host;
    this.#loads = new Loads(host.element, changed);
    this.child = new ChildSource(host, slotName, () => this.change(true));
  }

  get loading(): boolean {
    return this.#loads.pending;
  }

  change(replaced: boolean): void {
    this.#stale = true;
    this.#replaced ||= replaced;
    this.#host.element.requestUpdate();
  }

  /** Selects again, if anything has changed. With `deferred`, nothing is requested yet. Tells whether the files are new. */
  update(deferred: boolean): boolean {
    const loads = this.#loads;
    if (!this.#stale) return false;
    this.child.find();
    loads.pending = deferred;
    if (deferred) return false;
    loads.begin(this.#replaced);
    this.#stale = this.#replaced = false;
    const before = this.#loaded;
    let selection: Selection | undefined;
    try {
      selection = this.#select();
    } catch (error) {
      loads.problems.push((error as Error).message);
    }
    if (loads.pending) return false;
    this.selection = selection;
    this.#host.problems.set('source', ...loads.problems);
    if (!selection) this.#loaded = [];
    const fresh = [0, 1].some((i) => this.#loaded[i] !== before[i]);
    if (fresh && selection) announce(this.#host.element, 'fx-load');
    return fresh;
  }

  /** A sheet that was refused is read again when another format arrives. */
  retrySheet(): void {
    if (this.selection || !(this.json ?? this.#host.element.hasAttribute('sheet'))) return;
    this.#loads.begin(true);
    this.change(true);
  }

  #select(): Selection | undefined {
    const {
      element,
      options: { columns = 1, rows = 1 },
    } = this.#host;
    const loads = this.#loads;
    const [src, url, frameName, animation] = ['src', 'sheet', 'frame', 'animation'].map((name) =>
      element.getAttribute(name)?.trim(),
    );
    const given = this.child.media ? this.child.bitmap(loads) : src ? loads.image(src) : undefined;
    const file = this.json ?? (url && loads.absolute(url));
    let sheet = file
      ? loads.get(file, () => loadSheet(file, element.baseURI, sheetFormats))
      : undefined;
    if ((this.child.media || src) && !given) return undefined;
    if (given && !file) {
      const grids = gridsOf(given);
      const shape = `${columns} ${rows}`;
      grids.set(
        shape,
        (sheet = grids.get(shape) ?? gridSheet(given.width, given.height, columns, rows)),
      );
    }
    if (!sheet) return undefined;

    const { frames, clips } = sheet;
    const unknown = (kind: string, name: string, names: string[]): string =>
      `Unknown ${kind} ${quote(name)}.` +
      ((/[^-\d\s]/.test(name) && suggest(name, names.filter(Boolean))) ||
        ` The frames are 0 to ${frames.length - 1}.`);
    let clip: Clip | undefined;
    if (animation) {
      const known = clipsOf(sheet);
      known.set(animation, (clip = known.get(animation) ?? findClip(sheet, animation)));
      const prefixes = (): string[] => [
        ...new Set(frames.map(({ name }) => name.replace(/[-_ ]?\d{0,9}(\.\w{3,4})?$/, ''))),
      ];
      if (!clip)
        loads.problems.push(unknown('animation', animation, [...clips.keys(), ...prefixes()]));
    }
    const frame = clip?.frames[0] ?? (frameName ? findFrame(sheet, frameName) : frames[0]);
    if (!frame)
      throw new Error(
        unknown(
          'frame',
          frameName ?? '0',
          frames.map(({ name }) => name),
        ),
      );

    const bitmaps = new Map<Page, Bitmap>();
    for (const shown of clip?.frames ?? [frame]) {
      const { page } = shown;
      // One image can stand in for only one page.
      const own = page === frames[0].page ? given : undefined;
      if (!own && !page.image) throw new Error('The sheet names no image. Set src to it.');
      const bitmap = own ?? bitmaps.get(page) ?? loads.image(page.image!, page.spare);
      if (!bitmap) continue;
      checkBounds(shown, bitmap);
      bitmaps.set(page, bitmap);
    }
    if (loads.pending || !(clip?.frames ?? [frame]).every(({ page }) => bitmaps.has(page)))
      return undefined;
    this.#loaded = [given, file ? sheet : undefined];
    return { clip: clip ?? { frames: [frame] }, animation: clip && animation, bitmaps };
  }
}
