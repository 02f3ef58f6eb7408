import { html, type TemplateResult } from 'lit';
import { listEffects } from '../../entries/index.js';
import { listing, page, storyUrl } from './page.js';

const LOOKS = [
  'none',
  'gray',
  'poison',
  'freeze',
  'petrify',
  'hue(140deg)',
  'outline(3 gold) shine',
  'burning(size: 0.2)',
  'dissolve(0.4)',
  'hologram',
  'ghost',
  'glitch',
];

const NEXT = [
  ['start--showcase', 'Play the showcase'],
  ['start--gallery', `Browse ${listEffects().length} effects`],
  ['start--playground', 'Try your own image'],
];

/** One picture in many looks, and the markup that it takes. */
export function welcome(): TemplateResult {
  return page(
    'One picture, every look',
    'GPU shader effects for sprites and buttons, in plain HTML. Each of these is the same file, with another `effect`.',
    html` <div class="stage looks">
        ${LOOKS.map(
          (chain) =>
            html`<figure>
              <fx-sprite src="art/hero.svg" alt="" width="144" effect=${chain}></fx-sprite>
              <figcaption><code>${chain}</code></figcaption>
            </figure>`,
        )}
      </div>
      ${listing('<script type="module" src="fx-elements.min.js"></script>\n<fx-sprite src="hero.svg" effect="outline(3 gold) shine"></fx-sprite>')}
      <nav class="next" aria-label="Next steps">
        ${NEXT.map(([id, text]) => html`<a href=${storyUrl(id)} target="_top">${text}</a>`)}
      </nav>`,
  );
}
