import { html, render, type TemplateResult } from 'lit';
import type { FxSprite } from '../../../entries/index.js';
import { LEGIBLE } from '../looks.js';
import { button, headline } from '../parts.js';

const COIN_COUNT = 10;
const COIN_VALUE = 25;

/** Gives what the wallet holds afterwards. */
export function showLoot(screen: HTMLElement, name: string, savings: number): Promise<number> {
  return new Promise((resolve) => {
    let isOpen = false;
    let landed = 0;

    function open(): void {
      isOpen = true;
      update();
      screen.querySelector<HTMLElement>('.sheet fx-button')!.focus();
    }

    function count(): void {
      landed++;
      update();
      screen.querySelector<FxSprite>('.wallet fx-sprite')!.playEffect('flash', 150);
    }

    /** Its flight is a CSS animation. */
    const coin = (_: unknown, index: number): TemplateResult =>
      html`<fx-sprite
        class="coin"
        src="art/coin.svg"
        alt=""
        style="--index: ${index}"
        @animationend=${count}
      ></fx-sprite>`;

    const treasure = (): TemplateResult =>
      html`<fx-sprite
          class="prize"
          src="art/crown.svg"
          alt="The crown"
          effect="shine glow(26) sparkles(6 0.4)"
          enter-effect="flash opacity(0)"
          play-duration="700ms"
        ></fx-sprite>
        ${Array.from({ length: COIN_COUNT }, coin)}
        <fx-panel class="sheet" src="art/panel.svg" slice="28">
          <p role="status">${name} wins back the crown, and ${COIN_COUNT * COIN_VALUE} gold.</p>
          ${button('Play again', () => resolve(savings + COIN_COUNT * COIN_VALUE))}
        </fx-panel>`;

    const hint = html`<fx-text class="hint" effect=${LEGIBLE}>Open the chest</fx-text>`;

    function update(): void {
      const loot = html`<section class="loot">
        ${headline('Victory!')}
        <fx-panel class="wallet" src="art/panel.svg" slice="28" scale="0.5">
          <fx-sprite src="art/coin.svg" alt="Gold" width="26"></fx-sprite>
          <b>${savings + landed * COIN_VALUE}</b>
        </fx-panel>
        <fx-button
          class="chest"
          src="art/chest.svg"
          aria-label="Open the chest"
          effect="shine glow(20)"
          exit-effect="shatter"
          play-duration="800ms"
          ?hidden=${isOpen}
          @click=${open}
        ></fx-button>
        ${isOpen ? treasure() : hint}
      </section>`;
      render(loot, screen);
    }

    update();
    screen.querySelector('fx-button')!.focus();
  });
}
