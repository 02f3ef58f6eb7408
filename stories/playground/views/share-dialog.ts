import { html, type TemplateResult } from 'lit';
import { listing } from '../../support/page.js';
import type { OwnFile } from '../model/look.js';
import { linkTo } from '../storage/address.js';
import { fitInLink, MAX_LINKED_BYTES, writeFragment } from '../storage/link.js';
import { checkbox } from './controls.js';
import { DialogView } from './dialog-view.js';

class ShareDialog extends DialogView {
  protected readonly caption = 'Share';
  protected readonly heading = 'A link to this look';
  #withFiles = true;
  #link = '';
  #problem = '';

  /** Only those that the look shows may leave the browser. */
  get #usedFiles(): OwnFile[] {
    const { look, work, art } = this.editor;
    const values = Object.values(look.chains).flatMap((steps) =>
      steps.flatMap((step) => Object.values(step.values)),
    );
    const used = look.subject === 'picture' ? [...art!.uses, ...values] : values;
    return work.files.filter(({ name }) => used.includes(name));
  }

  protected async prepare(): Promise<void> {
    const files = this.#withFiles && fitInLink(this.#usedFiles) ? this.#usedFiles : [];
    try {
      this.#link = linkTo(await writeFragment({ look: this.editor.look, files }));
      this.#problem = '';
    } catch (error) {
      this.#problem = `This look has no link: ${(error as Error).message}`;
    }
    this.requestUpdate();
  }

  #filesNote(): unknown {
    const files = this.#usedFiles;
    const names = files.map(({ name }) => name).join(', ');
    if (!files.length) return '';
    if (!fitInLink(files)) {
      return html`<p>
        A link holds ${MAX_LINKED_BYTES / 1000} kB of files, so send ${names} along with it. Until
        then, a sample stands in.
      </p>`;
    }
    return checkbox(`Put ${names} in the link`, this.#withFiles, (withFiles) => {
      this.#withFiles = withFiles;
      void this.prepare();
    });
  }

  protected content(): TemplateResult {
    if (this.#problem) return html`<p class="problem">${this.#problem}</p>`;
    return html`${listing(this.#link)} ${this.#filesNote()}
      <small>The look is in the link itself. Nothing is uploaded.</small>`;
  }
}

customElements.define('playground-share', ShareDialog);
