export type Start<T = unknown> = (signal: AbortSignal) => Promise<T>;

/** Those that are under way and that others may join, by their keys. */
const joinable = new Map<string, Load>();

/** One load, which tells all who wait for it when it ends. It is cancelled when the last one leaves. */
export class Load {
  value?: unknown;
  error?: Error;
  readonly #key?: string;
  readonly #controller = new AbortController();
  /** Absent once it has ended. */
  #waiters? = new Set<() => void>();

  /** The load that is under way for a key, or else a new one. A thousand equal sprites make one. */
  static shared(key: string, start: Start): Load {
    return joinable.get(key) ?? new Load(start, key);
  }

  constructor(start: Start, key?: string) {
    this.#key = key;
    if (key) joinable.set(key, this);
    void this.#run(start);
  }

  wait(onEnd: () => void): void {
    this.#waiters?.add(onEnd);
  }

  leave(onEnd: () => void): void {
    if (!this.#waiters?.delete(onEnd) || this.#waiters.size) return;
    this.#end();
    this.#controller.abort();
  }

  async #run(start: Start): Promise<void> {
    try {
      this.value = await start(this.#controller.signal);
    } catch (error) {
      this.error = error as Error;
    }
    if (this.#waiters) this.#end();
  }

  #end(): void {
    const waiters = this.#waiters!;
    this.#waiters = undefined;
    if (this.#key) joinable.delete(this.#key);
    for (const onEnd of waiters) onEnd();
  }
}
