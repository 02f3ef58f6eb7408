// Slow: thousands of changes, among which each lost context has all programs compiled again.
import { expect } from 'chai';
import fc from 'fast-check';
import { loseContexts, quiet } from '../support/spy.js';
import { stats } from '../../entries/index.js';
import { canvasOf, frames, mount, showing, until } from '../support/page.js';
import { expectPixels, opaque, soft } from '../support/pixels.js';

/** `null` removes the attribute. */
const VALUES = {
  src: [opaque(24, 24).url, soft(30, 18).url, soft(16, 28).url, '/served/missing.png'],
  effect: [
    null,
    'hue',
    'blur hue',
    'outline(2 red) gray',
    'ripple',
    'glow(4) pixelate',
    'nope hue',
    'drop-shadow(3 3 1) cel',
  ],
  'hue-adjust': [null, '1', '90deg', 'bad'],
  'blur-radius': [null, '0', '1.5', '4'],
  width: [null, '0', '17', '40'],
  height: [null, '21', '33'],
  style: [
    null,
    '--fx-effect:sepia',
    '--fx-hue-adjust:2rad',
    'display:none',
    'object-fit:cover',
    'visibility:hidden',
    'scale:2',
    'zoom:1.5',
    'border-radius:30%',
    'image-rendering:pixelated',
  ],
  disabled: [null, null, ''],
  pixelated: [null, null, ''],
  slice: [null, null, '3'],
  columns: [null, '2'],
  frame: [null, '0', '1'],
  time: ['0', '700'],
  'effect-duration': [null, '30'],
  'disabled-effect': [null, 'invert'],
  'hit-area': [null, 'shape'],
  referrerpolicy: [null, 'no-referrer'],
  fill: [null, 'teal'],
};
const NAMES = Object.keys(VALUES);
const ELEMENTS = 24;
const TAGS = ['fx-sprite', 'fx-sprite', 'fx-button', 'fx-sprite', 'fx-text', 'fx-group'];
const PLACE_STYLES = ['', 'transform:scale(1.5)', 'scale:0.5', 'image-rendering:pixelated'];
const CONTENT = {
  'fx-sprite': ['', '', `<img src="${VALUES.src[1]}">`, `<img src="${VALUES.src[2]}" width="20">`],
  'fx-button': ['', 'Go', `<img slot="face" src="${VALUES.src[1]}">`],
  'fx-text': ['Hi', '<b>12</b>'],
  'fx-group': [`<img src="${VALUES.src[1]}">`, `<fx-sprite src="${VALUES.src[2]}"></fx-sprite>`],
};

const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true }) &&
  element.offsetWidth > 0 &&
  element.matches(':state(ready)');
const waitsFor = (element) =>
  element.matches(':state(loading)')
    ? 'a load'
    : isShown(element) && element.matches(':state(fallback)') && 'a context';
const pickFrom = (items, index) => items[index % items.length];
const markupOf = (element) => element.outerHTML.replace(/data:[^"]+/, '');

for (const seed of [1, 2]) {
  it(`after 3,000 random changes, each element equals a fresh one (seed ${seed})`, async function () {
    // Each lost context has all programs compiled again.
    this.timeout(240_000);
    const page = mount(
      '<div></div><div style="--fx-effect:invert"></div><button disabled></button><div hidden></div><div style="position:absolute;top:9000px"></div>',
    );
    const places = [...page.children];
    // All in one spot, since the snapping to pixels depends on the place.
    mount('<style>.subject { position: absolute; left: 20px; top: 20px }</style>');
    const elements = Array.from({ length: ELEMENTS }, (_, i) =>
      Object.assign(document.createElement(TAGS[i % TAGS.length]), {
        className: 'subject',
        innerHTML: CONTENT[TAGS[i % TAGS.length]][0],
        src: VALUES.src[0],
        paused: true,
        time: 0,
      }),
    );
    places[0].append(...elements);

    const picks = fc.sample(
      fc.noBias(fc.tuple(fc.nat(999), fc.nat(ELEMENTS - 1), fc.nat(NAMES.length - 1), fc.nat(119))),
      { seed, numRuns: 3000 },
    );
    for (const [kind, index, attribute, choice] of picks) {
      const element = elements[index];
      const values = VALUES[NAMES[attribute]];
      const value = values[choice % values.length];
      if (kind < 3) loseContexts();
      else if (kind < 60) await frames();
      else if (kind < 70) await element.rendered();
      else if (kind < 90) element.remove();
      else if (kind < 100) element.playEffect('flash', 20);
      else if (kind < 200) places[choice % places.length].append(element);
      else if (kind < 220) places[(choice % 2) * 2].style.cssText = pickFrom(PLACE_STYLES, index);
      else if (kind < 260) element.innerHTML = pickFrom(CONTENT[element.localName], choice);
      else if (value === null) element.removeAttribute(NAMES[attribute]);
      else element.setAttribute(NAMES[attribute], value);
    }
    // Nothing asks the old elements to draw: each must have heard of every change by itself.
    elements.forEach(
      (element, i) =>
        places.slice(0, 3).includes(element.parentNode) || places[i % 3].append(element),
    );
    await until(() => !elements.some(waitsFor)).catch(() => {
      const stuck = elements
        .filter(waitsFor)
        .map((element) => `${waitsFor(element)}: ${markupOf(element)} ${element.error ?? ''}`);
      throw new Error([JSON.stringify(stats()), ...stuck].join('\n'));
    });
    // A new scale is taken up after a pause.
    await new Promise((resolve) => setTimeout(resolve, 500));
    await quiet();

    let compared = 0;
    for (const element of elements) {
      const fresh = element.parentNode.appendChild(element.cloneNode(true));
      await fresh.rendered();
      const state = (each) => [
        each.offsetWidth,
        each.offsetHeight,
        !!each.error,
        isShown(each),
        isShown(each) && canvasOf(each)?.style.cssText,
      ];
      expect(state(element), markupOf(element)).to.eql(state(fresh));
      if (isShown(fresh) && canvasOf(fresh) && ++compared)
        expectPixels(showing(element), showing(fresh), 1);
      fresh.remove();
    }
    expect(compared).to.be.above(4);
  });
}
