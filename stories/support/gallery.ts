import { html, type TemplateResult } from 'lit';
import { BUILT_INS } from './built-ins.js';
import { sprite } from './elements.js';
import { page, storyUrl } from './page.js';
import {
  effectAttributes,
  PICTURES,
  sampleOf,
  type Attributes,
  type PictureName,
} from './samples.js';
import { matches } from './search.js';

const SIZES: Record<PictureName, Attributes> = {
  character: { width: 128 },
  icon: {},
  'pixel art': {},
  photo: { width: 176 },
};

/** Where the user was when they opened a tile. */
const LEFT_AT = 'fx-catalog-gallery';

function filter(input: HTMLInputElement): void {
  const main = input.closest('main')!;
  const found = BUILT_INS.map((effect) => matches(effect, input.value));
  main.querySelectorAll<HTMLElement>('.gallery li').forEach((card, i) => (card.hidden = !found[i]));
  main.querySelector('.problem')!.textContent = found.includes(true) ? '' : 'No effect matches.';
}

function rememberPlace({ currentTarget }: Event): void {
  const { value } = (currentTarget as Element).closest('main')!.querySelector('input')!;
  sessionStorage.setItem(LEFT_AT, JSON.stringify({ query: value, top: scrollY }));
}

/** Goes back to the search and the place from which a tile was opened. */
export function returnToPlace(): void {
  const leftAt = sessionStorage.getItem(LEFT_AT);
  if (!leftAt) return;
  sessionStorage.removeItem(LEFT_AT);
  const { query, top } = JSON.parse(leftAt);
  const input = document.querySelector<HTMLInputElement>('main [type=search]')!;
  input.value = query;
  filter(input);
  scrollTo({ top });
}

/** Every effect, live, each on the picture that suits it. */
export function gallery(): TemplateResult {
  const cards = BUILT_INS.map(({ name, description }) => {
    const { picture, reach } = sampleOf(name);
    return html`<li>
      <a href=${storyUrl(`effects--${name}`)} target="_top">
        <span class="frame ${reach}"
          >${sprite({ ...PICTURES[picture], ...SIZES[picture], alt: '', ...effectAttributes(name) })}</span
        >
        <code>${name}</code> <small>${description}</small>
      </a>
    </li>`;
  });
  return page(
    `${BUILT_INS.length} effects`,
    'All are live, and all chain. Pick one for its controls and its markup.',
    html` <input
        type="search"
        aria-label="Find an effect"
        placeholder="Find by name or use: fire, selected, damage"
        @input=${(event: Event) => filter(event.target as HTMLInputElement)}
      />
      <p class="problem" role="status"></p>
      <ul class="gallery" @click=${rememberPlace}>
        ${cards}
      </ul>`,
  );
}
