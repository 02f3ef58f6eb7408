import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { click, hover, press, releaseMouse, screenshot } from '../support/browser.js';
import { shows } from '../support/colors.js';
import { canvasOf, drawn, frames, mount, until } from '../support/page.js';
import { bytesAt, crop, difference, expectPixels, picture, solid } from '../support/pixels.js';
import { becomesAlike, bothRendered, GLYPH_EDGES, SHAPE_EDGES, twins } from '../text/twins.js';
import { box, CARD, group } from './content.js';

const [RED, GREEN, BLUE, CLEAR] = [
  [1, 0, 0, 1],
  [0, 1, 0, 1],
  [0, 0, 1, 1],
  [0, 0, 0, 0],
];
const red = solid(RED, 30, 30).url;

/** A sheet of two frames of 16 px, in the second of which the shape is 3 px further right. */
const sheet = (color: number[], [left, top, right, bottom]: number[]) =>
  picture(32, 16, (x, y) => {
    const across = x < 16 ? x : x - 19;
    return across >= left && across < right && y >= top && y < bottom ? color : CLEAR;
  }).url;
const LAYERS = [sheet(RED, [2, 2, 8, 14]), sheet(GREEN, [3, 6, 9, 10]), sheet(BLUE, [8, 1, 11, 9])];
const layer = (src: string, attributes: string) =>
  `<fx-sprite src="${src}" columns="2" pixelated width="64" ${attributes} style="grid-area: 1 / 1"></fx-sprite>`;
const character = (attributes: string) =>
  `<div style="display: grid; transform: scaleX(-1)">${LAYERS.map((src) => layer(src, attributes)).join('')}</div>`;

async function shown(content: string, style = '') {
  const pair = twins(group(style, content));
  await bothRendered(pair);
  await quiet();
  return pair;
}

/** How often the layout was read, and a 2D canvas painted text, during `action`. */
async function layoutWork(action: () => Promise<unknown>) {
  const spied = [
    [Element.prototype, 'getBoundingClientRect'],
    [Range.prototype, 'getClientRects'],
    [CanvasRenderingContext2D.prototype, 'fillText'],
  ] as const;
  const originals = spied.map(([owner, name]) => owner[name]);
  let calls = 0;
  spied.forEach(([owner, name], i) => {
    owner[name] = function (...args) {
      calls++;
      return originals[i].apply(this, args);
    };
  });
  try {
    const { uploads, draws } = await count(action);
    return { calls, uploads, drew: draws > 0 };
  } finally {
    spied.forEach(([owner, name], i) => (owner[name] = originals[i]));
  }
}

describe('a layered character in a group', () => {
  it('matches the browser, mirrored, in each frame', async () => {
    const pair = await shown(character('animation="0-1" fps="1" paused'));
    await becomesAlike(pair, SHAPE_EDGES);
    pair.each((subject) =>
      subject.querySelectorAll('fx-sprite').forEach((one) => (one.time = 1500)),
    );
    await becomesAlike(pair, SHAPE_EDGES);
  });

  it('has the one outline that a picture of it would have', async () => {
    const parent = mount(`<fx-group>${character('frame="0"')}</fx-group>`);
    const whole = parent.firstChild;
    const src = URL.createObjectURL(await whole.toBlob());
    parent.insertAdjacentHTML('beforeend', `<fx-sprite src="${src}" effect="outline"></fx-sprite>`);
    whole.effect = 'outline';
    expectPixels(await drawn(whole), await drawn(parent.lastChild), 1);
  });

  it('plays by itself, and reads no layout and paints no text for that', async () => {
    const { ours } = await shown(`${character('animation="0-1" fps="20" paused')} Name`);
    const sprites = [...ours.querySelectorAll('fx-sprite')];
    expect(sprites.map(canvasOf)).to.eql([null, null, null]);
    for (const sprite of sprites) sprite.paused = false;
    const work = await layoutWork(() => until(async () => (await count(() => frames())).draws));
    expect(work).to.eql({ calls: 0, uploads: 0, drew: true });
  });
});

describe('a group follows a member that is', () => {
  const MEMBER = `<fx-sprite src="${red}" style="position: absolute; left: 0; top: 30px"></fx-sprite>`;
  const SIZED = 'width: 160px; height: 70px';

  it('added, moved, given an effect, hidden and removed', async () => {
    const pair = await shown(box('background: gold'), SIZED);
    for (const change of [
      (subject) => subject.insertAdjacentHTML('beforeend', MEMBER),
      ({ lastChild }) => (lastChild.style.left = '70px'),
      ({ lastChild }) => (lastChild.style.translate = '30px -20px'),
      ({ lastChild }) => (lastChild.effect = 'gray'),
      ({ lastChild }) => (lastChild.style.visibility = 'hidden'),
      ({ lastChild }) => (lastChild.style.visibility = ''),
      ({ lastChild }) => lastChild.remove(),
    ]) {
      pair.each(change);
      await becomesAlike(pair, SHAPE_EDGES);
    }
  });

  it('moved out of it, or let go with the effect', async () => {
    const { ours } = await shown(MEMBER + MEMBER, SIZED);
    const [first, second] = ours.children;
    ours.after(first);
    await shows(first, [255, 0, 0, 255]);
    ours.effect = null;
    await until(() => !canvasOf(ours));
    expect(canvasOf(second), 'in the same frame').not.to.equal(null);
  });

  it('animated, with no layout read and nothing painted again', async () => {
    const pair = await shown(`Still ${MEMBER}`, SIZED);
    const keyframes = { translate: ['1px', '101px'], opacity: [1, 0.5] };
    const animations = [pair.ours, pair.theirs].map(({ lastChild }) =>
      lastChild.animate(keyframes, 1e5),
    );
    await frames(5);
    expect(await layoutWork(() => frames(4))).to.eql({ calls: 0, uploads: 0, drew: true });
    for (const animation of animations) {
      animation.pause();
      animation.currentTime = 8e4;
    }
    await becomesAlike(pair);
    await quiet();
  });

  it('in a transition, from a class on an element around it', async () => {
    const pair = await shown(
      `<style>.fading { transition: 80ms } .lit .fading { background: gold !important; rotate: 90deg; margin-left: 50px }</style>
       <div class="fading" style="width: 60px; height: 30px; background: navy"></div>`,
      SIZED,
    );
    for (const cell of pair.cells) cell.className = 'lit';
    await until(() => !document.getAnimations().length);
    await becomesAlike(pair, SHAPE_EDGES);
  });

  it('a canvas, on redraw()', async () => {
    const pair = await shown('<canvas width="40" height="40"></canvas>');
    pair.each(({ firstChild }) => firstChild.getContext('2d').fillRect(5, 5, 30, 20));
    pair.ours.redraw();
    await becomesAlike(pair, SHAPE_EDGES);
  });
});

describe('a card in a group', () => {
  it('takes foil, and then dissolves as one', async () => {
    const card = mount(`<fx-group style="margin: 12px">${CARD}</fx-group>`).firstChild;
    const plain = await drawn(card);
    card.paused = true;
    card.effect = 'foil';
    const shiny = await drawn(card);
    expect(card.error).to.equal(null);
    expect(difference(shiny, plain).by).to.be.above(10);

    const { x, y, width, height } = card.getBoundingClientRect();
    const around = async () => crop(await screenshot(), x - 10, y - 10, width + 20, height + 20);
    card.effect = 'foil dissolve(1)';
    await card.rendered();
    const dissolved = await around();
    card.style.visibility = 'hidden';
    expectPixels(dissolved, await around());
  });
});

describe('buttons in a group', () => {
  afterEach(releaseMouse);

  const ROW = `<fx-button src="${solid([0.4, 0.4, 0.4, 1], 40, 30).url}" hover-effect="invert"></fx-button>
    <fx-button>Go</fx-button> <button>Ok</button>`;

  it('match the browser, and take clicks and hover effects', async () => {
    const pair = await shown(ROW);
    await becomesAlike(pair, GLYPH_EDGES);
    const button = pair.ours.firstChild;
    const { x, y } = button.getBoundingClientRect();
    const face = async () => bytesAt(await screenshot(), Math.round(x + 20), Math.round(y + 15))[0];
    expect(await face()).to.be.closeTo(153, 1);
    await hover(button);
    await until(async () => Math.abs((await face()) - 102) <= 1);
    let clicks = 0;
    button.addEventListener('click', () => clicks++);
    await click(button);
    expect(clicks).to.equal(1);
  });

  it('show their focus rings, which no effect touches', async () => {
    const style = '<style>.ringed::part(button):focus-visible { outline: 4px solid red }</style>';
    const html = `${style}<input><fx-group effect="invert" style="margin: 20px">
      <fx-button class="ringed" src="${red}"></fx-button></fx-group>`;
    const parent = mount(html);
    await parent.lastChild.rendered();
    const { x, y } = parent.querySelector('.ringed').getBoundingClientRect();
    const ring = async () =>
      String(bytesAt(await screenshot(), Math.round(x - 4), Math.round(y + 15)));
    const ground = await ring();
    parent.querySelector('input').focus();
    await press('Tab');
    await until(async () => (await ring()) === '255,0,0,255');
    parent.querySelector('input').focus();
    await until(async () => (await ring()) === ground);
  });
});

describe('a group applies once', () => {
  const sprite = `<fx-sprite src="${solid([1, 0.6, 0.2, 1], 30, 30).url}" style="display: block"></fx-sprite>`;

  it('the chain of --fx-effect', async () => {
    const parent = mount(`<fx-group style="--fx-effect: invert">${sprite}</fx-group>`);
    await shows(parent.firstChild, [0, 102, 204, 255]);
  });

  it('the gray of a disabled button around it', async () => {
    const parent = mount(
      `<button disabled>${sprite}<fx-group>${sprite}</fx-group>
       <fx-group disabled-effect="none">${sprite}</fx-group></button>`,
    );
    const [alone, grayed, plain] = parent.firstChild.children;
    expectPixels(await drawn(grayed), await drawn(alone), 1);
    expect(bytesAt(await drawn(plain), 5, 5)).to.eql([255, 153, 51, 255]);
  });
});
