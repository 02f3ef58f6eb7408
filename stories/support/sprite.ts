import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { setAttributes } from './markup.js';
import type { Attributes } from './samples.js';

/** An `<fx-sprite>` whose attributes' names are not known ahead. */
export function sprite(attributes: Attributes): TemplateResult {
  return html`<fx-sprite
    ${ref((element) => element && setAttributes(element, attributes))}
  ></fx-sprite>`;
}
