import { html, type TemplateResult } from 'lit';
import atlas from '../art/items.json';

const FRAMES = Object.keys(atlas.frames);

/** A stride that shares no factor with the count visits every frame, in a mixed order. */
const ITEMS = FRAMES.map((_, index) => ({
  frame: FRAMES[(index * 67) % FRAMES.length],
  rank:
    index % 29 === 9
      ? 'legendary'
      : index % 11 === 2
        ? 'rare'
        : index % 7 === 5
          ? 'locked'
          : 'common',
}));

const titleOf = (frame: string): string => frame.replace('.png', '').replace('-', ' ');

/** The ranks' looks are in showcase.css. */
export function inventory(chosen: number, choose: (index: number) => void): TemplateResult {
  const { frame, rank } = ITEMS[chosen];
  return html`<section class="inventory" aria-labelledby="inventory-title">
    <fx-sprite class="backing" src="art/panel.svg" slice="28" alt=""></fx-sprite>
    <h2 id="inventory-title">Inventory <small>${ITEMS.length} icons, one atlas</small></h2>
    <div class="slots" role="radiogroup" aria-labelledby="inventory-title">
      ${ITEMS.map(
        (item, index) =>
          html` <label class=${item.rank}>
            <input
              type="radio"
              name="item"
              .checked=${index === chosen}
              ?disabled=${item.rank === 'locked'}
              @change=${() => choose(index)}
            />
            <fx-sprite
              sheet="art/items.json"
              frame=${item.frame}
              alt=${titleOf(item.frame)}
              width="44"
              hover-effect="brightness(1.25)"
              checked-effect="outline(2 white)"
            ></fx-sprite>
          </label>`,
      )}
    </div>
    <fx-group class=${rank} effect="foil(strength: 0.35, glitter: 0.2)">
      <div class="card">
        <fx-sprite sheet="art/items.json" frame=${frame} alt=""></fx-sprite>
        <p><strong>${titleOf(frame)}</strong> ${rank}</p>
        <span class="number">${chosen + 1}</span>
      </div>
    </fx-group>
  </section>`;
}
