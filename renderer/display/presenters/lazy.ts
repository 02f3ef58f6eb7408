import type { Job, Presenter } from './presenter.js';

/** Stands in for a presenter whose code is downloaded when the first job needs it. */
export class LazyPresenter implements Presenter {
  /** The download, while it runs. It never rejects. */
  loading?: Promise<void>;
  readonly #load: () => Promise<Presenter>;
  #presenter?: Presenter;
  #failure?: string;

  constructor(load: () => Promise<Presenter>) {
    this.#load = load;
  }

  /** Leaves jobs without an outcome during the download, so the renderer tries them again. */
  present(jobs: readonly Job[]): void {
    if (this.#presenter) {
      this.#presenter.present(jobs);
    } else if (this.#failure) {
      for (const job of jobs) job.outcome = { problem: this.#failure };
      // The next job tries the download again.
      this.#failure = undefined;
    } else {
      this.loading ??= this.#download();
    }
  }

  async #download(): Promise<void> {
    try {
      this.#presenter = await this.#load();
    } catch (error) {
      this.#failure = `The code that shows a plain picture did not load: ${(error as Error).message}`;
    }
    this.loading = undefined;
  }
}
