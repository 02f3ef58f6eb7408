// Elements whose attributes' names are not known ahead.
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { setAttributes } from './markup.js';
import type { Attributes } from './samples.js';

const spread = (attributes: Attributes): unknown =>
  ref((element) => element && setAttributes(element, attributes));

export function sprite(attributes: Attributes): TemplateResult {
  return html`<fx-sprite ${spread(attributes)}></fx-sprite>`;
}

export function lettering(text: string, attributes: Attributes): TemplateResult {
  return html`<fx-text ${spread(attributes)}>${text}</fx-text>`;
}
