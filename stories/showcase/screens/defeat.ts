import { html, render } from 'lit';
import { button, headline } from '../parts.js';

export function showDefeat(screen: HTMLElement, name: string): Promise<void> {
  return new Promise((retry) => {
    const defeat = html`<section class="defeat">
      ${headline('Defeat')}
      <fx-sprite
        class="portrait"
        sheet="art/hero-sheet.json"
        alt=""
        effect="ghost"
        enter-effect="opacity(0)"
        play-duration="1s"
      ></fx-sprite>
      <fx-panel class="sheet" src="art/panel.svg" slice="28">
        <p>${name} has fallen. Stun the king, and remember the potion.</p>
        ${button('Try again', retry)}
      </fx-panel>
    </section>`;
    render(defeat, screen);
    screen.querySelector('fx-button')!.focus();
  });
}
