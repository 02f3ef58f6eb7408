// Differs by browser: each lays text out, and tells where, in its own way.
import '../../entries/index.js';
import { itWithDensity, withDensity } from '../support/browser.js';
import { itMatches, RESAMPLED_EDGES } from './twins.js';

const text = (style: string, content: string, attributes = '') =>
  `<fx-text data-subject style="${style}" ${attributes}>${content}</fx-text>`;

const SENTENCE = 'The quick brown fox jumps over the lazy dog, and well-nigh flies.';
const CHINESE = '勇者斗恶龙，传说中的宝剑就藏在这座古老的城堡里。你准备好了吗？';
const MIXED = 'A <b>bold</b>, <i style="color: #c00">red</i> and <big>large</big> wo<b>r</b>d';

describe('<fx-text> matches the browser with', () => {
  itMatches({
    wrapping: text('', SENTENCE),
    centring: text('text-align: center; padding: 3px 7px', SENTENCE),
    justifying: text('text-align: justify', SENTENCE),
    'mixed weights and colours': text('', `${MIXED} <mark>marked</mark> H<sub>2</sub>O`),
    'right to left': text('', 'שלום (עולם), abc 123! مرحبا بالعالم، كيف حالك؟', 'dir="rtl"'),
    'both directions in one word': text('', 'go abcשלום,def (עולם) end.'),
    Chinese: text('', CHINESE, 'lang="zh"'),
    'justified Chinese': text('text-align: justify; width: 171px', CHINESE, 'lang="zh"'),
    emoji: text('font-size: 24px; line-height: 32px', 'Hi 🐉⚔️ 👩‍🚀🇯🇵 ok'),
    'italic glyphs that reach outside': text(
      "font: italic 64px/30px 'Liberation Serif'; margin: 16px",
      'fjf',
    ),
    'markup characters': text('', '&lt;b&gt;a&lt;/b&gt; &amp;amp; "); } &lt;img src=x&gt;'),
    'letter and word spacing': text('letter-spacing: 3px; word-spacing: 8px', 'Spaced out wide'),
  });
});

describe('<fx-text> follows', () => {
  itMatches({
    'text-transform': text(
      'text-transform: capitalize',
      'one <b>t</b>wo don’t <span style="text-transform: uppercase">straße</span>',
    ),
    'text-shadow': text('font-size: 30px; text-shadow: 4px 6px #c00, -3px -3px 4px #ff0', 'Shade'),
    'a shadow of transparent glyphs': text(
      'font-size: 30px; color: transparent; text-shadow: 0 3px #000',
      'Ghost',
    ),
    'an underline': text(
      `text-decoration: underline; text-decoration-color: #c00; text-decoration-thickness: 2px;
       text-underline-offset: 5px`,
      'Under the line, <b>and on</b> the next',
    ),
    // Only Chromium places it without the font's own metrics, which a canvas is not told.
    'a line through': [text('', 'Was <s>nine</s> coins'), { strays: 30, share: 0.4 }],
    'a stroke': text('font: bold 40px Liberation Sans; -webkit-text-stroke: 2px #ff0', 'Rim'),
    'small capitals': text('font-variant: small-caps; font-size: 20px', 'Small Capitals'),
    'soft hyphens': text('width: 90px', 'An extra&shy;ordinarily un&shy;tidy word'),
    'a broken word, and preserved space': text(
      'width: 90px; overflow-wrap: anywhere; white-space: pre-wrap',
      'Donaudampfschifffahrt\n\ta   b',
    ),
    'a turn around it': `<div style="rotate: 45deg; width: 80px">${text('font: bold 24px Liberation Sans', 'Turn')}</div>`,
    'a mirror around it': [
      `<div style="scale: -1 1">${text('', 'Mirror, mirror')}</div>`,
      RESAMPLED_EDGES,
    ],
    'a flex container of its own': text(
      'display: flex; height: 60px; align-items: center; justify-content: end',
      'Flex <b>items</b>',
    ),
  });
});

for (const density of [1.25, 2]) {
  describe(`<fx-text> at density ${density} matches the browser with`, () => {
    itMatches(
      { wrapping: text('', SENTENCE), 'mixed styles': text('', `${MIXED} 龙 🐉`) },
      { around: (take) => withDensity(density, take), test: itWithDensity, most: RESAMPLED_EDGES },
    );
  });
}
