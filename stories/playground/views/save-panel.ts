import { html, nothing, type TemplateResult } from 'lit';
import type { Job } from '../export/capture.js';
import { download } from '../export/download.js';
import { exportGif, exportPng, exportSpriteSheet, type Order } from '../export/exports.js';
import { loopLength } from '../files/frames.js';
import { activeSteps } from '../markup/chain.js';
import { hasProgress } from '../model/effects.js';
import { checkbox, labelled, select } from './controls.js';
import { inUsersTerms } from './messages.js';
import type { Stage } from './stage.js';
import { View } from './view.js';

const SIZES = ['0.125', '0.25', '0.5', '1', '2', '4', '8'].map(
  (size) => [size, `${size}×`] as const,
);
const SECONDS = ['0.5', '1', '2', '3', '5', '10'].map((length) => [length, `${length} s`] as const);
const RATES = ['10', '20', '25', '50'].map((rate) => [rate, `${rate} fps`] as const);
/** One round of `shine`. */
const DEFAULT_LENGTH = 2500;
const MAX_FRAMES = 500;

type Export = (order: Order, job: Job) => Promise<File[]>;

interface Running {
  done: number;
  total: number;
  controller: AbortController;
}

/** Saves what the stage shows, as a still or as a film. */
class SavePanel extends View {
  #settings = { size: '1', seconds: '', rate: '20', runsProgress: true };
  #running?: Running;
  #outcome = { text: '', failed: false };
  /** A browser may let only the first of two downloads through, so each has a button too. */
  #saved: File[] = [];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cancel();
  }

  /** Unless one is chosen, that of the art's animation, so that the film loops. */
  get #naturalLength(): number {
    const { look, art } = this.editor;
    const { sheet, picture } = art!;
    return (look.subject === 'picture' && sheet && loopLength(sheet, picture)) || DEFAULT_LENGTH;
  }

  get #hasProgress(): boolean {
    const { look, layer } = this.editor;
    const steps = activeSteps([...look.chains.effect, ...look.chains[layer]], look);
    return steps.some(({ name }) => hasProgress(name, look));
  }

  #order(): Order {
    const { look, art, layer } = this.editor;
    const { size, seconds, rate, runsProgress } = this.#settings;
    const length = Number(seconds) * 1000 || this.#naturalLength;
    const frameCount = Math.min(
      Math.max(2, Math.round((length * Number(rate)) / 1000)),
      MAX_FRAMES,
    );
    const { time } = this.parentElement!.querySelector<Stage>('playground-stage')!;
    return { look, art: art!, layer, size: Number(size), time, length, frameCount, runsProgress };
  }

  #cancel(): void {
    this.#running?.controller.abort();
  }

  async #save(write: Export): Promise<void> {
    if (this.#running) return;
    const order = this.#order();
    // Each frame of a film is drawn, and then encoded.
    const total = write === exportPng ? 1 : 2 * order.frameCount;
    const running = { done: 0, total, controller: new AbortController() };
    const { signal } = running.controller;
    const advance = (): void => {
      running.done++;
      this.requestUpdate();
    };
    const opener = document.activeElement as HTMLElement | null;
    this.#running = running;
    this.#saved = [];
    this.#outcome = { text: '', failed: false };
    this.requestUpdate();
    try {
      this.#saved = await write(order, { signal, advance });
      this.#saved.forEach(download);
      this.#outcome.text = 'Saved';
    } catch (error) {
      const cause = inUsersTerms(error as Error, order.art.files);
      this.#outcome = signal.aborted
        ? { text: 'Cancelled.', failed: false }
        : { text: `Not saved. ${cause}`, failed: true };
    }
    // The cancel button is about to go.
    if (this.querySelector('.progress :focus')) opener?.focus();
    this.#running = undefined;
    this.requestUpdate();
  }

  #select(
    label: string,
    setting: 'size' | 'seconds' | 'rate',
    options: Parameters<typeof select>[1],
  ): TemplateResult {
    const set = (value: string): void => {
      this.#settings[setting] = value;
      this.requestUpdate();
    };
    return labelled(label, select(label, options, this.#settings[setting], set));
  }

  #button(caption: string, write: Export): TemplateResult {
    return html`<button aria-disabled=${!!this.#running} @click=${() => this.#save(write)}>
      ${caption}
    </button>`;
  }

  #progress({ done, total }: Running): TemplateResult {
    return html`<div class="progress">
      <progress aria-label="Saving" max=${total} value=${done}></progress>
      <button @click=${this.#cancel}>Cancel</button>
    </div>`;
  }

  override render(): TemplateResult {
    const natural = `${Number((this.#naturalLength / 1000).toFixed(2))} s`;
    const setRunsProgress = (runs: boolean): void => {
      this.#settings.runsProgress = runs;
      this.requestUpdate();
    };
    const { text, failed } = this.#outcome;
    return html`<div class="section-head"><h2>Image</h2></div>
      <div class="options">
        ${this.#select('Size', 'size', SIZES)}
        ${this.#select('Length', 'seconds', [['', `Auto: ${natural}`], ...SECONDS])}
        ${this.#select('Frame rate', 'rate', RATES)}
        ${this.#hasProgress ? checkbox('Run progress from 0 to 1', this.#settings.runsProgress, setRunsProgress) : nothing}
      </div>
      <div class="line">
        ${this.#button('Save PNG', exportPng)} ${this.#button('Save GIF', exportGif)}
        ${this.#button('Save sheet', exportSpriteSheet)}
      </div>
      ${this.#running ? this.#progress(this.#running) : nothing}
      <div class=${failed ? 'problem' : 'line'} role="status" aria-label="Saving">
        ${text}${this.#saved.map(
          (file) =>
            html` <button class="file" @click=${() => download(file)}>${file.name}</button>`,
        )}
      </div>
      <small>
        1× is the art's own size. A GIF has no half-clear pixels: for a glow, choose the dark or the
        light backdrop, which goes into the GIF.
      </small>`;
  }
}

customElements.define('playground-save', SavePanel);
