import { html, nothing, type TemplateResult } from 'lit';
import { View } from './view.js';

/** A button that opens a modal dialog. The dialog has its content only while it is open. */
export abstract class DialogView extends View {
  #isOpen = false;

  protected abstract readonly caption: string;
  protected abstract readonly heading: string;

  /** Gets ready what the content shows. */
  protected abstract prepare(): void | Promise<void>;
  protected abstract content(): TemplateResult;

  protected close(): void {
    this.querySelector('dialog')!.close();
  }

  async #open(): Promise<void> {
    await this.prepare();
    this.#isOpen = true;
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector('dialog')!.showModal();
  }

  #onClose(): void {
    // The event comes late, and the dialog may be open again by then.
    this.#isOpen = this.querySelector('dialog')!.open;
    this.requestUpdate();
  }

  override render(): TemplateResult {
    return html`<button aria-haspopup="dialog" @click=${this.#open}>${this.caption}</button>
      <dialog aria-label=${this.heading} closedby="any" @close=${this.#onClose}>
        <header>
          <h2>${this.heading}</h2>
          <button class="sign" aria-label="Close" @click=${this.close}>×</button>
        </header>
        ${this.#isOpen ? this.content() : nothing}
      </dialog>`;
  }
}
