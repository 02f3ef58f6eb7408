import { html, type TemplateResult } from 'lit';
import { listEffects } from '../../entries/index.js';
import { page, storyUrl } from './page.js';
import {
  effectAttributes,
  PICTURES,
  sampleOf,
  type Attributes,
  type PictureName,
} from './samples.js';
import { sprite } from './sprite.js';

const SIZES: Record<PictureName, Attributes> = {
  character: { width: 128 },
  icon: {},
  'pixel art': {},
  photo: { width: 176 },
};

function search({ target }: Event): void {
  const input = target as HTMLInputElement;
  for (const card of input.closest('main')!.querySelectorAll<HTMLElement>('.gallery li')) {
    card.hidden = !card.textContent!.toLowerCase().includes(input.value.trim().toLowerCase());
  }
}

/** Every effect, live, each on the picture that suits it. */
export function gallery(): TemplateResult {
  const effects = listEffects();
  const cards = effects.map(({ name, description }) => {
    const { picture } = sampleOf(name);
    return html`<li>
      <a href=${storyUrl(`effects--${name}`)} target="_top">
        <span class="frame"
          >${sprite({ ...PICTURES[picture], ...SIZES[picture], alt: '', ...effectAttributes(name) })}</span
        >
        <code>${name}</code> <small>${description}</small>
      </a>
    </li>`;
  });
  return page(
    `${effects.length} effects`,
    'All are live, and all chain. Pick one for its controls and its markup.',
    html` <input
        type="search"
        aria-label="Find an effect"
        placeholder="Find an effect"
        @input=${search}
      />
      <ul class="gallery">
        ${cards}
      </ul>`,
  );
}
