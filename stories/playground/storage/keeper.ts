// Decides which work opens, and keeps it as it changes.
import { checkFile } from '../files/intake.js';
import type { Work } from '../model/look.js';
import { FIRST_WORK } from '../model/samples.js';
import { rememberedWork, rememberWork } from './address.js';
import { Autosave } from './autosave.js';
import { holdsLook, readFragment } from './link.js';
import { type Kept, Shelf } from './shelf.js';

export interface KeeperOptions {
  onOpen(work: Work): void;
  onProblem(message: string): void;
  /** The status has changed. */
  onChange(): void;
}

async function checked(work: Work): Promise<Work> {
  for (const file of work.files) {
    await checkFile(file).catch((cause: Error) => {
      throw new Error(`${file.name}: ${cause.message}`, { cause });
    });
  }
  return work;
}

export class Keeper {
  readonly shelf = new Shelf();
  readonly #options: KeeperOptions;
  /** That of the open work. */
  #autosave?: Autosave;

  constructor(options: KeeperOptions) {
    this.#options = options;
  }

  /** The open work's place on the shelf, once it has one. */
  get id(): number | undefined {
    return this.#autosave?.kept?.id;
  }

  get status(): string {
    if (this.#autosave?.busy) return 'Saving…';
    if (this.#autosave?.problem) return `Not saved: ${this.#autosave.problem}`;
    return this.id ? 'Saved in this browser' : '';
  }

  /** Opens the page's link, else this tab's work, else the latest one, else a new one. */
  async start(): Promise<void> {
    await this.openLink(location.hash);
    if (!this.#autosave) await this.#resume();
    if (!this.#autosave) this.openNew();
  }

  /** A link is a new work, which is kept from its first change on. So it replaces nothing. */
  async openLink(fragment: string): Promise<void> {
    if (!holdsLook(fragment)) return;
    try {
      this.#open(await checked(await readFragment(fragment)));
    } catch (error) {
      this.#options.onProblem(`Cannot open this link: ${(error as Error).message}`);
    }
  }

  async openKept(id: number): Promise<void> {
    try {
      const kept = await this.shelf.read(id);
      this.#open(kept.work, kept);
    } catch (error) {
      const { message } = error as Error;
      this.#options.onProblem(`Cannot open the saved look: ${message} It is left as it is.`);
    }
  }

  openNew(): void {
    this.#open(FIRST_WORK);
  }

  save(work: Work): void {
    void this.#autosave!.save(work);
  }

  async #resume(): Promise<void> {
    const entries = await this.shelf.list().catch(({ message }: Error) => {
      this.#options.onProblem(`Nothing can be saved in this browser: ${message}`);
      return [];
    });
    const entry = entries.find(({ id }) => id === rememberedWork()) ?? entries[0];
    if (entry) await this.openKept(entry.id);
  }

  #open(work: Work, kept?: Kept): void {
    this.#autosave = new Autosave(this.shelf, kept, () => this.#remember());
    this.#options.onOpen(work);
    this.#remember();
  }

  #remember(): void {
    if (this.id) rememberWork(this.id);
    this.#options.onChange();
  }
}
