import { memo } from '../../chain/memo.js';
import { announce } from '../dom/events.js';

/** Once for each message, however many elements have it. */
const warn = memo((message) => console.warn(`fx-elements: ${message}`));

/** An element's current problems, by concern. Each new one fires `fx-error` and warns. */
export class Problems {
  readonly #element: Element;
  readonly #onChange?: () => void;
  #errors: { concern: string; error: Error }[] = [];

  constructor(element: Element, onChange?: () => void) {
    this.#element = element;
    this.#onChange = onChange;
  }

  /** The oldest that still holds. */
  get error(): Error | null {
    return this.#errors[0]?.error ?? null;
  }

  /** Replaces a concern's problems. One that the concern had already fires no event. */
  set(concern: string, ...messages: (string | undefined)[]): void {
    if (!this.#errors.length && !messages.some(Boolean)) return;
    this.#errors = this.#errors.filter(
      (old) => old.concern !== concern || messages.includes(old.error.message),
    );
    for (const message of messages) {
      if (message && !this.#has(concern, message)) this.#add(concern, message);
    }
    this.#onChange?.();
  }

  #has(concern: string, message: string): boolean {
    return this.#errors.some((old) => old.concern === concern && old.error.message === message);
  }

  #add(concern: string, message: string): void {
    const error = new Error(message);
    this.#errors.push({ concern, error });
    warn(message);
    announce(this.#element, 'fx-error', error);
  }
}
