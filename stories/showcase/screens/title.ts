import { html, render } from 'lit';
import { button, headline } from '../parts.js';

/** Gives the hero's name. */
export function showTitle(screen: HTMLElement, lastName: string): Promise<string> {
  return new Promise((resolve) => {
    function begin(event: SubmitEvent): void {
      event.preventDefault();
      resolve(screen.querySelector('input')!.value.trim() || lastName);
    }
    const title = html`<section class="title">
      ${headline('Emberfall')}
      <fx-sprite class="portrait" sheet="art/hero-sheet.json" animation="idle" alt=""></fx-sprite>
      <form @submit=${begin}>
        <fx-panel class="sheet" src="art/panel.svg" slice="28">
          <label>
            Name your knight
            <input value=${lastName} maxlength="12" autocomplete="off" spellcheck="false" />
          </label>
          ${button('Begin')}
        </fx-panel>
      </form>
    </section>`;
    render(title, screen);
  });
}
