// The state that all views share: the work with its history, and what is made from it.
import { type Art, findArt } from './files/art.js';
import { choosePicture, pictureOf } from './files/choose-picture.js';
import { type Intake, takeIn } from './files/intake.js';
import { withShader, withSubject } from './model/edits.js';
import { endGesture, type History, record, redo, startHistory, undo } from './model/history.js';
import type { Layer, Look, OwnFile, Work } from './model/look.js';
import { FIRST_WORK, SAMPLE_PICTURES } from './model/samples.js';

export interface EditorOptions {
  /** Something that the views show has changed. */
  onChange(): void;
  /** The user has changed the work. */
  onEdit(work: Work): void;
}

export class Editor {
  /** Absent until the first work is open. It follows the work's picture a moment later. */
  art?: Art;
  #history = startHistory(FIRST_WORK);
  #layer: Layer = 'effect';
  #problems: readonly string[] = [];
  /** Files are taken in the order in which they were brought. */
  #intake: Promise<unknown> = Promise.resolve();
  readonly #options: EditorOptions;

  constructor(options: EditorOptions) {
    this.#options = options;
  }

  get work(): Work {
    return this.#history.present;
  }

  get look(): Look {
    return this.work.look;
  }

  get canUndo(): boolean {
    return this.#history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#history.future.length > 0;
  }

  /** The chain that is being edited, and so the state that the stage shows. */
  get layer(): Layer {
    return this.#layer;
  }

  set layer(layer: Layer) {
    this.#layer = layer;
    this.#options.onChange();
  }

  /** What went wrong with the last files or link. */
  get problems(): readonly string[] {
    return this.#problems;
  }

  set problems(problems: readonly string[]) {
    this.#problems = problems;
    this.#options.onChange();
  }

  open(work: Work): void {
    this.#history = startHistory(work);
    this.#layer = 'effect';
    void this.#findArt();
  }

  /** Edits that follow each other with the same `gesture` are undone together. */
  edit(look: Look, gesture?: string): void {
    this.#go(record(this.#history, { ...this.work, look }, gesture));
  }

  endGesture(): void {
    this.#history = endGesture(this.#history);
  }

  undo(): void {
    this.#go(undo(this.#history));
  }

  redo(): void {
    this.#go(redo(this.#history));
  }

  /** Adds the files, and shows what they make. */
  addFiles(brought: readonly File[]): void {
    this.#take(brought, async ({ files, added, glsl }) => {
      const picture = added.length ? await choosePicture(this.work, files, added) : undefined;
      const look = picture ? withSubject(this.look, 'picture', picture) : this.look;
      return glsl === undefined ? look : withShader(look, { glsl }, this.layer);
    });
  }

  /** Adds an image for a parameter. `assign` gives the look that names it. */
  addMap(brought: File, assign: (name: string) => Look): void {
    this.#take([brought], ({ added }) => (added.length ? assign(added[0].name) : this.look));
  }

  showFile(file: OwnFile): void {
    this.#take([], async ({ files }) => {
      const picture = await pictureOf(file, files);
      return withSubject(this.look, 'picture', picture);
    });
  }

  removeFile(file: OwnFile): void {
    const { look, files } = this.work;
    const isShown = [look.picture.src, look.picture.sheet].includes(file.name);
    this.#go(
      record(this.#history, {
        look: isShown ? withSubject(look, look.subject, SAMPLE_PICTURES.Fox) : look,
        files: files.filter((other) => other !== file),
      }),
    );
  }

  /** The files and the look that they lead to are one step of the history. */
  #take(brought: readonly File[], lookWith: (intake: Intake) => Look | Promise<Look>): void {
    const run = async (): Promise<void> => {
      const intake = await takeIn(brought, this.work.files);
      const look = await lookWith(intake);
      this.problems = intake.problems;
      if (look !== this.look) this.#go(record(this.#history, { look, files: intake.files }));
    };
    this.#intake = this.#intake.then(run).catch(({ message }: Error) => {
      this.problems = [`Cannot show that file: ${message}`];
    });
  }

  #go(history: History<Work>): void {
    const before = this.work;
    this.#history = history;
    const { look, files } = this.work;
    if (this.work !== before) this.#options.onEdit(this.work);
    if (look.picture !== before.look.picture || files !== before.files) void this.#findArt();
    this.#options.onChange();
  }

  async #findArt(): Promise<void> {
    const { look, files } = this.work;
    const art = await findArt(look.picture, files);
    if (look.picture !== this.look.picture || files !== this.work.files) return;
    this.art = art;
    this.#options.onChange();
  }
}
