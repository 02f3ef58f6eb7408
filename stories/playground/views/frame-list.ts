import { html, nothing, type TemplateResult } from 'lit';
import { findFrame } from '../../../sources/frames.js';
import type { Sheet } from '../../../sources/sheet.js';
import { animationNames, frameName } from '../files/frames.js';
import { withAttributes } from '../model/edits.js';
import { inputOf } from './controls.js';
import { artThumbnail, tile, tileGroup } from './tiles.js';
import { View } from './view.js';

/** A sheet may have 100,000 frames. */
const PAGE = 30;

/** The animations and frames of the art, with pictures. */
class FrameList extends View {
  #query = '';
  #shown = PAGE;

  #search(event: Event): void {
    this.#query = inputOf(event).value;
    this.#shown = PAGE;
    this.requestUpdate();
  }

  #showMore(): void {
    this.#shown += 2 * PAGE;
    this.requestUpdate();
  }

  #tile(kind: 'frame' | 'animation', name: string, chosen: boolean): TemplateResult {
    const { editor } = this;
    const change = { frame: undefined, animation: undefined, [kind]: name };
    return tile({
      caption: name,
      chosen,
      picture: artThumbnail(editor.look, editor.art!, change),
      onPick: () => (chosen ? editor.replay() : editor.edit(withAttributes(editor.look, change))),
    });
  }

  #lists(sheet: Sheet): TemplateResult {
    const { animation, frame = '0' } = this.editor.art!.picture;
    const query = this.#query.trim().toLowerCase();
    const isFound = (name: string): boolean => name.toLowerCase().includes(query);
    const animations = [...new Set([...animationNames(sheet), 'all'])].filter(isFound);
    const indexes = [...sheet.frames.keys()].filter((i) => isFound(sheet.frames[i].name || `${i}`));
    const still = animation ? undefined : findFrame(sheet, frame);
    const hasMore = Math.max(animations.length, indexes.length) > this.#shown;

    return html`${tileGroup(
      'Animations',
      animations
        .slice(0, this.#shown)
        .map((name) => this.#tile('animation', name, name === animation)),
    )}
    ${tileGroup(
      'Frames',
      indexes
        .slice(0, this.#shown)
        .map((i) => this.#tile('frame', frameName(sheet, i), sheet.frames[i] === still)),
    )}
    ${hasMore ? html`<button @click=${this.#showMore}>Show more</button>` : nothing}`;
  }

  override render(): unknown {
    const { sheet } = this.editor.art!;
    if (!sheet || sheet.frames.length < 2) return nothing;
    return html`<input
        type="search"
        aria-label="Find a frame"
        placeholder="Find among ${sheet.frames.length} frames"
        ?hidden=${sheet.frames.length <= PAGE && !this.#query}
        .value=${this.#query}
        @input=${this.#search}
      />
      ${this.#lists(sheet)}`;
  }
}

customElements.define('playground-frames', FrameList);
