import type { ArgTypes, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import type { Parameter } from '../../chain/effect.js';
import { findDefinition, type Definition } from '../../chain/registry.js';
import { spriteMarkup } from './markup.js';
import { listing, page } from './page.js';
import { changed, rangeOf, settingOf, textOf } from './parameters.js';
import { effectAttributes, PICTURES, sampleOf } from './samples.js';
import { sprite } from './sprite.js';

function control(parameter: Parameter): ArgTypes[string] {
  const range = rangeOf(parameter);
  if (range) return { control: { type: 'range', ...range } };
  if (parameter.options) return { control: 'select', options: parameter.options };
  return {
    control: parameter.type === 'color' || parameter.type === 'boolean' ? parameter.type : 'text',
  };
}

function table({ name, parameters }: Definition): TemplateResult {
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
  return html`<table>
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
      Each is also an argument, in this order, and a CSS property such as
      <code>--fx-${name}-amount</code>.
    </p>`;
}

/** An effect's page. Its controls, table and markup all come from its parameters. */
export function effectStory(name: string): StoryObj {
  const effect = findDefinition(name)!;
  const { picture, values } = sampleOf(name);
  const byName = <T>(make: (parameter: Parameter) => T): Record<string, T> =>
    Object.fromEntries(effect.parameters.map((parameter) => [parameter.name, make(parameter)]));
  return {
    name,
    args: byName((parameter) => settingOf(parameter, values[parameter.name])),
    argTypes: byName(control),
    render(settings) {
      const applied = effectAttributes(name, changed(effect, settings));
      return page(
        name,
        effect.description,
        html` <div class="stage pictures">
            ${Object.entries(PICTURES).map(([kind, source]) => sprite({ ...source, width: kind === 'photo' ? 384 : undefined, ...applied }))}
          </div>
          ${listing(spriteMarkup({ ...PICTURES[picture], ...applied }))} ${table(effect)}`,
      );
    },
  };
}
