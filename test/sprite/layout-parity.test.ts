// Differs by browser: each sizes a box with a ratio in its own way.
import { expect } from 'chai';
import '../../entries/index.js';
import { isFirefox, isWebKit } from '../support/browser.js';
import { serve } from '../support/files.js';
import { canvasOf, frames, mount, nextEvent, sprite, until } from '../support/page.js';
import { solid, toBlob } from '../support/pixels.js';
import { imageTwins, picker } from './twins.js';

const PAGE = 'display:flow-root;width:300px;font:16px/20px monospace';
const FLUID = 'max-width:100%;height:auto';

/** `@` is the image. */
const PARENTS = {
  line: 'x@y',
  block: '<div>@</div>',
  'fixed block': '<div style="width:200px;height:120px">@</div>',
  'grid column': '<div style="display:grid;grid-template-columns:1fr 1fr"><div>@</div></div>',
  'grid cell': '<div style="display:grid;grid-template:150px/1fr 1fr">@</div>',
  'centred grid cell':
    '<div style="display:grid;grid-template:150px/200px;place-items:center">@</div>',
  'flex child': '<div style="display:flex"><div>@</div><div style="width:50px"></div></div>',
  'flex item': '<div style="display:flex;align-items:start">@</div>',
  'centred flex column':
    '<div style="display:flex;flex-direction:column;align-items:center">@</div>',
  'table cell': '<table style="border-spacing:0"><tr><td style="padding:0">@</table>',
  float: '<div style="float:left">@</div>',
  'inline block': '<span style="display:inline-block">@</span>',
  positioned: '<div style="position:relative"><div style="position:absolute">@</div></div>',
  'right to left': '<div dir="rtl">@</div>',
  'vertical-rl': '<div style="writing-mode:vertical-rl;height:200px;line-height:0">@</div>',
  'vertical-lr': '<div style="writing-mode:vertical-lr;line-height:0">@</div>',
};

/** Whether the browser's own <img> takes room there, for an SVG that has no size. */
function holdsSizeless(parent: string) {
  if (isWebKit) return !/flex (item|column)/.test(parent);
  const shrinks = /grid column|flex child|table cell|float|inline block|positioned|vertical-lr/;
  return !(isFirefox && shrinks.test(parent));
}

/** Attributes, and then style. */
const SIZES = [
  ['', ''],
  ['', FLUID],
  ['', 'max-width:50%'],
  ['', 'width:100%'],
  ['', 'width:60px'],
  ['', 'height:20px'],
  ['', 'height:100px'],
  ['', 'max-width:40px'],
  ['', 'max-height:10px'],
  ['', 'min-width:160px'],
  ['', 'min-height:80px'],
  ['', 'width:100px;aspect-ratio:1'],
  ['width="40"', ''],
  ['height="20"', ''],
  ['width="30" height="50"', ''],
  ['width="40"', 'height:70px'],
  ['width="400" height="200"', FLUID],
  ['width="400"', FLUID],
];
const BOXES = [
  '',
  'display:block',
  'display:block;margin:auto',
  'padding:3px 5px;border:2px solid',
  'padding:1px 5px;border:2px solid;box-sizing:border-box',
  'vertical-align:middle',
  'float:right',
];

/** The differences that docs/elements.md lists. */
function isListed(markup: string) {
  const hasOuterEdges = markup.includes('padding:3px');
  if (hasOuterEdges && markup.includes('max-width:100%')) return true;
  if (!isWebKit) return false;
  const isLimitedFlexItem = /display:flex;align.*max-height/.test(markup);
  return isLimitedFlexItem || /writing-mode.*(min-width|padding|width:100%;(?!h))/.test(markup);
}

/** The boxes of the image and of all around it, from the wrapper's corner. */
function boxes(wrapper: Element) {
  const origin = wrapper.getBoundingClientRect();
  return [wrapper, ...wrapper.querySelectorAll('*')].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x - origin.x, y - origin.y, width, height];
  });
}

/** Whether what shows the picture covers the content box, whatever its own pixels would make it. */
function fillsItsBox(element: HTMLElement) {
  const { paddingLeft, paddingTop } = getComputedStyle(element);
  const shown = canvasOf(element);
  if (!shown) return !element.clientWidth || !element.clientHeight;
  shown.style.contain = 'size';
  const across = element.clientWidth - 2 * parseFloat(paddingLeft) - shown.offsetWidth;
  const down = element.clientHeight - 2 * parseFloat(paddingTop) - shown.offsetHeight;
  return Math.abs(across) <= 1 && Math.abs(down) <= 1;
}

async function differences(markups: string[], zoom = 1) {
  const twins = await imageTwins(markups, `${PAGE};zoom:${zoom}`);
  return twins.flatMap(({ markup, native, ours }) => {
    if (!fillsItsBox(ours.querySelector('fx-sprite'))) return `${markup}: not filled`;
    const [expected, actual] = [boxes(native), boxes(ours)];
    if (expected.every((length, i) => Math.abs(length - actual[i]) < 1)) return [];
    const own = (all: number[]) => [all[3], ...all.slice(-4)].map(Math.round);
    return `${markup}: ${own(actual)} for ${own(expected)}`;
  });
}

describe('beside an <img>, <fx-sprite> has the same boxes', () => {
  const sources = {};
  before(async () => {
    sources.small = await serve('small.png', await toBlob(solid([1, 0, 0, 1], 80, 40)));
    sources.large = await serve('large.png', await toBlob(solid([1, 0, 0, 1], 480, 240)));
  });
  const image = (size: string, attributes: string, style: string) =>
    `<x- src="${sources[size]}" class="${size}" ${attributes} style="${style}">`;

  it('under max-width: 100%, in every kind of parent', async () => {
    const images = ['', 'width="400" height="200"'].map((given) => image('large', given, FLUID));
    const markups = Object.values(PARENTS).flatMap((parent) =>
      images.map((one) => parent.replace('@', one)),
    );
    expect(await differences(markups)).to.eql([]);
  });

  it('with fill, as an image that has neither size nor ratio', async () => {
    const pick = picker(4);
    const blank = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;
    const parents = Object.keys(PARENTS).filter(holdsSizeless);
    const markups = Array.from({ length: 60 }, () => {
      const [attributes, style] = pick(SIZES);
      const markup = `<x- fill="red" data-src="${blank}" ${attributes} style="${style};${pick(BOXES)}">`;
      return PARENTS[pick(parents)].replace('@', markup);
    });
    expect(await differences(markups.filter((markup) => !isListed(markup)))).to.eql([]);
  });

  it('with edges inside a height', async () => {
    const edges = 'padding:1px 5px;border:2px solid;box-sizing:border-box';
    const heights = ['height:20px', 'height:100px', 'min-height:80px', 'max-height:20px'];
    const markups = heights.map((height) => image('small', '', `${edges};${height}`));
    expect(await differences(markups)).to.eql([]);
  });

  it('as a block beside a float', async () => {
    const float = '<div style="float:left;width:50px;height:50px"></div>';
    expect(await differences([float + image('small', '', 'display:block')])).to.eql([]);
  });

  it('under aspect-ratio: auto', async () => {
    const sizes = ['', 'width:40px', 'width:100%;display:block', 'width:30px;height:30px', FLUID];
    const markups = sizes.map((size) => image('large', '', `aspect-ratio:auto;${size}`));
    expect(await differences(markups)).to.eql([]);
  });

  it('in a flex row, when its picture comes late and then changes', async () => {
    const element = mount('<div style="display:flex"><fx-sprite></fx-sprite></div>').querySelector(
      'fx-sprite',
    );
    await frames(2);
    for (const [width, height] of [
      [24, 12],
      [24, 40],
      [10, 20],
    ]) {
      element.src = solid([1, 0, 0, 1], width, height).url;
      await until(() => element.offsetWidth === width && element.offsetHeight === height);
    }
    element.style.width = '30px';
    await until(() => element.offsetHeight === 60);
  });

  for (const { zoom, seed } of [
    { zoom: 1, seed: 17 },
    { zoom: 2, seed: 18 },
  ]) {
    it(`in generated pages, at zoom ${zoom}`, async () => {
      const pick = picker(seed);
      const markups = Array.from({ length: 150 }, () => {
        const [attributes, style] = pick(SIZES);
        const markup = image(pick(['small', 'large']), attributes, `${style};${pick(BOXES)}`);
        return pick(Object.values(PARENTS)).replace('@', markup);
      });
      const unlisted = markups.filter((markup) => !isListed(markup));
      expect(await differences(unlisted, zoom)).to.eql([]);
    });
  }
});

// Not beside an <img>: Firefox does not zoom one that has no size.
it('a fill is 300 × 150 under zoom too', async () => {
  const element = sprite({ fill: 'red', style: 'zoom:2' });
  await element.rendered();
  expect([element.offsetWidth, element.offsetHeight]).to.eql([300, 150]);
});

it('it adds as much to scroll to as an <img>, in every writing mode', async () => {
  const pick = picker(5);
  const src = solid([1, 0, 0, 1], 80, 43).url;
  const markups = Array.from({ length: 60 }, () => {
    const mode = pick(['horizontal-tb', 'vertical-rl', 'vertical-lr']);
    const size = pick([
      '',
      'width:30px',
      'width:99px',
      'height:99px',
      'height:21px',
      'max-inline-size:33px',
    ]);
    const image = `<x- src="${src}" style="${size};${pick(['display:block', 'vertical-align:top'])}">`;
    return `<div style="writing-mode:${mode};inline-size:50px;line-height:0;overflow:hidden">${image}</div>`;
  });
  const twins = await imageTwins(markups, PAGE);
  const extent = ({ firstChild }) => `${firstChild.scrollWidth} × ${firstChild.scrollHeight}`;
  expect(twins.map(({ markup, ours }) => `${markup} ${extent(ours)}`)).to.eql(
    twins.map(({ markup, native }) => `${markup} ${extent(native)}`),
  );
});

it('it has its natural size on a page without a doctype', async () => {
  const page = `<script type="module" src="/entries/index.ts"></script>
    <fx-sprite src="${solid([1, 0, 0, 1], 37, 29).url}"></fx-sprite>`;
  const frame = document.createElement('iframe');
  frame.src = await serve('quirks.html', page, { type: 'text/html' });
  await nextEvent(mount().appendChild(frame), 'load');
  const element = frame.contentDocument.querySelector('fx-sprite');
  await element.rendered();
  expect(frame.contentDocument.compatMode).to.equal('BackCompat');
  expect([element.offsetWidth, element.offsetHeight, fillsItsBox(element)]).to.eql([37, 29, true]);
});

it('its picture follows a change of the height alone', async () => {
  const element = sprite({ src: solid([1, 0, 0, 1], 20, 16).url });
  const changes = [
    [16, () => {}],
    [10, () => (element.src = solid([1, 0, 0, 1], 20, 10).url)],
    [40, () => (element.style.aspectRatio = '1 / 2')],
    [25, () => (element.style.cssText = 'width:20px;height:25px')],
    [12, () => (element.style.maxHeight = '12px')],
  ];
  for (const [height, change] of changes) {
    change();
    await element.rendered();
    await frames(2);
    expect([element.offsetHeight, canvasOf(element).offsetHeight]).to.eql([height, height]);
  }
});

it("it moves as an <img> does, when its parent's layout changes after the first picture", async () => {
  const src = solid([1, 0, 0, 1], 20, 16).url;
  const [{ native, ours }] = await imageTwins([`<div><x- src="${src}"></div>`], PAGE);
  const placeIn = ({ firstChild: parent }) => {
    const [outer, inner] = [parent, parent.firstChild].map((one) => one.getBoundingClientRect());
    return [inner.y - outer.y, inner.height].join();
  };
  for (const layout of [
    'display:grid',
    'display:grid;align-items:center',
    'display:grid',
    'display:flex',
    'display:grid',
    'display:grid;align-items:end',
  ]) {
    for (const { firstChild } of [native, ours]) firstChild.style.cssText = `height:80px;${layout}`;
    await until(() => placeIn(ours) === placeIn(native), layout);
  }
});
