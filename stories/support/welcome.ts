import { html, type TemplateResult } from 'lit';
import { name, version } from '../../package.json';
import { BUILT_INS } from './built-ins.js';
import { listing, page, storyUrl } from './page.js';
import { wholePage } from './whole-page.js';

const LOOKS = [
  'none',
  'metal',
  'poison',
  'freeze',
  'petrify',
  'hue(140deg)',
  'sparkles',
  'burning(size: 0.2)',
  'dissolve(0.4)',
  'hologram',
  'ghost',
  'shatter(0.3)',
];

const NEXT = [
  ['start--showcase', 'Play the showcase'],
  ['start--gallery', `Browse ${BUILT_INS.length} effects`],
  ['start--playground', 'Try your own image'],
  ['manual--elements', 'Read the manual'],
];

const INSTALL = `# In a clone of this repository:
npm install && npm pack
# In your project:
npm install path/to/${name}-${version}.tgz`;

const FIRST_PAGE = `<fx-sprite src="art/hero.svg" alt="A fox knight" effect="outline(3 gold) shine"></fx-sprite>
<h1><fx-text effect="gradient outline(2 black)">Victory!</fx-text></h1>`;

/** One picture in many looks, and how to begin. */
export function welcome(): TemplateResult {
  return page(
    'One picture, every look',
    'GPU shader effects for sprites, buttons and text, in plain HTML. Each of these is the same file, with another `effect`.',
    html`<nav class="next" aria-label="Next steps">
        ${NEXT.map(([id, text]) => html`<a href=${storyUrl(id)} target="_top">${text}</a>`)}
      </nav>
      <div class="stage looks">
        ${LOOKS.map(
          (chain) =>
            html`<figure>
              <fx-sprite src="art/hero.svg" alt="" width="144" effect=${chain}></fx-sprite>
              <figcaption><code>${chain}</code></figcaption>
            </figure>`,
        )}
      </div>
      <h2>Install</h2>
      ${listing(INSTALL)}
      <h2>A first page</h2>
      <p class="note">
        Save this as <code>index.html</code> in your project, and serve that folder, as with
        <code>npx vite</code>. The script fetches only what the page uses, and the fox comes with
        the package.
      </p>
      ${listing(wholePage(FIRST_PAGE))}`,
  );
}
