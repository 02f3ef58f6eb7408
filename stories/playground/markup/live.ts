// Markup as real elements, on the files that the playground holds.
import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { FxSprite } from '../../../entries/index.js';
import { setAttributes } from '../../support/markup.js';
import type { Art } from '../files/art.js';
import { urlOf } from '../files/urls.js';
import { type Look, type Shader, SHADER_NAME } from '../model/look.js';
import { type Markup, markupOf, styleText, type Tag } from './markup.js';

export function liveMarkup(look: Look, { picture, firstImage, files }: Art): Markup {
  const shown = { ...picture, src: firstImage ?? picture.src };
  return markupOf({ ...look, picture: shown }, (name) => urlOf(name, files));
}

/** Changes only what differs, so that the element goes on playing. */
export function applyTag(element: Element, { attributes, style, text = '' }: Tag, art?: Art): void {
  setAttributes(element, { ...attributes, style: style && styleText(style) });
  if (element.textContent !== text) element.textContent = text;
  const sprite = element as FxSprite;
  const sheetFiles = art?.sheetFiles ?? null;
  if (element.localName === 'fx-sprite' && sprite.sheetFiles !== sheetFiles) {
    sprite.sheetFiles = sheetFiles;
  }
}

export function liveElement(tag: Tag, art?: Art): TemplateResult {
  const apply = ref((element) => element && applyTag(element, tag, art));
  return tag.name === 'fx-text'
    ? html`<fx-text ${apply}></fx-text>`
    : html`<fx-sprite ${apply}></fx-sprite>`;
}

export function shaderElement({ glsl, padding }: Shader): HTMLElement {
  const element = document.createElement('fx-shader');
  setAttributes(element, { name: SHADER_NAME, padding });
  const script = document.createElement('script');
  script.type = 'x-shader/x-fragment';
  // Lines count from the one after the script's tag.
  script.textContent = `\n${glsl}`;
  element.append(script);
  return element;
}
