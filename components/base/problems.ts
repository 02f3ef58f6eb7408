import { memo } from '../../chain/memo.js';

/** Once per message, however many elements have it. */
const warn = memo((message) => console.warn(`fx-elements: ${message}`));

/** Fires a bubbling event once the work in hand is done, so that a listener cannot upset it. */
export function announce(host: Element, type: string, detail?: unknown): void {
  queueMicrotask(() =>
    host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail })),
  );
}

/** An element's current problems, by concern. Each new one fires `fx-error` and warns. */
export class Problems {
  readonly #host: Element;
  readonly #onChange?: () => void;
  #errors: { concern: string; error: Error }[] = [];

  constructor(host: Element, onChange?: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  /** The oldest that still holds. */
  get error(): Error | null {
    return this.#errors[0]?.error ?? null;
  }

  /** Replaces a concern's problems. Those that it had already are not told again. */
  set(concern: string, ...messages: (string | undefined)[]): void {
    if (!this.#errors.length && !messages[0]) return;
    this.#errors = this.#errors.filter(
      (old) => old.concern !== concern || messages.includes(old.error.message),
    );
    for (const message of messages) {
      if (
        !message ||
        this.#errors.some((old) => old.concern === concern && old.error.message === message)
      )
        continue;
      const error = new Error(message);
      this.#errors.push({ concern, error });
      warn(message);
      announce(this.#host, 'fx-error', error);
    }
    this.#onChange?.();
  }
}
