import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { storyUrl } from '../support/page.js';
import { Editor } from './editor.js';
import { liveMarkup, shaderElement } from './markup/live.js';
import { readShader } from './model/effects.js';
import type { Shader } from './model/look.js';
import { listenToPage } from './page-input.js';
import './playground.css';
import { Keeper } from './storage/keeper.js';
import { artPanel } from './views/art-panel.js';
import './views/code-panel.js';
import { choices, signButton } from './views/controls.js';
import './views/controls.css';
import './views/effects-panel.js';
import type { EffectsPanel } from './views/effects-panel.js';
import { inUsersTerms } from './views/messages.js';
import './views/save-panel.js';
import './views/shader-panel.js';
import './views/share-dialog.js';
import './views/shelf-dialog.js';
import './views/stage.js';

const PANELS = { art: 'Art', effects: 'Effects', shader: 'Shader' };
type Panel = keyof typeof PANELS;

/** Finds a look for any art, and gives it as code, as an image or as a link. */
class EffectPlayground extends LitElement {
  readonly #editor: Editor = new Editor({
    onChange: () => this.requestUpdate(),
    onEdit: (work) => this.#keeper.save(work),
  });
  readonly #keeper = new Keeper({
    onOpen: (work) => this.#editor.open(work),
    onProblem: (message) => (this.#editor.problems = [...this.#editor.problems, message]),
    onChange: () => this.requestUpdate(),
  });
  #panel: Panel = 'art';
  #compileProblem = '';
  #connection?: AbortController;

  override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    void this.#start(this.#connection.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection!.abort();
  }

  async #start(signal: AbortSignal): Promise<void> {
    await this.#keeper.start();
    listenToPage(this.#editor, signal);
    addEventListener('hashchange', () => this.#keeper.openLink(location.hash), { signal });
  }

  #showPanel(panel: Panel): void {
    this.#panel = panel;
    this.requestUpdate();
  }

  async #onPick(): Promise<void> {
    this.#showPanel('effects');
    await this.updateComplete;
    this.querySelector<EffectsPanel>('playground-effects')!.showLastStep();
  }

  #onCompiled({ detail }: CustomEvent<Error | null>): void {
    this.#compileProblem = inUsersTerms(detail, this.#editor.work.files);
    this.requestUpdate();
  }

  #toolbar(): TemplateResult {
    const editor = this.#editor;
    return html`<div class="toolbar">
      ${signButton('↶', 'Undo', () => editor.undo(), editor.canUndo)}
      ${signButton('↷', 'Redo', () => editor.redo(), editor.canRedo)}
      <small class="saved">${this.#keeper.status}</small>
      <playground-shelf .editor=${editor} .keeper=${this.#keeper}></playground-shelf>
      <playground-share .editor=${editor}></playground-share>
    </div>`;
  }

  #messages(): TemplateResult {
    const editor = this.#editor;
    const lines = [
      ...editor.problems.map((problem) => html`<p class="problem">${problem}</p>`),
      ...editor.remarks.map((remark) => html`<p>${remark}</p>`),
    ];
    return html`<div class="alert" role="alert" ?hidden=${!lines.length}>
      <div>${lines}</div>
      ${signButton('×', 'Dismiss', () => editor.dismissMessages())}
    </div>`;
  }

  /** `running` is the shader, if a chain uses it. */
  #panelContent(running?: Shader): TemplateResult {
    const editor = this.#editor;
    if (this.#panel === 'art') return artPanel(editor);
    if (this.#panel === 'effects') {
      return html`<playground-effects .editor=${editor}></playground-effects>`;
    }
    const { problem = running ? this.#compileProblem : '' } = readShader(editor.look.shader.glsl);
    return html`<playground-shader .editor=${editor} .problem=${problem}></playground-shader>`;
  }

  override render(): unknown {
    const editor = this.#editor;
    if (!editor.art) return nothing;
    const { shader } = liveMarkup(editor.look, editor.art);
    // A link opens the playground without the catalog around it.
    const isFramed = window !== top;
    const endGesture = (): void => editor.endGesture();
    return html`<div class="playground" @change=${endGesture} @focusout=${endGesture}>
      <div hidden @fx-load=${this.#onCompiled} @fx-error=${this.#onCompiled}>
        ${guard([shader], () => shader && shaderElement(shader))}
      </div>
      ${this.#toolbar()} ${this.#messages()}
      <playground-stage .editor=${editor}></playground-stage>
      <section class="panel" aria-label="Settings" @pick=${this.#onPick}>
        <h2 class="unseen">Settings</h2>
        ${choices('Panel', PANELS, this.#panel, (panel) => this.#showPanel(panel))}
        ${this.#panelContent(shader)}
      </section>
      <playground-code .editor=${editor}></playground-code>
      <playground-save .editor=${editor}></playground-save>
      <a ?hidden=${isFramed} href=${storyUrl('start--welcome')}>More about fx-elements</a>
    </div>`;
  }
}

customElements.define('effect-playground', EffectPlayground);
