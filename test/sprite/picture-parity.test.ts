// Differs by browser: each computes corners and positions in its own words.
import { expect } from 'chai';
import '../../entries/index.js';
import { screenshot } from '../support/browser.js';
import { shows } from '../support/colors.js';
import { drawn, mount, sprite } from '../support/page.js';
import { at, bytesAt, crop, picture, solid } from '../support/pixels.js';
import { imageTwins, picker } from './twins.js';

const CELL = 80;
const COLUMNS = 8;
const PAGE = `float:left;width:${CELL}px;height:${CELL}px;line-height:0;background:white`;
/** Smooth, so that the browser's way of scaling does not count. */
const art = picture(48, 32, (x, y) => [x / 64, y / 48, 0.3, 1]);

const SIZES = ['', 'width:60px;height:60px', 'width:64px;height:24px', 'width:30px', 'height:40px'];
const FITS = ['fill', 'contain', 'cover', 'none', 'scale-down'];
const POSITIONS = ['center', 'left top', 'right 4px bottom 2px'];
const RADII = ['0', '12px', '50%', '9999px', '20px 0 8px', '30px / 12px', 'calc(20% + 4px) 2px'];
const EDGES = ['', '', 'border:3px solid', 'padding:2px 5px'];
const SMALL = 'width:30px;height:20px';
/** `@` is the image. */
const PARENTS = [
  `<div class="scrolled" style="${SMALL};overflow:hidden">@</div>`,
  `<div class="scrolled" style="${SMALL};overflow:auto;scrollbar-width:none">@</div>`,
  '<div style="width:40px;overflow:hidden;border-radius:16px">@</div>',
  `<div style="${SMALL};contain:paint">@</div>`,
  '<div style="clip-path:inset(8px)">@</div>',
  '<div style="content-visibility:auto">@</div>',
  '<div style="content-visibility:hidden">@</div>',
  '<div style="visibility:hidden">@</div>',
  '<div style="display:contents">@</div>',
  '<div style="opacity:0.3">@</div>',
  '<div style="filter:invert(1)">@</div>',
  '<div style="rotate:90deg;width:48px;margin:10px">@</div>',
  '<div style="scale:-1 1">@</div>',
  '<div style="scale:1.5;transform-origin:0 0">@</div>',
  '<div style="zoom:1.5">@</div>',
  '<div style="zoom:0.5">@</div>',
  '<div style="zoom:0.5;columns:2;gap:0">@@@</div>',
  '<div style="text-indent:20px">@</div>',
  '<div style="text-align:right;letter-spacing:9px;font-size:50px">@</div>',
  '<div style="writing-mode:vertical-rl;width:80px">@</div>',
  '<div dir="rtl" style="writing-mode:vertical-lr;height:80px">@</div>',
  '<div style="height:60px"><div style="position:sticky;top:0">@</div></div>',
  '<details><summary style="display:none"></summary>@</details>',
  '<details open><summary style="display:none"></summary>@</details>',
  '<button style="all:unset">@</button>',
  '<a href="#">@</a>',
  '<svg width="80" height="80"><foreignObject x="9" y="9" width="40" height="40">@</foreignObject></svg>',
];

/** The pixels of two cells that are far apart, other than along an edge, which each smooths its way. */
function countDifferences(page, a: Element, b: Element) {
  const [first, second] = [a, b].map((cell) => {
    const { x, y } = cell.getBoundingClientRect();
    return crop(page, x, y, CELL, CELL);
  });
  let count = 0;
  for (let i = 0; i < first.data.length; i++) {
    if (Math.abs(first.data[i] - second.data[i]) > 0.4) count++;
  }
  return count;
}

async function differing(twins) {
  twins[0].native.parentNode.style.cssText = `position:fixed;left:0;top:0;width:${CELL * COLUMNS}px`;
  const page = await screenshot();
  return twins
    .filter(({ native, ours }) => countDifferences(page, native, ours) > 6)
    .map(({ markup }) => markup);
}

describe('beside an <img>, <fx-sprite> shows the same pixels', () => {
  const generate = (seed: number) => {
    const pick = picker(seed);
    return Array.from({ length: 28 }, () => {
      const fit = pick(FITS);
      const position = fit === 'fill' ? '' : `object-position:${pick(POSITIONS)}`;
      return `${pick(SIZES)};object-fit:${fit};${position};border-radius:${pick(RADII)};${pick(EDGES)}`;
    });
  };

  it('with generated sizes, fits and corners', async () => {
    const markups = generate(1).map((style) => `<x- src="${art.url}" style="${style}">`);
    expect(await differing(await imageTwins(markups, PAGE))).to.eql([]);
  });

  it('with those under zoom', async () => {
    const markups = generate(4).map((style) => `<x- src="${art.url}" style="zoom:2;${style}">`);
    expect(await differing(await imageTwins(markups, `${PAGE};overflow:hidden`))).to.eql([]);
  });

  it('in parents that scroll, clip, hide, transform or split it', async () => {
    const markups = PARENTS.map((parent) => parent.replaceAll('@', `<x- src="${art.url}">`));
    const twins = await imageTwins(markups, PAGE);
    for (const scroller of document.querySelectorAll('.scrolled')) scroller.scrollTo(15, 10);
    expect(await differing(twins)).to.eql([]);
  });

  it('where a child <img> has those', async () => {
    const pick = picker(3);
    const twins = await imageTwins(Array(28).fill('<x->'), PAGE);
    for (const [i, style] of generate(2).entries()) {
      const attributes = pick(['', 'width="56"', 'width="50" height="50"', 'width="75%"']);
      const own = style.replace(/border:.*|padding:.*/, '');
      const image = `<img src="${art.url}" ${attributes} style="${own}">`;
      twins[i].markup = attributes + own;
      twins[i].native.innerHTML = image;
      twins[i].ours.firstChild.innerHTML = image;
    }
    await Promise.all(twins.map(({ ours }) => ours.firstChild.rendered()));
    expect(await differing(twins)).to.eql([]);
  });

  it('under display: inline, and leaves the text around it in the same place', async () => {
    const markups = ['', 'width:24px', 'width:50%', 'height:40px'].map(
      (style) =>
        `<x- src="${art.url}" style="display:inline;${style}"><b style="border:4px solid"></b>`,
    );
    expect(await differing(await imageTwins(markups, PAGE))).to.eql([]);
  });
});

describe('border-radius', () => {
  const src = solid([1, 0, 0, 1], 40, 40).url;

  it('rounds the picture before the chain', async () => {
    const effect = 'drop-shadow(40 0 0 blue)';
    const pixels = await drawn(sprite({ src, effect, style: 'border-radius:50%' }));
    expect([2, 20, 42, 60].map((x) => bytesAt(pixels, x, 2))).to.eql([
      [0, 0, 0, 0],
      [255, 0, 0, 255],
      [0, 0, 0, 0],
      [0, 0, 255, 255],
    ]);
  });

  it('is followed when it changes', async () => {
    const element = sprite({ src });
    await shows(element, [255, 0, 0, 255], 0, 0);
    element.style.borderRadius = '10px';
    await shows(element, [0, 0, 0, 0], 0, 0);
  });

  it("does not cut a button's face", async () => {
    const button = mount(`<fx-button src="${src}" style="border-radius:50%"></fx-button>`);
    expect(at(await drawn(button.firstChild), 0, 0)).to.eql([1, 0, 0, 1]);
  });
});

it("a sprite's own size and corners beat its child's, and a stylesheet's rule on the child does not count", async () => {
  const [, sized, ruled] = mount(
    `<style>.wide { width: 200px }</style>
    <fx-sprite width="24" style="border-radius:0"><img src="${art.url}" style="height:90px;border-radius:50%"></fx-sprite>
    <fx-sprite><img class="wide" src="${art.url}"></fx-sprite>`,
  ).children;
  const [first, second] = [await drawn(sized), await drawn(ruled)];
  expect([first.width, first.height, at(first, 0, 0)[3], second.width]).to.eql([24, 16, 1, 48]);
});
