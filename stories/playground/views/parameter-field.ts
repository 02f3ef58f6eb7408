// The control of one parameter. It holds text as a chain does, and nothing for the default.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Parameter } from '../../../chain/effect.js';
import { split } from '../../../chain/parse.js';
import { parseColor } from '../../../components/css/color.js';
import { rangeOf, settingOf, textOf } from '../../support/parameters.js';
import { baseName } from '../files/urls.js';
import { isPlain } from '../markup/chain.js';
import { LIMITS } from '../model/look.js';
import { fileButton, inputOf, select } from './controls.js';

export interface Field {
  parameter: Parameter;
  value: string;
  set(value: string): void;
  /** The files that an image parameter can name. */
  images: readonly string[];
  addImage(file: File): void;
}

const UNIT = /[a-z]+$/;

/** A shader's uniform has no range, so it gets one around its default. */
function sliderRange(parameter: Parameter): ReturnType<typeof rangeOf> {
  if (parameter.type !== 'number' || parameter.max !== undefined) return rangeOf(parameter);
  const reach = Number(parameter.default) * 4 || 1;
  return rangeOf({ ...parameter, min: Math.min(0, reach), max: Math.max(0, reach) });
}

function numberControls(
  { parameter, value, set }: Field,
  { min, max, step }: NonNullable<ReturnType<typeof rangeOf>>,
): TemplateResult {
  const number = value.replace(UNIT, '');
  const standard = String(settingOf(parameter));
  function onInput(event: Event): void {
    const typed = inputOf(event).value;
    set(typed && textOf(parameter, typed));
  }
  return html`<input
      type="range"
      aria-label=${parameter.name}
      min=${min}
      max=${max}
      step=${step}
      .value=${live(number || standard)}
      @input=${onInput}
    /><input
      type="number"
      step="any"
      aria-label="${parameter.name}, as a number"
      placeholder=${standard}
      .value=${live(number)}
      @input=${onInput}
    />`;
}

function toHex(channels: readonly number[]): string {
  const bytes = channels.map((channel) => Math.round(channel * 255).toString(16));
  return bytes.map((byte) => byte.padStart(2, '0')).join('');
}

/** One for each colour in the value. A picker has no alpha, so the colour keeps its own. */
function colorPickers({ parameter, value, set }: Field): unknown[] {
  const words = split(value || `${parameter.default}`, /[\s,]/);
  const colors = parameter.type === 'color' ? [words.join(' ')] : words;
  return colors.map((text, index) => {
    const [red = 0, green = 0, blue = 0, alpha = 1] = parseColor(text) ?? [];
    const opacity = alpha > 0 && alpha < 1 ? toHex([alpha]) : '';
    return html`<input
      type="color"
      aria-label="Pick ${parameter.name}${colors.length > 1 ? ` ${index + 1}` : ''}"
      .value=${live(`#${toHex([red, green, blue])}`)}
      @input=${(event: Event) => set(colors.with(index, inputOf(event).value + opacity).join(' '))}
    />`;
  });
}

function holdsColors({ parameter, value }: Field): boolean {
  if (parameter.type !== 'vector') return parameter.type === 'color' || !!parameter.colors;
  return !!parameter.colors && !!parseColor(value || `${parameter.default}`);
}

function textControls(field: Field): TemplateResult {
  const { parameter, value, set } = field;
  return html`<span class="wide">
    <input
      type="text"
      spellcheck="false"
      autocapitalize="off"
      maxlength=${LIMITS.characters}
      aria-label=${parameter.name}
      aria-invalid=${!isPlain(value)}
      placeholder=${parameter.default}
      .value=${live(value)}
      @input=${(event: Event) => set(inputOf(event).value)}
    />
    ${holdsColors(field) ? colorPickers(field) : ''}
    ${isPlain(value) ? '' : html`<small class="problem">Not applied. Write colours or numbers, and close each bracket.</small>`}
  </span>`;
}

function imageControls({ parameter, value, set, images, addImage }: Field): TemplateResult {
  const options: [string, string][] = images.map((name) => [name, baseName(name)]);
  if (value && !images.includes(value)) options.push([value, `${value} (missing)`]);
  return html`<span class="wide">
    ${select(parameter.name, [['', 'none'], ...options], value, set)}
    ${fileButton('Add an image', { accept: 'image/*' }, ([file]) => addImage(file))}
  </span>`;
}

function controls(field: Field): TemplateResult {
  const { parameter, value, set } = field;
  const range = sliderRange(parameter);
  if (range) return numberControls(field, range);
  if (parameter.type === 'image') return imageControls(field);

  const words = parameter.type === 'boolean' ? ['false', 'true'] : parameter.options;
  if (!words) return textControls(field);
  const standard = `${parameter.default}`;
  const options = words.map((word) => [word === standard ? '' : word, word] as const);
  return html`<span class="wide">${select(parameter.name, options, value, set)}</span>`;
}

export function parameterField(field: Field): TemplateResult {
  return html`<div class="field">
    <span aria-hidden="true">${field.parameter.name}</span>${controls(field)}
  </div>`;
}
