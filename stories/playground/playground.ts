import { html, LitElement, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { listEffects, type FxSprite } from '../../entries/index.js';
import { spriteMarkup } from '../support/markup.js';
import { listing } from '../support/page.js';
import { PICTURES, type Attributes } from '../support/samples.js';
import { sprite } from '../support/sprite.js';
import { save, withFiles, type Subject } from './files.js';
import './playground.css';
import { FIRST_SHADER, SHADER_NAME, shaderElement, shaderMarkup } from './shader.js';
import { chainOf, newStep, stepControls, type Step } from './steps.js';

const SUBJECTS: Record<string, Attributes> = {
  ...PICTURES,
  animation: {
    sheet: 'art/knight-sheet.json',
    animation: 'walk',
    alt: 'A walking knight',
    pixelated: true,
    scale: 6,
  },
  atlas: { sheet: 'art/items.json', frame: 'ember-sword', alt: 'An item', scale: 2 },
};

const OPTIONS = ['frame', 'animation', 'columns', 'rows', 'scale'];

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** Stacks effects on any picture, and gives the result as HTML or as a PNG. */
class EffectPlayground extends LitElement {
  #subject: Subject = { live: { ...PICTURES.character }, written: { ...PICTURES.character } };
  readonly #steps = [newStep('outline', { width: '4' }), newStep('shine')];
  #glsl = FIRST_SHADER;
  #drawn = false;
  #problem = '';
  #shaderProblem = '';

  override createRenderRoot(): HTMLElement {
    return this;
  }

  get #sprite(): FxSprite {
    return this.querySelector('fx-sprite')!;
  }

  override updated(): void {
    void this.#sprite.rendered().then(() => {
      const problem = this.#sprite.error?.message ?? '';
      const drawn = this.#sprite.matches(':state(ready)') || !problem;
      if (problem !== this.#problem || drawn !== this.#drawn)
        this.#change(() => ([this.#problem, this.#drawn] = [problem, drawn]));
    });
  }

  #change(edit: () => unknown): void {
    edit();
    this.requestUpdate();
  }

  #open(files?: FileList | null): void {
    if (files?.length) this.#change(() => (this.#subject = withFiles(this.#subject, [...files])));
  }

  #setOption(name: string, value: string | boolean): void {
    this.#change(
      () => (this.#subject.live[name] = this.#subject.written[name] = value || undefined),
    );
  }

  #editShader(glsl: string): void {
    this.#glsl = glsl;
    if (!this.#steps.some(({ name }) => name === SHADER_NAME))
      this.#steps.push(newStep(SHADER_NAME));
    this.requestUpdate();
  }

  async #move(step: Step, by: number, button: HTMLElement): Promise<void> {
    const index = this.#steps.indexOf(step);
    if (!this.#steps[index + by]) return;
    this.#change(() => this.#steps.splice(index + by, 0, ...this.#steps.splice(index, 1)));
    // Moving an element takes the focus off it.
    await this.updateComplete;
    button.focus();
  }

  #picture(): TemplateResult {
    const { live: attributes } = this.#subject;
    const pick = (name: string): void =>
      this.#change(
        () => (this.#subject = { live: { ...SUBJECTS[name] }, written: { ...SUBJECTS[name] } }),
      );
    return html`<section aria-labelledby="picture-title">
      <h2 id="picture-title">Picture</h2>
      <div class="line">
        ${Object.keys(SUBJECTS).map((name) => html`<button @click=${() => pick(name)}>${name}</button>`)}
      </div>
      <input
        type="file"
        multiple
        aria-label="Image and sheet files"
        @change=${(event: Event) => this.#open(inputOf(event).files)}
      />
      <div class="options">
        ${OPTIONS.map(
          (name) =>
            html`<label
              >${name}
              <input
                .value=${live(String(attributes[name] ?? ''))}
                @input=${(event: Event) => this.#setOption(name, inputOf(event).value)}
            /></label>`,
        )}
        <label
          >pixelated
          <input
            type="checkbox"
            .checked=${live(!!attributes.pixelated)}
            @change=${(event: Event) => this.#setOption('pixelated', inputOf(event).checked)}
        /></label>
      </div>
    </section>`;
  }

  #stack(): TemplateResult {
    const add = (): void =>
      this.#change(() =>
        this.#steps.push(newStep(this.querySelector<HTMLSelectElement>('.add select')!.value)),
      );
    const mover = (step: Step, by: number): TemplateResult =>
      html`<button
        aria-label="Move ${step.name} ${by < 0 ? 'up' : 'down'}"
        @click=${(event: Event) => this.#move(step, by, inputOf(event))}
      >
        ${by < 0 ? '↑' : '↓'}
      </button>`;
    return html`<section aria-labelledby="stack-title">
      <h2 id="stack-title">Effects, first to last</h2>
      <div class="line add">
        <select aria-label="Effect to add">
          ${repeat(
            listEffects()
              .map(({ name }) => name)
              .sort(),
            String,
            (name) => html`<option>${name}</option>`,
          )}
        </select>
        <button @click=${add}>Add</button>
      </div>
      ${repeat(
        this.#steps,
        (step) => step,
        (step, index) =>
          html`<div class="step" role="group" aria-label=${step.name}>
            <div class="line">
              <code>${step.name}</code> ${mover(step, -1)} ${mover(step, 1)}
              <button
                aria-label="Remove ${step.name}"
                @click=${() => this.#change(() => this.#steps.splice(index, 1))}
              >
                ×
              </button>
            </div>
            ${stepControls(step, () => this.requestUpdate())}
          </div>`,
      )}
    </section>`;
  }

  #editor(): TemplateResult {
    const report = ({ type, detail }: CustomEvent<Error>): void =>
      this.#change(() => (this.#shaderProblem = type === 'fx-error' ? detail.message : ''));
    return html`<section aria-labelledby="shader-title" @fx-load=${report} @fx-error=${report}>
      <h2 id="shader-title">Your shader</h2>
      <textarea
        aria-labelledby="shader-title"
        rows="9"
        spellcheck="false"
        .value=${FIRST_SHADER}
        @input=${(event: Event) => this.#editShader(inputOf(event).value)}
      ></textarea>
      <pre class="problem" role="status" aria-label="Shader errors">${this.#shaderProblem}</pre>
      <small
        >Edit it, and it joins the stack as <code>${SHADER_NAME}</code>. Its uniforms get
        controls.</small
      >
      ${guard([this.#glsl], () => shaderElement(this.#glsl))}
    </section>`;
  }

  override render(): TemplateResult {
    const effect = chainOf(this.#steps) || undefined;
    const shader = this.#steps.some(({ name }) => name === SHADER_NAME)
      ? shaderMarkup(this.#glsl)
      : '';
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') this.#open(event.dataTransfer.files);
    };
    const savePng = (): Promise<void> =>
      this.#sprite.toBlob().then((blob) => save(blob, 'sprite.png'));
    return html`<div class="playground" @dragover=${drop} @drop=${drop}>
      <div>
        <div class="stage view">
          ${sprite({ ...this.#subject.live, effect })}
          <button ?disabled=${!this.#drawn} @click=${savePng}>Save PNG</button>
        </div>
        <pre class="problem" role="status" aria-label="Picture errors">
${this.#problem === this.#shaderProblem ? '' : this.#problem}</pre>
        ${listing(shader + spriteMarkup({ ...this.#subject.written, effect }))} ${this.#editor()}
      </div>
      <div>${this.#picture()}${this.#stack()}</div>
    </div>`;
  }
}

customElements.define('effect-playground', EffectPlayground);
