import { html, type TemplateResult } from 'lit';
import { createEditor, type PrismEditor } from 'prism-code-editor';
import { defaultKeymap, editHistory, editorCommands } from 'prism-code-editor/commands';
import 'prism-code-editor/languages/glsl';
import 'prism-code-editor/layout.css';
import 'prism-code-editor/prism/languages/glsl';
import { withShader } from '../model/edits.js';
import { LIMITS, type Shader, SHADER_NAME } from '../model/look.js';
import { slider } from './controls.js';
import './shader-panel.css';
import { View } from './view.js';

/** A compile for each key would stall the typing. */
const PAUSE = 300;
const PADDINGS = { min: 0, max: 64, unit: 'px' };
const AT_LINE = /, line (\d+): (.*)/;

/** Tab is left to move the focus, so that the editor is no trap. */
const KEYMAP = Object.fromEntries(
  Object.entries(defaultKeymap).filter(([keys]) => !/tab/i.test(keys)),
);

/** Edits the user's shader, and marks its error at its line. */
class ShaderPanel extends View {
  static override properties = {
    ...View.properties,
    problem: { attribute: false, hasChanged: () => true },
  };

  declare problem: string;
  readonly #code: PrismEditor = createEditor(
    null,
    { language: 'glsl', wordWrap: true },
    editorCommands(KEYMAP),
    editHistory(),
  );
  /** The look's text when the editor last agreed with it. */
  #agreed?: string;
  #timer = 0;

  constructor() {
    super();
    const { textarea } = this.#code;
    this.#code.on('update', () => this.#commitSoon());
    textarea.ariaLabel = 'Your shader';
    textarea.addEventListener('blur', () => this.#commit());
  }

  override updated(): void {
    const { glsl } = this.editor.look.shader;
    // Undo, a file or a link has changed it.
    if (glsl !== this.#agreed) this.#code.setOptions({ value: glsl });
    this.#agreed = glsl;
    this.#markProblem();
  }

  #set(change: Partial<Shader>): void {
    const { editor } = this;
    editor.edit(withShader(editor.look, change, editor.layer), `shader ${Object.keys(change)}`);
  }

  #commitSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#commit(), PAUSE);
  }

  #commit(): void {
    const glsl = this.#code.value;
    // A text area has only line feeds.
    if (glsl === this.#agreed?.replace(/\r\n?/g, '\n')) return;
    if (glsl.length > LIMITS.glsl) {
      this.editor.problems = ['The editor takes shaders of up to 64 kB. This one is not applied.'];
      return;
    }
    this.#agreed = glsl;
    this.#set({ glsl });
  }

  #markProblem(): void {
    const [, number, cause] = AT_LINE.exec(this.problem) ?? [];
    // The first of `lines` is the editor's overlay, so they count from 1.
    for (const [index, line] of [...this.#code.lines].entries()) {
      if (index === Number(number)) line.dataset.problem = cause;
      else delete line.dataset.problem;
    }
    this.#code.textarea.ariaInvalid = String(!!this.problem);
  }

  override render(): TemplateResult {
    const { padding } = this.editor.look.shader;
    return html`<small>
        Edit it, and it joins the effects as <code>${SHADER_NAME}</code>, with a control for each
        uniform. Shaders from Shadertoy, Godot, PixiJS and other engines run too.
      </small>
      ${this.#code.container}
      <p class="problem" role="status" aria-label="Shader problems">${this.problem}</p>
      ${slider('Padding', PADDINGS, padding, (padding) => this.#set({ padding }))}`;
  }
}

customElements.define('playground-shader', ShaderPanel);
