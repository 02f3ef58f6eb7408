import { expect } from 'chai';
import { contexts, count, liveContexts, loseContexts, quiet } from '../support/spy.js';
import { configure, stats } from '../../entries/index.js';
import { renderer } from '../../renderer/display/renderer.js';
import { ENCODERS, GREEN, patch, RED } from '../sheets/animated-files.js';
import { itWithDensity, withDensity } from '../support/browser.js';
import { shows } from '../support/colors.js';
import { serve } from '../support/files.js';
import { canvasOf, draw, drawn, mount, showing, sprite, until } from '../support/page.js';
import { bytesAt, expectPixels, picture, solid } from '../support/pixels.js';

const MB = 2 ** 20;
const FRAMES = 4;
const SIDE = 16;
const CHAIN = 'outline(2 gold) glow(4)';

/** In each frame a soft square stands further right, and is redder. */
function strip(blue = 0) {
  return picture(SIDE * FRAMES, SIDE, (x, y) => {
    const frame = Math.floor(x / SIDE);
    const inside = Math.abs((x % SIDE) - 5 - frame * 2) < 4 && Math.abs(y - 8) < 4;
    return [frame / 5, 1, blue, inside ? 1 : 0.1];
  }).url;
}

const src = strip();
const looping = (attributes = {}, parent?: Element) =>
  sprite({ src, columns: FRAMES, frame: 0, effect: CHAIN, ...attributes }, parent);
const all = (elements) => Promise.all(elements.map((element) => element.rendered()));
/** A first picture never comes from the cache. */
const fresh = (frame: number, attributes = {}) =>
  draw({ src, columns: FRAMES, frame, effect: CHAIN, ...attributes });

/** Takes elements once through their frames, each a frame ahead of the one before. */
async function lap(elements, onFrame?: (frame: number) => unknown) {
  for (let step = 1; step <= FRAMES; step++) {
    elements.forEach((element, i) => element.setAttribute('frame', (step + i) % FRAMES));
    await all(elements);
    await onFrame?.(step % FRAMES);
  }
}

async function warmUp(...elements) {
  await all(elements);
  await lap(elements);
  await lap(elements);
}

const drawsOf = async (action: () => unknown) => (await count(action)).draws;

/** The bitmaps that were taken from 2D canvases. One that is closed has no size. */
const bitmaps = new Set<ImageBitmap>();
const { transferToImageBitmap } = OffscreenCanvas.prototype;
OffscreenCanvas.prototype.transferToImageBitmap = function () {
  const bitmap = transferToImageBitmap.call(this);
  if (!contexts.some(({ canvas }) => canvas === this)) bitmaps.add(bitmap);
  return bitmap;
};
const keptBytes = () =>
  [...bitmaps].reduce((sum, { width, height }) => sum + width * height * 4, 0);

before(async () => {
  // The first change on a page loads the cache.
  const element = looping();
  await warmUp(element);
  element.remove();
});

beforeEach(() => until(() => !keptBytes()));
afterEach(() => configure({ memoryBudget: 256 * MB }));

describe('a loop', () => {
  it('draws nothing from its third pass on, and shows the same pictures', async () => {
    const element = looping();
    await element.rendered();
    expect(await drawsOf(() => lap([element]))).to.be.above(FRAMES * 3);
    await lap([element]);
    const shown = [];
    const work = await count(() => lap([element], (frame) => (shown[frame] = drawn(element))));
    expect(work).to.include({ draws: 0, uploads: 0, compiles: 0 });
    for (const [frame, pixels] of shown.entries()) expectPixels(await pixels, await fresh(frame));
  });

  it('that plays by itself stops drawing, and goes on showing every frame', async () => {
    const element = sprite({ src, columns: FRAMES, animation: 'all', fps: 30, effect: 'invert' });
    const redOf = () => bytesAt(showing(element), 8, 8)[0];
    await until(() => keptBytes() === FRAMES * SIDE * SIDE * 4);
    const reds = new Set();
    expect(await drawsOf(() => until(() => reds.add(redOf()).size === FRAMES))).to.equal(0);
    expect([...reds]).to.have.members([255, 204, 153, 102]);
  });

  it('of an animated image is drawn once', async () => {
    const gif = await serve('loop.gif', ENCODERS.GIF([patch(RED), patch(GREEN)], { plays: 0 }));
    const element = sprite({ src: gif, animation: 'all', fps: 30, effect: 'invert' });
    await until(() => keptBytes() === 2 * 8 * 8 * 4);
    const reds = new Set();
    const redOf = () => bytesAt(showing(element), 4, 4)[0];
    expect(await drawsOf(() => until(() => reds.add(redOf()).size === 2))).to.equal(0);
    expect([...reds]).to.have.members([0, 255]);
  });

  it('counts in stats(), is shared out of step, and is freed with its last user', async () => {
    const [first, ...others] = Array.from({ length: 3 }, () => looping());
    await all(others);
    await warmUp(first);
    const { width, height } = await drawn(first);
    const bytes = FRAMES * width * height * 4;
    expect(keptBytes()).to.equal(bytes);
    expect(stats().bytes).to.be.at.least(renderer().gpu.bytes + bytes);

    expect(await drawsOf(() => lap(others))).to.equal(0);
    first.remove();
    others[0].remove();
    await quiet();
    expect(keptBytes()).to.equal(bytes);
    others[1].remove();
    await until(() => !keptBytes());
  });

  it('is freed when it scrolls away', async () => {
    const element = looping();
    await warmUp(element);
    element.style.marginTop = '5000px';
    await until(() => !keptBytes());
  });

  it('keeps the still head of each frame under a tail that moves', async () => {
    const element = looping();
    await warmUp(element);
    element.effect = `${CHAIN} frost`;
    let strength = 0.1;
    const move = () => element.setAttribute('frost-strength', String((strength += 0.01)));
    for (let i = 0; i < 2; i++) await lap([element], move);
    const { textures } = stats();
    expect(await drawsOf(() => lap([element], move))).to.equal(FRAMES);
    expect(stats().textures).to.be.at.most(textures);
    const effect = `${CHAIN} frost(${strength})`;
    expectPixels(await drawn(element), await fresh(0, { effect }));
  });

  it('of a group is drawn once', async () => {
    const layer = `<fx-sprite src="${src}" columns="${FRAMES}" frame="0"></fx-sprite>`;
    const group = mount(
      `<fx-group effect="outline(2 gold)">${layer}${layer}</fx-group>`,
    ).firstChild;
    const step = async (frame: number) => {
      [...group.children].forEach((child, i) => child.setAttribute('frame', (frame + i) % FRAMES));
      await Promise.all([...group.children].map((child) => child.updateComplete));
      await group.rendered();
      return showing(group);
    };
    const shown = [];
    for (let frame = 0; frame <= 2 * FRAMES; frame++) shown.push(await step(frame));
    for (let frame = 1; frame <= FRAMES; frame++) {
      expect(await drawsOf(async () => expectPixels(await step(frame), shown[frame]))).to.equal(0);
    }
  });

  it('between two states is drawn once', async () => {
    const button = mount(
      `<fx-button src="${src}" disabled-effect="${CHAIN}"></fx-button>`,
    ).firstChild;
    const toggleTwice = async () => {
      for (const disabled of [true, false]) await Object.assign(button, { disabled }).rendered();
    };
    await button.rendered();
    expect(await drawsOf(toggleTwice)).to.be.above(3);
    await toggleTwice();
    expect(await drawsOf(toggleTwice)).to.equal(0);
  });

  it('of large pictures takes one copy a frame, also on a leased context', async () => {
    const attributes = { width: 400, effect: 'blur(2) invert' };
    const element = looping(attributes);
    await warmUp(element);
    // The program that copies compiles in the background.
    await until(async () => (await drawsOf(() => lap([element]))) === FRAMES);
    expectPixels(await drawn(element), await fresh(0, attributes), 1);

    let frame = 0;
    const advance = () => element.setAttribute('frame', ++frame % FRAMES);
    const play = (steps: number) => until(() => (advance(), !steps--));
    const isLeased = () => liveContexts().some(({ canvas }) => canvas === canvasOf(element));
    await until(() => (advance(), isLeased()));
    await play(2 * FRAMES);
    expect(await drawsOf(() => play(FRAMES))).to.be.within(FRAMES - 1, FRAMES + 2);
    expect(isLeased()).to.equal(true);
  });
});

describe('a kept picture never shows', () => {
  const changes = {
    chain: { effect: 'outline(2 red) glow(4)' },
    size: { width: 24 },
    image: { src: strip(1) },
  };
  for (const [name, attributes] of Object.entries(changes)) {
    it(`after a change of ${name}`, async () => {
      const element = looping();
      await warmUp(element);
      await Object.assign(element, attributes).rendered();
      await lap([element], async (frame) => {
        expectPixels(await drawn(element), await fresh(frame, attributes));
      });
    });
  }

  itWithDensity('after a change of density', async () => {
    const element = looping();
    await warmUp(element);
    await withDensity(2, () =>
      lap([element], async (frame) => expectPixels(await drawn(element), await fresh(frame))),
    );
  });

  it('after the context was lost', async () => {
    const element = looping();
    await warmUp(element);
    loseContexts();
    expect(await drawsOf(() => lap([element]))).to.be.above(FRAMES * 3);
    expect(await drawsOf(() => lap([element]))).to.equal(0);
    expectPixels(await drawn(element), await fresh(0));
  });
});

describe('the cache of loops', () => {
  it('keeps nothing of a moving parameter, even where one element trails another', async () => {
    const elements = [0, 1].map(() => looping({ effect: `hue ${CHAIN}` }));
    const step = (angle: number) => {
      elements.forEach((element, i) => element.setAttribute('hue-adjust', String(angle - i)));
      return all(elements);
    };
    for (let angle = 2; angle < 6; angle++) await step(angle);
    const textureBytes = renderer().gpu.bytes;
    for (let angle = 6; angle < 18; angle++) await step(angle);
    expect(keptBytes()).to.equal(0);
    expect(renderer().gpu.bytes).to.be.at.most(textureBytes);
  });

  it('keeps nothing of a live source, and shows what that paints', async () => {
    const element = sprite({ effect: 'invert' });
    const canvas = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
    const context = element.appendChild(canvas).getContext('2d');
    for (let step = 0; step < 8; step++) {
      const red = (step % 2) * 255;
      context.fillStyle = `rgb(${red} 0 0)`;
      context.fillRect(0, 0, 8, 8);
      element.redraw();
      await shows(element, [255 - red, 255, 255]);
    }
    expect(keptBytes()).to.equal(0);
  });

  it('keeps some frames of a loop that does not fit, and always the same', async () => {
    // Each frame takes 256 kB, and the cache may have half of the budget.
    configure({ memoryBudget: 1.25 * MB });
    const element = looping({ width: 256, effect: 'invert' });
    await warmUp(element);
    const drawnFrames = async () => {
      const frames = [];
      for (const frame of [1, 2, 3, 0]) {
        if (await drawsOf(() => Object.assign(element, { frame }).rendered())) frames.push(frame);
        expect(stats().bytes).to.be.at.most(1.25 * MB);
      }
      return frames;
    };
    const missed = await drawnFrames();
    expect(missed).to.have.length(2);
    expect(await drawnFrames()).to.eql(missed);
    expect(await drawnFrames()).to.eql(missed);
  });

  it('frees its textures before the image of an element at rest', async () => {
    configure({ memoryBudget: 4 * MB });
    const resting = sprite({ src: solid([0, 1, 0, 1], 64, 64).url, effect: 'hue' });
    await resting.rendered();
    const element = looping({ width: 400, effect: 'invert' });
    await warmUp(element);
    await until(() => lap([element]).then(() => renderer().gpu.bytes > 1.5 * MB));
    await sprite({ src: solid([1, 0, 0, 1], 840, 840).url, width: 105 }).rendered();
    expect(stats().bytes).to.be.at.most(4 * MB);
    resting.setAttribute('hue-adjust', '1');
    expect(await count(() => resting.rendered())).to.include({ uploads: 0 });
  });

  it('gives way to an image that needs the room', async () => {
    configure({ memoryBudget: 2 * MB });
    const element = looping({ width: 200, effect: 'invert' });
    await warmUp(element);
    const kept = keptBytes();
    const large = sprite({ src: solid([1, 0, 0, 1], 640, 640).url, width: 320, effect: 'hue' });
    await large.rendered();
    expect(keptBytes()).to.be.below(kept);
    expect(stats().bytes).to.be.at.most(2 * MB);
    large.setAttribute('hue-adjust', '1');
    expect(await count(() => large.rendered())).to.include({ uploads: 0 });
  });
});
