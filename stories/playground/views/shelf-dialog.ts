import { html, type TemplateResult } from 'lit';
import { baseName } from '../files/urls.js';
import type { Look } from '../model/look.js';
import type { Keeper } from '../storage/keeper.js';
import type { Entry } from '../storage/shelf.js';
import { signButton } from './controls.js';
import { DialogView } from './dialog-view.js';

function titleOf({ subject, text, picture, chains }: Look): string {
  const art = subject === 'text' ? text.content : baseName(picture.sheet ?? picture.src ?? '');
  const effects = Object.values(chains).flatMap((steps) => steps.map(({ name }) => name));
  return `${art}: ${effects.join(', ') || 'no effects'}`;
}

/** The looks that this browser keeps. */
class ShelfDialog extends DialogView {
  keeper!: Keeper;
  protected readonly caption = 'My looks';
  protected readonly heading = 'My looks';
  #entries: Entry[] = [];

  /** The playground has said already why there is no storage. */
  protected async prepare(): Promise<void> {
    this.#entries = await this.keeper.shelf.list().catch(() => []);
    this.requestUpdate();
  }

  #open(id?: number): void {
    this.close();
    this.editor.problems = [];
    if (id) void this.keeper.openKept(id);
    else this.keeper.openNew();
  }

  async #delete(id: number, title: string): Promise<void> {
    if (!confirm(`Delete "${title}" and its files from this browser?`)) return;
    await this.keeper.shelf.delete(id);
    if (id === this.keeper.id) this.keeper.openNew();
    await this.prepare();
    this.querySelector<HTMLElement>('.new')!.focus();
  }

  #row({ id, savedAt, look, problem }: Entry): TemplateResult {
    const title = look ? titleOf(look) : `Cannot be opened: ${problem}`;
    const date = new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
    return html`<li>
      <button
        ?disabled=${!look}
        aria-current=${id === this.keeper.id}
        @click=${() => this.#open(id)}
      >
        <span>${title}</span> <small>${date}</small>
      </button>
      ${signButton('×', `Delete ${title}`, () => this.#delete(id, title))}
    </li>`;
  }

  protected content(): TemplateResult {
    return html`<small>Each look is saved in this browser as you work, with its files.</small>
      <ul class="shelf">
        ${this.#entries.map((entry) => this.#row(entry))}
      </ul>
      <button class="new" @click=${() => this.#open()}>Start a new look</button>`;
  }
}

customElements.define('playground-shelf', ShelfDialog);
