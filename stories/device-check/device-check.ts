import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { listing, page } from '../support/page.js';
import { framesPerSecond, SCENES } from './benchmark.js';
import { effectChecks, type Result, run, wayChecks } from './checks.js';
import './device-check.css';
import { urlOf } from './pictures.js';
import { loadReferences } from './references.js';
import { summaryOf, TOLERANCE_TEXT, writeReport } from './report.js';

function figure(caption: string, picture: ImageData): TemplateResult {
  return html`<figure>
    <img src=${urlOf(picture)} alt="" />
    <figcaption>${caption}</figcaption>
  </figure>`;
}

function fault({ name, detail, pictures }: Result): TemplateResult {
  const figures = Object.entries(pictures ?? {}).map(([kind, picture]) => figure(kind, picture));
  return html`<section>
    <h2>${name}</h2>
    <p class="problem">${detail}</p>
    <div class="figures">${figures}</div>
  </section>`;
}

/** Runs the checks and the benchmark. Its attribute `references` is the URL of references.png. */
class DeviceCheck extends LitElement {
  #progress?: { done: number; total: number };
  #status = '';
  #results: Result[] = [];
  #report = '';

  override createRenderRoot(): HTMLElement {
    return this;
  }

  async #start(): Promise<void> {
    if (this.#progress) return;
    this.#progress = { done: 0, total: 1 };
    this.#results = [];
    this.#report = '';
    this.#status = 'Checking. Keep this page in view.';
    this.requestUpdate();
    try {
      await this.#check();
    } catch (error) {
      this.#status = `The check stopped: ${(error as Error).message}`;
    }
    this.#progress = undefined;
    this.requestUpdate();
  }

  async #check(): Promise<void> {
    const room = this.querySelector<HTMLElement>('.room')!;
    const references = await loadReferences(this.getAttribute('references')!);
    const checks = [...effectChecks(references), ...wayChecks(room)];
    const rates = new Map<string, number>();
    const tasks = [
      ...checks.map((check) => async () => this.#results.push(await run(check))),
      ...Object.entries(SCENES).map(
        ([name, scene]) =>
          async () =>
            rates.set(name, await framesPerSecond(scene, room)),
      ),
    ];
    for (const [done, task] of tasks.entries()) {
      if (!this.isConnected) return;
      this.#progress = { done, total: tasks.length };
      this.requestUpdate();
      await task();
    }
    this.#status = summaryOf(this.#results);
    this.#report = writeReport(this.#results, rates);
  }

  #outcome(): TemplateResult {
    const right = this.#results.filter(({ outcome }) => outcome === 'right');
    return html`${this.#results.filter(({ outcome }) => outcome === 'wrong').map(fault)}
      <h2>Report</h2>
      ${listing(this.#report)}
      <details>
        <summary>The ${right.length} that are right</summary>
        <div class="figures">
          ${right.map(({ name, pictures }) => figure(name, pictures!.drawn))}
        </div>
      </details>`;
  }

  override render(): TemplateResult {
    const progress = this.#progress;
    return html`<div>
        <button aria-disabled=${!!progress} @click=${this.#start}>Start the check</button>
        ${progress ? html`<progress aria-label="Checking" max=${progress.total} value=${progress.done}></progress>` : nothing}
      </div>
      <p role="status">${this.#status}</p>
      <div class="room" inert></div>
      ${this.#report ? this.#outcome() : nothing}`;
  }
}

customElements.define('device-check', DeviceCheck);

export function deviceCheck(referencesUrl: string): TemplateResult {
  return page(
    'Check this device',
    'Draws every effect and every way of showing a picture, compares each with what is right, and times ' +
      `a few moving scenes. ${TOLERANCE_TEXT} Nothing is sent anywhere: the report is yours to copy.`,
    html`<device-check references=${referencesUrl}></device-check>`,
  );
}
