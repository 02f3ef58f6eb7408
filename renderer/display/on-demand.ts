/** After a failed download, the next try waits this long. */
const RETRY_MS = 10_000;

/** A part of the renderer that pictures can do without, and whose code is downloaded when first wanted. */
export class OnDemand<Part> {
  /** Absent until the code has come. */
  loaded?: Part;
  readonly #load: () => Promise<Part>;
  readonly #waiters: ((part: Part) => void)[] = [];
  #nextTry = 0;

  constructor(load: () => Promise<Part>) {
    this.#load = load;
  }

  /** The part, if it has come. If not, this begins its download. */
  request(): Part | undefined {
    if (!this.loaded && performance.now() >= this.#nextTry) void this.#download();
    return this.loaded;
  }

  /** Calls back now, or once the part has come. After a failed download, it never does. */
  use(callback: (part: Part) => void): void {
    const part = this.request();
    if (part) callback(part);
    else if (this.#nextTry === Infinity) this.#waiters.push(callback);
  }

  async #download(): Promise<void> {
    this.#nextTry = Infinity;
    this.loaded = await this.#load().catch(() => undefined);
    this.#nextTry = performance.now() + RETRY_MS;
    for (const callback of this.#waiters.splice(0)) if (this.loaded) callback(this.loaded);
  }
}
