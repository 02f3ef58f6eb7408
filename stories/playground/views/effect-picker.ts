import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Effect } from '../../../chain/effect.js';
import { BUILT_INS } from '../../support/built-ins.js';
import { matches } from '../../support/search.js';
import { liveMarkup } from '../markup/live.js';
import { posed } from '../markup/markup.js';
import { newStep, withChain } from '../model/edits.js';
import type { Step } from '../model/look.js';
import { RECIPES } from '../model/recipes.js';
import { inputOf } from './controls.js';
import { DialogView } from './dialog-view.js';
import { thumbnail, tile, tileGroup } from './tiles.js';

/** What stands for a text in a tile. */
const LETTERS = { content: 'Aa', size: 48 };

interface Offer {
  name: string;
  hint: string;
  /** What it shows. */
  steps: readonly Step[];
  /** The chain once it is picked. */
  chain: readonly Step[];
}

/**
 * Every effect and recipe, shown on the user's own art.
 *
 * @fires pick - The chain has changed.
 */
class EffectPicker extends DialogView {
  protected readonly caption = 'Add an effect';
  protected readonly heading = 'Effects';
  #query = '';

  protected prepare(): void {
    this.#query = '';
  }

  /** Those whose name starts with the query come first, the shortest before the others. */
  #effects(): Offer[] {
    const { look, layer } = this.editor;
    const query = this.#query.trim().toLowerCase();
    const rank = ({ name }: Effect): number => (query && name.startsWith(query) ? name.length : 99);
    return BUILT_INS.filter((effect) => matches(effect, query))
      .sort((a, b) => rank(a) - rank(b))
      .map(({ name, description }) => {
        const steps = [newStep(name, look)];
        return { name, hint: description, steps, chain: [...look.chains[layer], ...steps] };
      });
  }

  #recipes(): Offer[] {
    const query = this.#query.trim().toLowerCase();
    return Object.entries(RECIPES)
      .filter(([name]) => name.toLowerCase().includes(query))
      .map(([name, steps]) => {
        const hint = steps.map((step) => step.name).join(', ');
        return { name, hint, steps, chain: steps };
      });
  }

  #pick({ chain }: Offer): void {
    const { editor } = this;
    editor.edit(withChain(editor.look, editor.layer, chain));
    this.close();
    this.dispatchEvent(new Event('pick', { bubbles: true }));
  }

  #search(event: Event): void {
    this.#query = inputOf(event).value;
    this.requestUpdate();
  }

  #pickFirst(event: Event): void {
    event.preventDefault();
    const [first] = [...this.#effects(), ...this.#recipes()];
    if (first && this.#query.trim()) this.#pick(first);
  }

  #tile(offer: Offer): TemplateResult {
    const { look, art } = this.editor;
    const shown = withChain({ ...look, text: { ...look.text, ...LETTERS } }, 'effect', offer.steps);
    const picture = thumbnail(posed(liveMarkup(shown, art!), 'effect'), art);
    return tile({
      caption: offer.name,
      hint: offer.hint,
      picture,
      onPick: () => this.#pick(offer),
    });
  }

  #group(heading: string, offers: Offer[]): unknown {
    const tiles = repeat(
      offers,
      ({ name }) => name,
      (offer) => this.#tile(offer),
    );
    return tileGroup(heading, offers.length ? [tiles] : []);
  }

  protected content(): TemplateResult {
    const [recipes, effects] = [this.#recipes(), this.#effects()];
    const groups = [
      this.#group('Effects to add', effects),
      this.#group('Whole looks, in place of your effects', recipes),
    ];
    // Enter picks the first tile of a search, which should add an effect before it replaces any.
    if (!this.#query.trim()) groups.reverse();
    return html`<form role="search" @submit=${this.#pickFirst}>
        <input
          type="search"
          autofocus
          aria-label="Find an effect"
          placeholder="Find by name or use: fire, selected, damage…"
          @input=${this.#search}
        />
      </form>
      <div class="offers">
        ${groups}
        <p role="status">${recipes.length + effects.length ? '' : 'Nothing goes by that word.'}</p>
      </div>`;
  }
}

customElements.define('playground-picker', EffectPicker);
