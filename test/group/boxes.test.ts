import { expect } from 'chai';
import '../../entries/index.js';
import { itWithDensity, withDensity } from '../support/browser.js';
import { serve } from '../support/files.js';
import { canvasOf, until } from '../support/page.js';
import { opaque, soft, toBlob } from '../support/pixels.js';
import {
  becomesAlike,
  GLYPH_EDGES,
  itMatches,
  RESAMPLED_EDGES,
  SHAPE_EDGES,
  twins,
} from '../text/twins.js';
import { box, CARD, group } from './content.js';

const [art, oval] = [opaque(), soft()];
const at = (x: number, y: number, color: string, more = '', content = '') =>
  box(`position: absolute; left: ${x}px; top: ${y}px; background: ${color}; ${more}`, content);
const SIZED = 'width: 160px; height: 70px';

describe('<fx-group> matches the browser with', () => {
  itMatches(
    {
      'a card': [group('', CARD), GLYPH_EDGES],
      'borders, corners and shadows': group(
        'display: flex; gap: 12px',
        box('border: 4px solid #c00; border-radius: 50%; background: #fc0') +
          box('border: 5px solid; border-color: red blue; box-shadow: 4px 6px 5px #000') +
          box('outline: 3px solid #030; box-shadow: inset 0 0 0 6px #fff; border-radius: 9px 0'),
      ),
      'stacking order': group(
        SIZED,
        at(0, 0, 'red', 'z-index: 2') +
          at(20, 10, 'lime', '', at(20, 10, 'navy', 'z-index: 3')) +
          at(70, 30, 'orange') +
          at(100, 10, 'purple', 'z-index: -1') +
          box('margin-left: 90px; background: white'),
      ),
      'opacity of a whole, and visibility': group(
        SIZED,
        at(0, 0, 'red', 'opacity: 0.5', at(15, 15, 'blue')) +
          at(80, 0, 'red', 'visibility: hidden', at(15, 15, 'gold', 'visibility: visible')),
      ),
      transforms: group(
        SIZED,
        at(10, 10, 'red', 'rotate: 45deg', at(10, 0, 'blue', 'scale: 0.5; translate: 50% 0')) +
          at(100, 10, 'gold', 'transform: skewX(20deg) scale(1.5, 1); transform-origin: 0 0'),
      ),
      'clipped overflow': group(
        SIZED,
        at(
          0,
          0,
          'white',
          'overflow: hidden; border-radius: 16px; border: 3px solid red; width: 60px; height: 60px',
          at(-10, -10, 'navy') +
            `<fx-sprite src="${art.url}" style="position: absolute; left: 35px; top: 40px"></fx-sprite>`,
        ) + box('margin-left: 90px; overflow: hidden; background: white', at(110, 20, 'green')),
      ),
      'content that overflows it': group(
        'width: 20px; height: 20px',
        at(-8, -8, 'red') + at(90, 30, 'blue'),
      ),
      images: group(
        'display: flex; gap: 6px',
        `<img src="${oval.url}" width="41" height="35">
         <img src="${art.url}" style="width: 20px; height: 29px; object-fit: cover; border-radius: 8px; padding: 2px">
         ${box(`background: url(${art.url}); height: 60px; width: 70px`)}`,
      ),
      'inline SVG': group(
        'color: #c00; fill: gold',
        `<svg width="0" height="0"><symbol id="dot" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol></svg>
         <svg width="80" height="60" viewBox="0 0 40 30"><rect width="20" height="20" fill="currentColor"
           transform="translate(2 3)"/><use href="#dot" x="20" width="20" height="30"/></svg>`,
      ),
      'a positioned pseudo-element': group(
        SIZED,
        `<style>.dotted::after { content: ''; position: absolute; right: -9px; bottom: 20%; width: 50%;
           height: 12px; background: red; border: 2px solid; rotate: 90deg }</style>
         <div class="dotted" style="position: relative; width: 60px; height: 60px; background: white"></div>`,
      ),
      'a grid of its own':
        group(
          'display: inline-grid; grid: auto-flow 20px / repeat(3, 40px); gap: 4px; vertical-align: top',
          box('background: red; width: auto; height: auto').repeat(7),
        ) + box('background: #000; display: inline-block'),
      'a group in a group': group(
        '',
        `<fx-group effect="gray" style="padding: 6px; background: gold">${box('background: red')}</fx-group>
         <fx-group style="scale: -1 1"><fx-sprite src="${art.url}" effect="gray"></fx-sprite></fx-group>`,
      ),
    },
    { most: SHAPE_EDGES },
  );
});

for (const density of [1.25, 2]) {
  describe(`<fx-group> at density ${density} matches the browser with`, () => {
    itMatches(
      { 'a card': group('', CARD) },
      { around: (take) => withDensity(density, take), test: itWithDensity, most: RESAMPLED_EDGES },
    );
  });
}

describe('a group without an area takes the rectangle around its content as its frame', () => {
  const LAYERS = `${box('position: absolute; left: 10px; top: 20px; background: red')}
    ${box('position: absolute; left: 70px; top: 30px; background: gold')}`;

  itMatches({
    'with no width and no height': group('', LAYERS),
    'with no height, inside its padding': group('display: block; padding: 5px', LAYERS),
    'of floats': group('display: block', '<u style="float: right">Fire drake</u>'),
  });

  it('until it gains one, and again when it has lost it', async () => {
    const pair = twins(group('', LAYERS));
    const frame = () => {
      const { width, height } = canvasOf(pair.ours).parentElement.getBoundingClientRect();
      return [width, height];
    };
    await becomesAlike(pair);
    expect(frame()).to.eql([100, 50]);
    pair.each((subject) => (subject.style.cssText += 'width: 150px; height: 80px'));
    await until(() => frame()[0] === 150);
    await becomesAlike(pair);
    pair.each((subject) => (subject.style.height = '0'));
    await until(() => canvasOf(pair.ours) && frame()[0] === 100);
    await becomesAlike(pair);
  });

  it('of sprites that load late', async () => {
    const src = await serve('late.png', await toBlob(art), { delay: 100 });
    const pair = twins(
      group('', `<fx-sprite src="${src}" style="position: absolute"></fx-sprite>`),
    );
    await until(() => canvasOf(pair.ours)?.parentElement.offsetWidth === art.width);
    await becomesAlike(pair, SHAPE_EDGES);
  });
});
