import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isImage } from '../files/images.js';
import { moved, suits, withChain, withValue } from '../model/edits.js';
import { findEffect } from '../model/effects.js';
import { byLayer, LIMITS, type Look, type Step, valueIn } from '../model/look.js';
import { SAMPLE_MAPS } from '../model/samples.js';
import { choices, inputOf, signButton, slider } from './controls.js';
import './effect-picker.js';
import { parameterField } from './parameter-field.js';
import { View } from './view.js';

export const LAYER_NAMES = {
  effect: 'Always',
  hover: 'Hover',
  focus: 'Focus',
  active: 'Press',
  checked: 'Checked',
  disabled: 'Disabled',
};

const GLIDES = { min: 0, max: 1000, step: 10, unit: 'ms' };

/** Edits one chain. One of its steps at a time shows its parameters. */
export class EffectsPanel extends View {
  #expanded = 0;

  get #steps(): readonly Step[] {
    return this.editor.look.chains[this.editor.layer];
  }

  #withSteps(steps: readonly Step[]): Look {
    return withChain(this.editor.look, this.editor.layer, steps);
  }

  #expand(index: number): void {
    this.#expanded = index;
    this.requestUpdate();
  }

  /** The rows stay where they are, so the focus has to follow a step that does not. */
  async #focus(selector: string, index: number): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    const row = this.querySelectorAll('.step')[index];
    (row?.querySelector<HTMLElement>(selector) ?? this.querySelector('.add button'))!.focus();
  }

  #move(from: number, to: number): void {
    this.editor.edit(this.#withSteps(moved(this.#steps, from, to)));
    this.#expanded = moved([...this.#steps.keys()], from, to).indexOf(this.#expanded);
    void this.#focus(`.sign:nth-of-type(${to < from ? 2 : 3})`, to);
  }

  #remove(index: number): void {
    this.editor.edit(this.#withSteps(this.#steps.toSpliced(index, 1)));
    if (this.#expanded > index) this.#expanded--;
    void this.#focus('.name', index);
  }

  /** The last step is the one that has just been picked. */
  showLastStep(): void {
    this.#expanded = this.#steps.length - 1;
    void this.#focus('.name', this.#expanded);
  }

  #parameters(step: Step, index: number): TemplateResult {
    const { editor } = this;
    const effect = findEffect(step.name, editor.look);
    const images = [
      ...editor.work.files.filter(isImage).map(({ name }) => name),
      ...SAMPLE_MAPS.filter((name) => suits(name, editor.look)),
    ];
    const fields = effect?.parameters.map((parameter) => {
      const { name } = parameter;
      const assign = (value: string): Look =>
        this.#withSteps(this.#steps.with(index, withValue(this.#steps[index], name, value)));
      return parameterField({
        parameter,
        value: valueIn(step, name) ?? '',
        set: (value) => editor.edit(assign(value), `value ${index} ${name}`),
        images,
        addImage: (file) => editor.addMap(file, assign),
      });
    });
    return html`<small>${effect?.description}</small> ${fields}`;
  }

  #row(step: Step, index: number): TemplateResult {
    const { name, values } = step;
    const isExpanded = index === this.#expanded;
    const isLast = index === this.#steps.length - 1;
    const toggle = (event: Event): void => {
      const changed = inputOf(event).checked ? { name, values } : { name, values, off: true };
      this.editor.edit(this.#withSteps(this.#steps.with(index, changed)));
    };
    return html`<div class="step" role="group" aria-label=${name}>
      <div class="step-head">
        <input
          type="checkbox"
          aria-label="Apply ${name}"
          .checked=${live(!step.off)}
          @change=${toggle}
        />
        <button
          class="name"
          aria-expanded=${isExpanded}
          @click=${() => this.#expand(isExpanded ? -1 : index)}
        >
          ${name}
        </button>
        ${signButton('↑', `Move ${name} up`, () => this.#move(index, index - 1), index > 0)}
        ${signButton('↓', `Move ${name} down`, () => this.#move(index, index + 1), !isLast)}
        ${signButton('×', `Remove ${name}`, () => this.#remove(index))}
      </div>
      ${isExpanded ? this.#parameters(step, index) : nothing}
    </div>`;
  }

  override render(): TemplateResult {
    const { editor } = this;
    const { look, layer } = editor;
    const captions = byLayer((each) => {
      const mark = look.chains[each].length && each !== 'effect';
      return html`<span class=${mark ? 'marked' : ''}>${LAYER_NAMES[each]}</span>`;
    });
    const setGlide = (glide: number): void => editor.edit({ ...editor.look, glide }, 'glide');
    return html`${choices('State', captions, layer, (chosen) => (editor.layer = chosen))}
      <small>
        ${layer === 'effect' ? 'Effects apply from first to last.' : 'These come on top in this state. Go back to Always to try it.'}
      </small>
      ${this.#steps.map((step, index) => this.#row(step, index))}
      <playground-picker
        class="add"
        ?hidden=${this.#steps.length >= LIMITS.steps}
        .editor=${editor}
      ></playground-picker>
      ${layer === 'effect' ? nothing : slider('Glide', GLIDES, look.glide, setGlide)}`;
  }
}

customElements.define('playground-effects', EffectsPanel);
