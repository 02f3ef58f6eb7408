// A short, complete game. Each screen is a function that resolves when the player is done with it.
import { html, render } from 'lit';
import { button } from './parts.js';
import { Battle } from './rules.js';
import { showBattle } from './screens/battle.js';
import { showDefeat } from './screens/defeat.js';
import { showDialogue } from './screens/dialogue.js';
import { showLoading } from './screens/loading.js';
import { showLoot } from './screens/loot.js';
import { showTitle } from './screens/title.js';
import './showcase.css';
import './screens/battle.css';
import './screens/story.css';

async function play(screen: HTMLElement): Promise<never> {
  let name = 'Ember';
  let coins = 0;
  for (;;) {
    name = await showTitle(screen, name);
    await showDialogue(screen, new Battle(name));
    while (!(await showBattle(screen, new Battle(name)))) await showDefeat(screen, name);
    coins = await showLoot(screen, name, coins);
  }
}

class GameScreen extends HTMLElement {
  readonly #resizes = new ResizeObserver(() => this.#fit());
  #connection?: AbortController;

  connectedCallback(): void {
    this.#connection = new AbortController();
    this.#render();
    this.#resizes.observe(this);
    void this.#start(this.#connection.signal);
  }

  disconnectedCallback(): void {
    this.#resizes.disconnect();
    this.#connection?.abort();
  }

  async #start(signal: AbortSignal): Promise<void> {
    const screen = this.querySelector<HTMLElement>('.screen')!;
    if (await showLoading(screen, signal)) await play(screen);
  }

  /** CSS gives the stage its size, for a wide or a tall window. */
  #fit(): void {
    const { offsetWidth, offsetHeight } = this.querySelector('main')!;
    const scale = Math.min(this.clientWidth / offsetWidth, this.clientHeight / offsetHeight);
    this.style.setProperty('--scale', String(scale));
  }

  /** While the dialog is open, showcase.css pauses the stage. */
  #pause(event: Event): void {
    const dialog = this.querySelector('dialog')!;
    if (dialog.open) return;
    // Escape would close the dialog again.
    event.preventDefault();
    dialog.showModal();
  }

  #render(): void {
    const pause = (event: Event): void => this.#pause(event);
    const onKey = (event: KeyboardEvent): unknown => event.key === 'Escape' && pause(event);
    const game = html`<main @keydown=${onKey}>
        <fx-sprite class="sky" src="art/landscape.svg" alt="" effect="blur(1 clamp)"></fx-sprite>
        <img class="ground" src="art/meadow.svg" alt="" />
        <div class="screen"></div>
        <fx-button class="pause" src="art/button.svg" slice="16" aria-label="Pause" @click=${pause}>
          <svg viewBox="0 0 12 14" width="12" fill="currentcolor">
            <path d="M0 0h4v14H0zM8 0h4v14H8z" />
          </svg>
        </fx-button>
      </main>
      <dialog aria-labelledby="paused">
        <form method="dialog">
          <fx-panel class="sheet" src="art/panel.svg" slice="28">
            <h2 id="paused">Paused</h2>
            <p>Pick a foe, then play a card. The potion refills as you play.</p>
            ${button('Resume')}
          </fx-panel>
        </form>
      </dialog>`;
    render(game, this);
  }
}

customElements.define('game-screen', GameScreen);
