import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { FxSprite } from '../../../entries/index.js';
import { BACKDROP_COLORS } from '../export/exports.js';
import { scaleOf } from '../files/frames.js';
import { omissions } from '../files/remarks.js';
import { liveElement, liveMarkup } from '../markup/live.js';
import { BARE_BUTTON, controlOf, posed, withAttributes, withChains } from '../markup/markup.js';
import { shownFile } from '../model/look.js';
import { choices } from './controls.js';
import { LAYER_NAMES } from './effects-panel.js';
import { inUsersTerms } from './messages.js';
import { View } from './view.js';

/** How much of the stage the element may fill. The rest is for its overhang. */
const FILL = 0.7;
const MAX_ZOOM = 1.5;
const MAX_PIXEL_SIZE = 12;
/** Zooming changes a size by its rounding, which must not change the zoom again. */
const ZOOM_TOLERANCE = 0.05;

const BACKDROP_NAMES = { checks: 'Checks', dark: 'Dark', light: 'Light' };

/** Shows the look. The element is the one of the markup, and only CSS `zoom` fits it in. */
export class Stage extends View {
  #zoom = 1;
  #fits = true;
  #playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  #problem = '';
  /** The key of an animation that has been seen to end, as one with a repeat count does. */
  #endedKey?: string;
  #frame = 0;
  /** A frame later, as a change of size from within the observer is an error. */
  readonly #resizes = new ResizeObserver(() => {
    this.#frame = requestAnimationFrame(() => this.#fit());
  });

  /** The moment that shows, in milliseconds. */
  get time(): number {
    return this.#element.currentTime;
  }

  get #animationKey(): string {
    const { picture } = this.editor.art!;
    return picture.animation ? `${shownFile(picture)}/${picture.animation}` : '';
  }

  get #element(): FxSprite {
    return this.querySelector('fx-sprite, fx-text')!;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  override updated(): void {
    this.#resizes.disconnect();
    this.#resizes.observe(this.#element);
    this.#resizes.observe(this);
    void this.#element.rendered().then(() => this.#showProblem());
  }

  #showProblem(): void {
    const [problem] = inUsersTerms(this.#element.error, this.editor.work.files).split('\n');
    if (problem === this.#problem) return;
    this.#problem = problem;
    this.requestUpdate();
  }

  #fittingZoom(): number {
    const { offsetWidth, offsetHeight } = this.#element;
    const view = this.querySelector<HTMLElement>('.view')!;
    if (!offsetWidth || !offsetHeight) return this.#zoom;
    const zoom = FILL * Math.min(view.offsetWidth / offsetWidth, view.offsetHeight / offsetHeight);
    // A pixel of pixel art takes a whole number of CSS pixels.
    const scale = scaleOf(this.editor.art!.picture);
    const pixelSize = this.#element.pixelated ? Math.floor(zoom * scale) : 0;
    return pixelSize ? Math.min(pixelSize, MAX_PIXEL_SIZE) / scale : Math.min(zoom, MAX_ZOOM);
  }

  #fit(): void {
    const zoom = this.#fits ? this.#fittingZoom() : 1;
    const tolerance = this.#fits ? ZOOM_TOLERANCE : 0;
    if (!zoom || Math.abs(zoom / this.#zoom - 1) <= tolerance) return;
    this.#zoom = zoom;
    this.requestUpdate();
  }

  #togglePlaying(): void {
    this.#playing = !this.#playing;
    this.requestUpdate();
  }

  #onAnimationEnd(): void {
    this.#endedKey = this.#animationKey;
    this.requestUpdate();
  }

  #replay(): void {
    this.#playing = true;
    this.editor.replay();
  }

  #toggleFit(): void {
    this.#fits = !this.#fits;
    this.requestUpdate();
  }

  /** While a state's chain is edited, the element is held in that state. */
  #subject(): TemplateResult {
    const { look, art, layer, replays } = this.editor;
    const markup = liveMarkup(look, art!);
    const tag = layer === 'effect' ? withChains(markup) : posed(markup, layer);
    const moving = withAttributes(tag, this.#playing ? { motion: 'always' } : { paused: true });
    // Each start of an animation gets a new clock, so that the time alone gives the frame.
    const element = keyed(`${replays} ${this.#animationKey}`, liveElement(moving, art));
    const control = layer === 'effect' && controlOf(markup);
    if (control === 'checkbox') return html`<label><input type="checkbox" /> ${element}</label>`;
    if (control) return html`<button style=${styleMap(BARE_BUTTON)}>${element}</button>`;
    return html`${element}`;
  }

  override render(): TemplateResult {
    const { editor } = this;
    const { look, art, layer } = editor;
    const notice = omissions(look, art!).join('\n');
    const hasEnded = look.subject === 'picture' && this.#endedKey === this.#animationKey;
    return html`<div
        class="view ${look.backdrop}"
        role="region"
        aria-label="Preview"
        tabindex=${this.#fits ? nothing : 0}
        style=${styleMap({ background: BACKDROP_COLORS[look.backdrop], overflow: this.#fits ? 'clip' : 'auto' })}
      >
        <div
          class="subject"
          style=${styleMap({ zoom: this.#zoom })}
          @fx-error=${this.#showProblem}
          @fx-animation-end=${this.#onAnimationEnd}
        >
          ${this.#subject()}
        </div>
      </div>
      ${layer === 'effect' ? nothing : html`<span class="badge">${LAYER_NAMES[layer]}</span>`}
      <div class="view-tools">
        ${choices('Backdrop', BACKDROP_NAMES, look.backdrop, (backdrop) => editor.edit({ ...look, backdrop }))}
        <button @click=${this.#toggleFit}>
          ${this.#fits ? `Fitted, ${Math.round(this.#zoom * 100)}%` : 'Actual size'}
        </button>
        <button ?hidden=${!hasEnded} @click=${this.#replay}>Replay</button>
        <button @click=${this.#togglePlaying}>${this.#playing ? 'Pause' : 'Play'}</button>
      </div>
      <p
        class="problem"
        role="status"
        aria-label="Picture problems"
        .textContent=${notice || this.#problem}
      ></p>`;
  }
}

customElements.define('playground-stage', Stage);
