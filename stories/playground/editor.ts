// The state that all views share: the work with its history, and what is made from it.
import { type Art, findArt } from './files/art.js';
import { choosePicture, pictureOf } from './files/choose-picture.js';
import { type Intake, type Namesake, takeIn } from './files/intake.js';
import { replacedSettings } from './files/remarks.js';
import { withShader, withSubject } from './model/edits.js';
import { endGesture, type History, record, redo, startHistory, undo } from './model/history.js';
import {
  type Layer,
  type Look,
  type OwnFile,
  type Picture,
  shownFile,
  type Work,
} from './model/look.js';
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
  /** What the last step has replaced or renamed. */
  remarks: readonly string[] = [];
  /** How often the animation has been started again. */
  replays = 0;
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

  dismissMessages(): void {
    this.remarks = [];
    this.problems = [];
  }

  replay(): void {
    this.replays++;
    this.#options.onChange();
  }

  open(work: Work): void {
    this.#history = startHistory(work);
    this.#layer = 'effect';
    this.remarks = [];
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
  addFiles(brought: readonly File[], namesake: Namesake = 'version'): void {
    this.#take(brought, namesake, async ({ files, added, glsl }) => {
      const picture = await choosePicture(this.work, files, added);
      const look = picture ? withSubject(this.look, 'picture', picture) : this.look;
      return glsl === undefined ? look : withShader(look, { glsl }, this.layer);
    });
  }

  /** Adds an image for a parameter. `assign` gives the look that names it. */
  addMap(brought: File, assign: (name: string) => Look): void {
    this.#take([brought], 'unrelated', ({ added }) =>
      added.length ? assign(added[0].name) : this.look,
    );
  }

  showFile(file: OwnFile): void {
    if (file.name === shownFile(this.look.picture)) return;
    this.#take([], 'unrelated', async ({ files }) => {
      const picture = this.#lastPictureOf(file.name, file) ?? (await pictureOf(file, files));
      return withSubject(this.look, 'picture', picture);
    });
  }

  showSample(sample: Picture): void {
    const name = shownFile(sample)!;
    if (name === shownFile(this.look.picture)) return;
    this.show('picture', this.#lastPictureOf(name) ?? sample);
  }

  show(subject: Look['subject'], picture = this.look.picture): void {
    this.#replace({ ...this.work, look: withSubject(this.look, subject, picture) });
  }

  removeFile(file: OwnFile): void {
    const { look, files } = this.work;
    const isShown = [look.picture.src, look.picture.sheet].includes(file.name);
    this.#replace({
      look: isShown ? withSubject(look, look.subject, SAMPLE_PICTURES.Fox) : look,
      files: files.filter((other) => other !== file),
    });
  }

  /** The settings with which a sample, or this very file, last showed. */
  #lastPictureOf(name: string, file?: OwnFile): Picture | undefined {
    const showedIt = ({ look, files }: Work): boolean =>
      shownFile(look.picture) === name && (!file || files.includes(file));
    return this.#history.past.findLast(showedIt)?.look.picture;
  }

  /** The files and the look that they lead to are one step of the history. */
  #take(
    brought: readonly File[],
    namesake: Namesake,
    lookWith: (intake: Intake) => Look | Promise<Look>,
  ): void {
    const run = async (): Promise<void> => {
      const before = this.work;
      const intake = await takeIn(brought, before.files, namesake);
      const look = await lookWith(intake);
      // What the user did while the files were read must not be overwritten.
      if (this.work !== before) return run();
      const { files, problems, remarks } = intake;
      this.problems = problems;
      if (look !== before.look || files !== before.files) this.#replace({ look, files }, remarks);
    };
    this.#intake = this.#intake.then(run).catch(({ message }: Error) => {
      this.problems = [`Cannot show that file: ${message}`];
    });
  }

  /** Takes a step that may put settings aside, and says which. */
  #replace(work: Work, remarks: readonly string[] = []): void {
    const replaced = replacedSettings(this.look, work.look);
    this.#go(record(this.#history, work), [...remarks, ...replaced]);
  }

  #go(history: History<Work>, remarks: readonly string[] = []): void {
    this.remarks = remarks;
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
