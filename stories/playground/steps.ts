import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Parameter } from '../../chain/effect.js';
import { findDefinition } from '../../chain/registry.js';
import { changed, rangeOf, settingOf, textOf, type Setting } from '../support/parameters.js';
import { sampleOf } from '../support/samples.js';

/** One effect of the stack, with the settings that have been given to it. */
export interface Step {
  name: string;
  settings: Record<string, Setting>;
}

const parametersOf = (name: string): readonly Parameter[] => findDefinition(name)?.parameters ?? [];

export function newStep(name: string, values = sampleOf(name).values): Step {
  const given = parametersOf(name).filter((parameter) => parameter.name in values);
  return {
    name,
    settings: Object.fromEntries(
      given.map((parameter) => [parameter.name, settingOf(parameter, values[parameter.name])]),
    ),
  };
}

/** The stack as the text of `effect`. Arguments, unlike attributes, let one effect appear twice. */
export function chainOf(steps: readonly Step[]): string {
  return steps
    .map(({ name, settings }) => {
      const definition = findDefinition(name);
      const texts = definition ? changed(definition, settings) : {};
      const args = parametersOf(name)
        .filter((parameter) => parameter.name in texts)
        .map(
          ({ name: key, type }) =>
            `${key}: ${type === 'image' && !/^url\(/i.test(texts[key]) ? `url(${texts[key]})` : texts[key]}`,
        );
      return args.length ? `${name}(${args.join(', ')})` : name;
    })
    .join(' ');
}

/** A colour as `<input type="color">` takes it. */
function hex(color: string): string {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return `#${Array.from(context.getImageData(0, 0, 1, 1).data.slice(0, 3), (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

function field(
  parameter: Parameter,
  value: Setting,
  set: (value: Setting) => void,
): TemplateResult {
  const input = (event: Event): HTMLInputElement => event.target as HTMLInputElement;
  const setText = (event: Event): void => set(input(event).value);
  const range = rangeOf(parameter);
  if (range) {
    return html`<input
        type="range"
        min=${range.min}
        max=${range.max}
        step=${range.step}
        .value=${String(value)}
        @input=${(event: Event) => set(input(event).valueAsNumber)}
      /><span aria-hidden="true">${textOf(parameter, value)}</span>`;
  }
  if (parameter.options) {
    return html`<select @change=${setText}>
      ${parameter.options.map((word) => html`<option .selected=${word === value}>${word}</option>`)}
    </select>`;
  }
  if (parameter.type === 'boolean')
    return html`<input
      type="checkbox"
      .checked=${!!value}
      @change=${(event: Event) => set(input(event).checked)}
    />`;
  const picker = html`<input
    type="color"
    aria-label="Pick ${parameter.name}"
    .value=${hex(String(value))}
    @input=${setText}
  />`;
  return html`<input
      .value=${live(String(value))}
      @input=${setText}
    />${parameter.type === 'color' ? picker : ''}`;
}

/** A control for each of a step's parameters. */
export function stepControls({ name, settings }: Step, onChange: () => void): TemplateResult[] {
  return parametersOf(name).map(
    (parameter) =>
      html`<label class="field"
        ><span>${parameter.name}</span>${field(
          parameter,
          settings[parameter.name] ?? settingOf(parameter),
          (value) => {
            settings[parameter.name] = value;
            onChange();
          },
        )}</label
      >`,
  );
}
