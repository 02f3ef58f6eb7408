import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { itWithDevTools, screenshot, withMedia } from '../support/browser.js';
import { colorOf, settles, shows } from '../support/colors.js';
import { otherOrigin, serve } from '../support/files.js';
import { canvasOf, frames, mount, placed, sprite, until } from '../support/page.js';
import { bytesAt, solid, toBlob } from '../support/pixels.js';
import { quiet } from '../support/spy.js';
import { BLUE, cells, GREEN, holdPlays, RED } from './support.js';

const [red, green, blue] = [RED, GREEN, BLUE].map((color) => solid(color).url);
// Takes the picture away from the left.
defineEffect('curtain', {
  glsl: 'uniform float progress;\nvec4 fxColor(vec4 c, vec2 uv) { return c * step(progress, uv.x); }',
});

async function shown(attributes, parent?: Element) {
  const element = sprite(attributes, parent);
  await element.rendered();
  await frames(3);
  return element;
}

/** The colours at some shares of the element's width, in its middle row. */
const row = (element, ...shares: number[]) => shares.map((x) => colorOf(element, x).join());
const showsRow = (element, ...colors: number[][]) =>
  Promise.all(colors.map((color, i) => shows(element, color, (i + 0.5) / colors.length)));
const [R, G, B, NONE] = [RED, GREEN, BLUE, [0, 0, 0, 0]].map((color) => color.map((c) => c * 255));

describe('enter-effect', () => {
  const { plays, seek } = holdPlays();

  it('plays backwards when it first comes into view, and never again', async () => {
    const scroller = mount('<div style="height: 150px"></div>');
    scroller.style.cssText = 'height: 100px; overflow: auto';
    const element = await shown({ src: red, 'enter-effect': 'curtain' }, scroller);
    await quiet();
    expect([plays.length, row(element, 0.1, 0.9)]).to.eql([0, [`${NONE}`, `${NONE}`]]);

    scroller.scrollTop = 100;
    await seek(0, 0.25);
    await showsRow(element, NONE, NONE, NONE, R);
    await element.rendered();
    await seek(0, 1);
    await settles(element, R, 0);

    for (const top of [0, 100]) {
      scroller.scrollTop = top;
      scroller.append(element);
      await frames(3);
    }
    expect([plays.length, colorOf(element, 0)]).to.eql([1, R]);
  });

  it('runs an amount down, and hides a child image until then', async () => {
    const src = await serve('a.png', await toBlob(solid(RED)), { delay: 100 });
    const parent = mount(`<fx-sprite enter-effect="opacity(0)"><img src="${src}"></fx-sprite>`);
    const element = parent.firstChild;
    await frames();
    expect(getComputedStyle(parent.querySelector('img').assignedSlot).opacity).to.equal('0');
    await seek(0, 0.6);
    await shows(element, [153, 0, 0, 153]);
  });

  it('is printed whole, and still plays afterwards', async () => {
    const element = await shown({
      src: red,
      'enter-effect': 'curtain',
      style: 'margin-top: 9000px',
    });
    dispatchEvent(new Event('beforeprint'));
    expect(colorOf(element, 0)).to.eql(R);
    dispatchEvent(new Event('afterprint'));
    expect(colorOf(element, 0)).to.eql(NONE);
    element.style.margin = '0';
    await seek(0, 1);
    await shows(element, R, 0);
  });

  it('does not play where it is disabled, or the picture shows already', async () => {
    const off = { disabled: '', 'disabled-effect': 'none' };
    const disabled = await shown({ src: red, 'enter-effect': 'curtain', ...off });
    const late = await shown({ src: red });
    late.enterEffect = 'curtain';
    disabled.disabled = false;
    await quiet();
    expect([plays.length, colorOf(disabled, 0), colorOf(late, 0)]).to.eql([0, R, R]);
  });
});

describe('swap-effect', () => {
  const { plays, seek } = holdPlays();

  it('cross-fades by opacity(0), also where either picture is clear', async () => {
    const element = await shown({ src: cells(['##.'], 4), 'swap-effect': 'opacity(0)' });
    element.src = cells(['.##'], 4, BLUE);
    await seek(0, 0.4);
    await showsRow(element, [153, 0, 0, 153], [153, 0, 102, 255], [0, 0, 102, 102]);
    await seek(0, 1);
    await showsRow(element, NONE, B, B);
    await quiet();
  });

  it('goes on from what is showing, under the chain, to the very edge', async () => {
    const element = await shown({ src: red, width: 40, 'swap-effect': 'curtain' });
    element.src = green;
    await seek(0, 0.75);
    await showsRow(element, G, G, G, R);
    element.src = blue;
    await seek(1, 0);
    await showsRow(element, G, G, G, R);
    await seek(1, 0.25);
    await showsRow(element, B, G, G, R);
    expect([colorOf(element, 0, 0), colorOf(element, 0.99, 0.99)]).to.eql([B, R]);
    await seek(0, 1);
    element.effect = 'opacity(0.2)';
    await showsRow(element, [0, 0, 51], [0, 51, 0], [0, 51, 0], [0, 51, 0]);
  });

  it('keeps the old picture at its size and place, where the element changes its size', async () => {
    const parent = mount();
    parent.style.cssText =
      'position: absolute; inset: 0 auto auto 0; width: 80px; display: grid; place-items: start center; background: #fff';
    const element = await shown(
      { src: solid(RED, 40, 40).url, 'swap-effect': 'opacity(0)' },
      parent,
    );
    parent.style.height = '80px';
    element.src = solid(BLUE, 20, 60).url;
    await seek(0, 0.4);
    const pixels = await screenshot();
    const colors = [
      [21, 1],
      [58, 38],
      [40, 20],
      [40, 58],
      [21, 42],
      [18, 1],
    ].map(([x, y]) =>
      bytesAt(pixels, x, y)
        .slice(0, 3)
        .map((byte) => Math.round(byte / 51))
        .join(''),
    );
    expect(colors).to.eql(['522', '522', '302', '335', '555', '555']);
  });

  it('fits each picture by itself, and keeps the finer grid of pixel art', async () => {
    const style = 'width: 40px; height: 40px; object-fit: contain';
    const fitted = await shown({ src: solid(RED, 8, 4).url, style, 'swap-effect': 'opacity(0)' });
    fitted.src = solid(BLUE, 4, 8).url;
    await seek(0, 0.4);
    const { left, top, ...pixels } = await placed(fitted);
    const at = (x, y) => bytesAt(pixels, left + x, top + y).map((byte) => Math.round(byte / 51));
    expect([at(1, 20), at(20, 1), at(20, 20), at(1, 1)].map((color) => color.join(''))).to.eql([
      '3003',
      '0022',
      '3025',
      '0000',
    ]);

    const art = await shown({
      src: cells(['#.#.']),
      style,
      pixelated: '',
      'swap-effect': 'curtain',
    });
    art.style.objectFit = 'fill';
    await art.rendered();
    art.src = cells(['##'], 1, BLUE);
    await seek(1, 0.5);
    await showsRow(art, B, B, R, NONE);
  });

  it('gives a gl-transitions shader the new picture', async () => {
    defineEffect('push', {
      glsl: `vec4 transition(vec2 uv) {
        return uv.x < progress ? getToColor(uv + vec2(1. - progress, 0)) : getFromColor(uv);
      }`,
    });
    const element = await shown({ src: red, width: 16, height: 8, 'swap-effect': 'push' });
    element.src = cells(['.#', '..'], 4, BLUE);
    await seek(0, 0.5);
    await shows(element, B, 0.25, 0.1);
    expect([colorOf(element, 0.25, 0.9), colorOf(element, 0.75)]).to.eql([NONE, R]);
  });

  it('is for frame, and not for the frames of an animation or another one', async () => {
    const element = await shown({ src: cells(['#.#'], 4), columns: 3, 'swap-effect': 'curtain' });
    element.frame = 1;
    await seek(0, 0.5);
    await showsRow(element, NONE, R);
    await seek(0, 1);
    Object.assign(element, { animation: '0-1', fps: 30, repeat: 2 });
    await new Promise((resolve) => element.addEventListener('fx-animation-end', resolve));
    element.animation = '2';
    await settles(element, R);
    expect(plays).to.have.length(1);
  });

  it('ends where the new picture fails, or can have no effects', async () => {
    const element = await shown({ src: red, 'swap-effect': 'curtain' });
    element.src = green;
    await seek(0, 0.5);
    element.src = '/no-such-image.png';
    await element.rendered();
    expect([element.error.message, canvasOf(element)]).to.satisfy(
      ([message, canvas]) => /did not load/.test(message) && !canvas,
    );
    element.src = blue;
    await showsRow(element, B, B);
    expect(plays).to.have.length(1);

    element.src = otherOrigin(await serve('a.png', await toBlob(solid(GREEN))));
    await until(() => element.matches(':state(fallback)'));
    const { x, y } = element.getBoundingClientRect();
    expect(bytesAt(await screenshot(), Math.round(x + 4), Math.round(y + 4))).to.eql(G);
  });

  itWithDevTools('and the others jump to their ends under reduced motion, unless always', () =>
    withMedia('prefers-reduced-motion', 'reduce', async () => {
      const all = {
        'enter-effect': 'curtain',
        'swap-effect': 'curtain',
        'click-effect': 'curtain',
      };
      const element = await shown({ src: red, ...all });
      expect(colorOf(element, 0)).to.eql(R);
      element.click();
      element.src = green;
      await settles(element, G, 0.99);
      expect(plays).to.eql([]);
      Object.assign(element, { motion: 'always', src: blue });
      await seek(0, 0.5);
      await showsRow(element, B, G);
    }),
  );
});

describe('the attributes', () => {
  it('run by themselves to their end, and then the page rests', async () => {
    const all = { 'enter-effect': 'curtain', 'swap-effect': 'curtain', 'click-effect': 'curtain' };
    const element = await shown({ src: red, 'play-duration': 50, ...all });
    await settles(element, R, 0);
    element.click();
    element.src = green;
    await settles(element, G, 0.99);
    expect(colorOf(element, 0)).to.eql(G);
  });

  it('tell of a bad value, and the element still draws', async () => {
    const messages = {
      follow: 'Bad value "mouse" for follow. Write pointer or none.',
      'hit-area': 'Bad value "mouse" for hit-area. Write shape or box.',
      'play-duration': 'Bad value "mouse" for play-duration. Write a time, such as 200ms or 0.2s.',
      'click-effect': 'Unknown effect "mouse".',
      'enter-effect': 'Unknown effect "mouse".',
      'swap-effect': 'Unknown effect "mouse".',
    };
    for (const [name, message] of Object.entries(messages)) {
      const element = sprite({ src: red, [name]: 'mouse' });
      await element.rendered();
      expect(element.error?.message, name).to.contain(message);
      expect(colorOf(element), name).to.eql(R);
      element.removeAttribute(name);
      await element.rendered();
      expect(element.error, name).to.equal(null);
    }
  });

  it("are the element's own, also where an effect has a parameter that is spelt the same", async () => {
    const paint = (uniform) => ({
      glsl: `uniform float ${uniform}; // = 0.2\nvec4 fxColor(vec4 c, vec2 uv) { return vec4(c.gb, ${uniform}, 1); }`,
    });
    defineEffect('hit', paint('area'));
    defineEffect('play', paint('duration'));
    defineEffect('pointer', paint('x'));
    const parent = mount();
    parent.style.cssText = '--fx-pointer-x: 1';
    const attributes = { 'hit-area': 'box', 'play-duration': 1, effect: 'hit play pointer' };
    const element = await shown({ src: red, ...attributes }, parent);
    await shows(element, [51, 51, 51]);
    element.effect = 'hit(0.4) play(duration: 0.6) pointer(x: 0.8)';
    await shows(element, [102, 153, 204]);
    expect(element.error).to.equal(null);
  });
});
