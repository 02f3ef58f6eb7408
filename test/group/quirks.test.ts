// Differs by browser: each case is one that some browser lays out or paints otherwise in an image.
import { expect } from 'chai';
import { quiet } from '../support/spy.js';
import '../../entries/index.js';
import { canvasOf, mount, until } from '../support/page.js';
import { becomesAlike, bothRendered, itMatches, twins } from '../text/twins.js';
import { box, group } from './content.js';

const SHADOW = 'width: 60px; height: 20px; margin: 20px; box-shadow: 6px 6px 4px navy';
const RUBY = '<ruby>龙<rt>long</rt></ruby>';

describe('the browser paints as on the page', () => {
  itMatches({
    'a shadow that is turned': group('', `<u>a</u><p style="${SHADOW}; rotate: 20deg"></p>`),
    'a shadow that is enlarged': group('', `<u>a</u><p style="${SHADOW}; scale: 1.5"></p>`),
    'the shadow of vertical text': group(
      'writing-mode: vertical-rl; height: 70px; text-shadow: 4px 4px red',
      'Fire drake',
    ),
    'ruby as a grid item': group('display: grid; line-height: 40px', RUBY),
    'zoomed content': group('direction: rtl', 'HP <span style="zoom: 1.5">1,250</span>'),
    'an underline under zoom': group('zoom: 1.25; font-family: monospace', '<u>勇者 office</u>'),
    'a clamp that does not apply': group(
      '',
      `<u style="display: inline-block; width: 90px; -webkit-box-orient: vertical; color: navy;
        -webkit-line-clamp: 3">Deals 3 damage to all</u>`,
    ),
    'spaced right-to-left text': group('letter-spacing: 4px', 'שלום abc'),
  });

  itMatches({
    'an <svg> under zoom': group(
      'zoom: 2',
      '<svg width="40" height="24" viewBox="0 0 20 12"><circle cx="6" cy="6" r="5"/></svg>',
    ),
    'a zoomed field': group('', '<u>a</u> <input size="4" value="Hero" style="zoom: 1.5">'),
    'a vertical slider and field': group(
      'writing-mode: vertical-lr',
      '<input type="range" value="30" style="height: 70px"><br><input size="4" value="Hero">',
    ),
    "a first letter's style, and none for its neighbour": group(
      '',
      '<style>@media all { .initial::first-letter { color: red } }</style><p class="initial">WWW</p>WWW',
    ),
  });

  itMatches({
    "a field's own outline": group('', '<input size="4" style="outline: 3px solid gold">'),
    'a text that the background of its group shows through': group(
      'background: linear-gradient(90deg, red, blue) text; color: transparent',
      '<fx-text style="font-size: 30px">Victory</fx-text>',
    ),
    'a choice that is set to the right': [
      group('', '<select style="text-align: right"><option>Rogue</select>'),
      { strays: 24, share: 0.3 },
    ],
  });

  it('a table in a flex container', async () => {
    const pair = twins(group('display: flex', '<table border="1"><td>Fire drake</td></table>'));
    await bothRendered(pair);
    // In WebKitGTK 2.50, a first layout is 2 px wider than any later one.
    pair.each((subject) => (subject.style.fontSize = '18px'));
    await becomesAlike(pair);
  });
});

it('a group that recovers from an error waits for a browser-painted group in it', async () => {
  const pair = twins(group('', '<iframe></iframe><u>HP</u> <fx-group><u>1,250</u></fx-group>'));
  await pair.ours.rendered();
  expect(pair.ours.error.message).to.include('<iframe>');
  pair.each((subject) => subject.firstChild.remove());
  await until(() => canvasOf(pair.ours));
  await becomesAlike(pair);
  await quiet();
});

describe('a group keeps the layout of its content:', () => {
  it('the indent of a line before a block, with a chain and without', async () => {
    const html = `<fx-group style="display: block; text-indent: 20px"><b>a</b>${box('')}</fx-group>`;
    const element = mount(html).firstChild;
    for (const effect of ['', 'invert']) {
      element.effect = effect;
      await element.rendered();
      expect(element.firstChild.offsetLeft, effect).to.equal(20);
    }
  });

  it('an inline box around a block that is turned and restyled', async () => {
    const turned = '<div style="scale: -1 1"><fx-text effect="invert">Crit</fx-text></div>';
    const pair = twins(group('', `<label style="border: 5px solid">over ${turned} end</label>`));
    await bothRendered(pair);
    pair.each((subject) => (subject.style.color = 'navy'));
    await becomesAlike(pair);
    await quiet();
    expect(pair.ours.offsetWidth).to.be.closeTo(pair.theirs.offsetWidth, 1);
  });
});
