import type { Work } from '../model/look.js';
import type { Kept, Shelf } from './shelf.js';

/** Keeps one work on the shelf as it changes. Of the changes during a write, the last is written. */
export class Autosave {
  kept?: Kept;
  /** Why the last write failed. */
  problem?: string;
  readonly #shelf: Shelf;
  readonly #onWrite: () => void;
  #latest?: Work;
  #busy = false;

  constructor(shelf: Shelf, kept: Kept | undefined, onWrite: () => void) {
    this.#shelf = shelf;
    this.kept = kept;
    this.#onWrite = onWrite;
  }

  get busy(): boolean {
    return this.#busy;
  }

  async save(work: Work): Promise<void> {
    this.#latest = work;
    if (this.#busy) return;
    this.#busy = true;
    try {
      while (this.kept?.work !== this.#latest) {
        this.kept = await this.#shelf.write(this.#latest, this.kept);
      }
      this.problem = undefined;
    } catch (error) {
      const { name, message } = error as Error;
      this.problem = name === 'QuotaExceededError' ? 'the storage is full.' : message;
    }
    this.#busy = false;
    this.#onWrite();
  }
}
