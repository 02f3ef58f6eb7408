import type { ArgTypes, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Parameter } from '../../chain/effect.js';
import { findDefinition, type Definition } from '../../chain/registry.js';
import { useKeptTexts } from './kept-texts.js';
import { lettering, sprite } from './elements.js';
import { spriteMarkup } from './markup.js';
import { listing, page } from './page.js';
import { changed, rangeOf, settingOf, textOf } from './parameters.js';
import { type Attributes, effectAttributes, fitsPicture, PICTURES, sampleOf } from './samples.js';
import { wholePage } from './whole-page.js';

function control(parameter: Parameter): ArgTypes[string] {
  const range = rangeOf(parameter);
  if (range) return { control: { type: 'range', ...range } };
  if (parameter.options) return { control: 'select', options: parameter.options };
  return {
    control: parameter.type === 'color' || parameter.type === 'boolean' ? parameter.type : 'text',
  };
}

/** Shows the error of the sprites beside it, once they have drawn what is set now. */
function problem(): TemplateResult {
  async function report(element?: Element): Promise<void> {
    // The template is not yet on the page, nor its later parts set.
    await Promise.resolve();
    const sprites = [...(element?.parentElement?.querySelectorAll('fx-sprite') ?? [])];
    await Promise.all(sprites.map((picture) => picture.rendered()));
    if (element) element.textContent = sprites.find(({ error }) => error)?.error!.message ?? '';
  }
  return html`<p class="problem" role="alert" ${ref(report)}></p>`;
}

/** The call with every parameter, as it must be written: by place, or else by name. */
function signatureOf({ name, parameters }: Definition): string {
  const placed = parameters.filter(({ named }) => !named).map((parameter) => parameter.name);
  const named = parameters.filter(({ named }) => named).map((parameter) => `${parameter.name}: …`);
  return `${name}(${[...placed, ...named].join(', ')})`;
}

function table(definition: Definition): TemplateResult {
  const { name, parameters } = definition;
  const rows = parameters.map((parameter) => {
    const range = rangeOf(parameter);
    return html`<tr>
      <td><code>${name}-${parameter.name}</code></td>
      <td>${parameter.type}</td>
      <td>${textOf(parameter, settingOf(parameter)) || 'unset'}</td>
      <td>
        ${range ? `${textOf(parameter, range.min)} to ${textOf(parameter, range.max)}` : parameter.options?.join(', ')}
      </td>
    </tr>`;
  });
  return html`<table tabindex="0">
      <thead>
        <tr>
          <th>Attribute</th>
          <th>Type</th>
          <th>Default</th>
          <th>Values</th>
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
    <p class="note">
      Each is also an argument, <code>${signatureOf(definition)}</code>, and a CSS property such as
      <code>--fx-${name}-amount</code>.
    </p>`;
}

/** An effect's page. Its controls, table and markup all come from its parameters. */
export function effectStory(name: string): StoryObj {
  const effect = findDefinition(name)!;
  const { picture, values, reach } = sampleOf(name);
  const byName = <T>(make: (parameter: Parameter) => T): Record<string, T> =>
    Object.fromEntries(effect.parameters.map((parameter) => [parameter.name, make(parameter)]));
  const args = byName((parameter) => settingOf(parameter, values[parameter.name]));
  return {
    args,
    argTypes: byName(control),
    render(settings) {
      useKeptTexts(name, args);
      const chosen = Object.entries(changed(effect, settings));
      const appliedTo = (src?: string): Attributes =>
        effectAttributes(
          name,
          Object.fromEntries(chosen.filter(([, value]) => fitsPicture(value, src))),
        );
      const samples = [
        ...Object.entries(PICTURES).map(([kind, source]) =>
          sprite({
            ...source,
            width: kind === 'photo' ? 384 : undefined,
            ...appliedTo(source.src),
          }),
        ),
        lettering('Victory!', appliedTo()),
      ];
      const shown = PICTURES[picture];
      return page(
        name,
        effect.description,
        html` <div class="stage pictures">
            ${samples.map((sample) => html`<div class="frame ${reach}">${sample}</div>`)}
          </div>
          ${problem()} ${listing(wholePage(spriteMarkup({ ...shown, ...appliedTo(shown.src) })))}
          ${table(effect)}`,
      );
    },
  };
}
