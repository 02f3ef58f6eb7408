import { html, nothing, type TemplateResult } from 'lit';
import type { Art } from '../files/art.js';
import { liveElement, liveMarkup } from '../markup/live.js';
import { type Tag, withAttributes } from '../markup/markup.js';
import type { Look, Picture } from '../model/look.js';

/** A moment at which every moving effect shows. */
const RESTING_TIME = '600';

export interface Tile {
  caption: string;
  hint?: string;
  /** Absent for a tile that is an action, and not one of a set. */
  chosen?: boolean;
  picture: unknown;
  onPick(): void;
}

/** A small, resting copy of an element. In a tile, it moves under the pointer and the focus. */
export function thumbnail(tag: Tag, art?: Art): TemplateResult {
  const attributes = { alt: '', paused: true, time: RESTING_TIME } as const;
  const looping = tag.attributes.animation ? withAttributes(tag, { repeat: 'infinite' }) : tag;
  return liveElement(withAttributes(looping, attributes), art);
}

/** The art with other attributes, such as another frame. */
export function artThumbnail(look: Look, art: Art, change: Picture): TemplateResult {
  const changed = { ...art, picture: { ...art.picture, ...change } };
  return thumbnail(liveMarkup({ ...look, subject: 'picture' }, changed).element, art);
}

function setMoving({ currentTarget, type }: Event): void {
  const element = (currentTarget as Element).querySelector('fx-sprite, fx-text');
  element?.toggleAttribute('paused', type === 'pointerleave' || type === 'blur');
}

export function tile({ caption, hint, chosen, picture, onPick }: Tile): TemplateResult {
  return html`<button
    class="tile"
    title=${hint ?? caption}
    aria-pressed=${chosen ?? nothing}
    @click=${onPick}
    @pointerenter=${setMoving}
    @pointerleave=${setMoving}
    @focus=${setMoving}
    @blur=${setMoving}
  >
    <span class="thumbnail" aria-hidden="true">${picture}</span>
    <span class="caption">${caption}</span>
  </button>`;
}

/** Nothing where there are no tiles. */
export function tileGroup(heading: string, tiles: readonly unknown[]): TemplateResult {
  if (!tiles.length) return html``;
  return html`<h3>${heading}</h3>
    <div class="tiles" role="group" aria-label=${heading}>${tiles}</div>`;
}
