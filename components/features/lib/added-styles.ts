import type { ReactiveController } from '@lit/reactive-element';
import type { Host } from '../../core/host.js';
import { sheetsOf } from '../../css/style-sheets.js';

/** Stylesheets after an element's own. They can style the host, whose `style` is the page's. */
export class AddedStyles implements ReactiveController {
  readonly #host: Host;
  readonly #texts = new Set<string>();
  #changing?: CSSStyleSheet;
  #adopted: CSSStyleSheet[] = [];

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  /** The element may have replaced its sheets. */
  hostUpdated(): void {
    const sheets = this.#host.shadowRoot!.adoptedStyleSheets;
    if (!this.#adopted.every((sheet) => sheets.includes(sheet))) this.#adopt();
  }

  /** Adds or removes a sheet that all elements share. */
  toggle(text: string, on: boolean): void {
    if (on === this.#texts.has(text)) return;
    if (on) this.#texts.add(text);
    else this.#texts.delete(text);
    this.#adopt();
  }

  /** Sets the one sheet that is this element's alone, and may change in each frame. */
  write(text: string): void {
    const { CSSStyleSheet } = this.#host.ownerDocument.defaultView ?? window;
    const old = this.#changing;
    this.#changing = text ? (old ?? new CSSStyleSheet()) : undefined;
    this.#changing?.replaceSync(text);
    if (this.#changing !== old) this.#adopt();
  }

  #adopt(): void {
    const root = this.#host.shadowRoot!;
    const others = root.adoptedStyleSheets.filter((sheet) => !this.#adopted.includes(sheet));
    this.#adopted = [...this.#texts].map(sheetsOf(root.ownerDocument));
    if (this.#changing) this.#adopted.push(this.#changing);
    root.adoptedStyleSheets = [...others, ...this.#adopted];
  }
}
