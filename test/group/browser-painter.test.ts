// Differs by browser: each paints a `foreignObject`, and computes styles, in its own way.
import '../../entries/index.js';
import { itWithDensity, withDensity } from '../support/browser.js';
import { opaque } from '../support/pixels.js';
import { itMatches, RESAMPLED_EDGES, SHAPE_EDGES } from '../text/twins.js';
import { box, group } from './content.js';

const text = (style: string, content: string) =>
  `<fx-text data-subject style="${style}">${content}</fx-text>`;
const sprite = (style = '') => `<fx-sprite src="${opaque().url}" style="${style}"></fx-sprite>`;

const GAME_FONT =
  '<style>@font-face { font-family: Game; src: local("DejaVu Sans Mono Bold") }</style>';
const GRADIENT =
  'background: linear-gradient(90deg, red, blue); background-clip: text; color: transparent';
const LIST = '<ol start="3" style="margin: 0"><li>Sword</li><li>Shield of <u>oak</u></li></ol>';

describe('what the quick painter leaves to the browser matches it:', () => {
  itMatches({
    'an ellipsis': text(
      'width: 150px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis',
      'Warhammer of the mountain',
    ),
    'collapsed borders': group(
      '',
      `<style>.lined td { border: 2px solid; padding: 6px 14px }</style>
       <table class="lined" style="border-collapse: collapse"><tr><td>ATK<td>12<tr><td>DEF<td>7</table>`,
    ),
    'gradient text': text(`font: bold 40px Liberation Sans; ${GRADIENT}`, 'Victory'),
    'a gradient that wraps': text(
      '',
      'You found <span style="background: linear-gradient(90deg, gold, blue)">the key of the old cellar</span> here',
    ),
    'a label for screen readers': group(
      '',
      'Gold <span style="position: absolute; clip: rect(0 0 0 0)">in purse</span>',
    ),
    'features of a font': text(
      "font: 30px 'DejaVu Serif'; font-feature-settings: 'liga' 0, 'kern' 0",
      'AVA fjffl',
    ),
    'a list': group('', LIST),
    'counters that begin outside': `<style>.step::before { counter-increment: step 7; content: counter(step) ' ' }</style>
      <div style="counter-reset: step"><div class="step">A</div>${group('', '<b class="step">B</b>')}</div>`,
    'a scrolled box': group(
      '',
      `<div style="height: 40px; overflow: hidden; scroll-snap-type: y mandatory">${LIST}
         <div style="scroll-snap-align: start">${LIST}</div></div>`,
    ),
    'an image that is missing': group('', '<img src="data:," alt="A map" width="90" height="40">'),
    'a list with stroked text': group('-webkit-text-stroke: 2px red', LIST),
  });
});

describe('inline SVG matches the browser with', () => {
  itMatches({
    'the colour of the place where a symbol is used': [
      `<svg style="display: none"><symbol id="gem" viewBox="0 0 10 10">
         <circle fill="none" stroke="currentColor" cx="5" cy="5" r="4"/></symbol></svg>` +
        group('color: red', '<svg width="60" height="60"><use href="#gem"/></svg>'),
      SHAPE_EDGES,
    ],
    'a web font':
      GAME_FONT +
      group(
        '',
        '<svg width="170" height="50"><text y="40" style="font: 30px Game">Level 12</text></svg>',
      ),
    'what frameworks and editors leave in it': group(
      '',
      `<svg width="90" height="50" :class="a" @click="b" sketch:type="c"><!-- a -- b -->
         <rect width="30" height="30" :fill="d"/><text x="40" y="20">A<title>\ud83d</title></text></svg>`,
    ),
    'HTML in it': group(
      '',
      `<svg width="160" height="60"><foreignObject width="160" height="60">${LIST}</foreignObject></svg>`,
    ),
  });
});

describe('our elements among what the browser paints match it', () => {
  itMatches({
    'between its layers': group(
      '',
      `${LIST}${sprite('position: absolute; left: 20px; top: 4px')}
       ${box('position: absolute; left: 40px; top: 20px; background: gold; outline: 2px solid')}`,
    ),
    'amid gradient text': text(
      `font: bold 24px Liberation Sans; ${GRADIENT}`,
      `Win ${sprite()} gold <b style="background: navy; color: white">now</b>`,
    ),
    'as a button': group('', `<fx-button src="${opaque().url}">Go</fx-button> <u>now</u>`),
    'in a box that turns': group(
      '',
      `<div style="rotate: 180deg"><ol><li>Sword</li></ol>${sprite()}</div>`,
    ),
    'under a filter, a clip and a blend mode': group(
      '',
      `${sprite('filter: grayscale(1)')} <span style="clip-path: inset(0 9px)">${sprite()}</span>
       ${box('display: inline-block; background: gold', sprite('mix-blend-mode: multiply'))}`,
    ),
    'in more slices than are cut exactly': group(
      'font-size: 10px',
      `<u>a</u><fx-sprite src="${opaque(8, 8).url}"></fx-sprite>`.repeat(20),
    ),
  });
});

describe('an inline <fx-text> matches the browser with', () => {
  const inline = (content: string, style = '') => text(`display: inline; ${style}`, content);
  itMatches({
    'words that wrap with the sentence': `You have found ${inline('the key of the')} cellar.`,
    'what only the browser paints': `You have found ${inline('the <u>key of</u> the')} cellar.`,
    'the underline of a link': `Go to <a href="#none">${inline('the old and dusty cellar')}</a>.`,
  });
});

for (const density of [1.25, 2]) {
  describe(`at density ${density}, the browser paints`, () => {
    itMatches(
      { 'a list': group('', LIST) },
      { around: (take) => withDensity(density, take), test: itWithDensity, most: RESAMPLED_EDGES },
    );
  });
}
