// The small controls that the views share.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LIMITS } from '../model/look.js';

type Setter<T> = (value: T) => void;

export const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

/** A row of which one is chosen. Being radio buttons, they take the arrow keys. */
export function choices<T extends string>(
  label: string,
  options: Readonly<Record<T, unknown>>,
  chosen: T,
  set: Setter<T>,
): TemplateResult {
  return html`<div class="choices" role="radiogroup" aria-label=${label}>
    ${(Object.keys(options) as T[]).map(
      (value) =>
        html`<label>
          <input
            type="radio"
            name=${label}
            .checked=${live(value === chosen)}
            @change=${() => set(value)}
          />${options[value]}
        </label>`,
    )}
  </div>`;
}

/** `options` are values with their captions. */
export function select(
  label: string,
  options: readonly (readonly [value: string, caption: string])[],
  chosen: string,
  set: Setter<string>,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => set(inputOf(event).value)}>
    ${options.map(
      ([value, caption]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${caption}</option>`,
    )}
  </select>`;
}

export function labelled(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="labelled"><span>${label}</span>${control}</label>`;
}

export function textField(
  label: string,
  value: string,
  set: Setter<string>,
  placeholder = '',
): TemplateResult {
  return labelled(
    label,
    html`<input
      type="text"
      maxlength=${LIMITS.characters}
      placeholder=${placeholder}
      .value=${live(value)}
      @input=${(event: Event) => set(inputOf(event).value)}
    />`,
  );
}

export function checkbox(label: string, checked: boolean, set: Setter<boolean>): TemplateResult {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(checked)}
      @change=${(event: Event) => set(inputOf(event).checked)}
    />${label}
  </label>`;
}

export function slider(
  label: string,
  { min, max, step = 1, unit }: { min: number; max: number; step?: number; unit: string },
  value: number,
  set: Setter<number>,
): TemplateResult {
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="range"
      min=${min}
      max=${max}
      step=${step}
      .value=${live(String(value))}
      @input=${(event: Event) => set(inputOf(event).valueAsNumber)}
    />
    <span aria-hidden="true">${value} ${unit}</span>
  </label>`;
}

/** A button that opens the file picker. Its input stays focusable. */
export function fileButton(
  caption: string,
  { multiple = false, accept = '' },
  take: Setter<File[]>,
): TemplateResult {
  function onChange(event: Event): void {
    const input = inputOf(event);
    if (input.files?.length) take([...input.files]);
    // So that the same file can be picked again.
    input.value = '';
  }
  return html`<label class="file-button">
    <input type="file" ?multiple=${multiple} accept=${accept} @change=${onChange} />${caption}
  </label>`;
}

/** A button that shows a sign. When it is of no use it stays focusable, so the focus is not lost. */
export function signButton(
  sign: string,
  label: string,
  action: () => void,
  enabled = true,
): TemplateResult {
  return html`<button
    class="sign"
    aria-label=${label}
    title=${label}
    aria-disabled=${!enabled}
    @click=${() => enabled && action()}
  >
    ${sign}
  </button>`;
}
