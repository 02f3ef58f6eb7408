import { html, type TemplateResult } from 'lit';
import { listing, storyUrl } from '../../support/page.js';
import { download } from '../export/download.js';
import { baseName, urlOf } from '../files/urls.js';
import { writeCss, writeHtmlForCss } from '../markup/css.js';
import { writeHtml } from '../markup/html.js';
import { writeJsx } from '../markup/jsx.js';
import { type Markup, markupOf, projectUrl } from '../markup/markup.js';
import { choices } from './controls.js';
import { View } from './view.js';

const LANGUAGES = { html: 'HTML', css: 'CSS', jsx: 'JSX' };
type Language = keyof typeof LANGUAGES;

const WRITERS: Record<Language, ((markup: Markup) => string)[]> = {
  html: [writeHtml],
  css: [writeCss, writeHtmlForCss],
  jsx: [writeJsx],
};

/** The look as code, and the files that the code names. */
class CodePanel extends View {
  #language: Language = 'html';

  #choose(language: Language): void {
    this.#language = language;
    this.requestUpdate();
  }

  async #download(name: string): Promise<void> {
    const response = await fetch(urlOf(name, this.editor.art!.files)!);
    download(
      new File([await response.blob()], baseName(name), { type: 'application/octet-stream' }),
    );
  }

  override render(): TemplateResult {
    const { look } = this.editor;
    const { picture, files, uses } = this.editor.art!;
    const needed = new Set(look.subject === 'picture' ? uses : []);
    const markup = markupOf({ ...look, picture }, (name) => {
      if (!urlOf(name, files)) return undefined;
      needed.add(name);
      return projectUrl(baseName(name));
    });
    const buttons = [...needed].map(
      (name) =>
        html` <button class="file" title="Save it" @click=${() => this.#download(name)}>
          ${baseName(name)}
        </button>`,
    );

    return html`<div class="section-head">
        <h2>Code</h2>
        ${choices('Language', LANGUAGES, this.#language, (language) => this.#choose(language))}
      </div>
      ${WRITERS[this.#language].map((write) => listing(write(markup)))}
      <small>
        It needs
        <a href=${storyUrl('start--welcome')} target="_blank">the package</a
        >${buttons.length ? html`, and beside the page:${buttons}` : '.'}
      </small>`;
  }
}

customElements.define('playground-code', CodePanel);
