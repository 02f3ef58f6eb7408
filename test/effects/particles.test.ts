import { expect } from 'chai';
import '../../entries/index.js';
import { itWithDensity, withDensity } from '../support/browser.js';
import { draw, drawn, mount, placed, sprite } from '../support/page.js';
import { at, crop, difference, expectPixels, opaque, picture, solid } from '../support/pixels.js';
import { count } from '../support/spy.js';

const ON_THE_CLOCK = ['sparkles', 'embers', 'smoke', 'bubbles', 'snow'];
const BY_PROGRESS = ['confetti', 'shatter', 'disintegrate'];
const ALL = [...ON_THE_CLOCK, ...BY_PROGRESS];

const SIDE = 32;
const PHOTO = opaque(SIDE, SIDE);
const CLEAR = [0, 0, 0, 0];
const BLACK = [0, 0, 0, 1];

const still = (attributes) => ({ src: PHOTO.url, paused: '', time: 700, ...attributes });

/** Draws sprites in one batch. Gives each one's canvas, with the place of its box. */
async function drawAll(list: object[]) {
  const parent = mount();
  const elements = list.map((attributes) => sprite(still(attributes), parent));
  const pictures = await Promise.all(elements.map(placed));
  expect(elements.flatMap(({ error }) => error?.message ?? [])).to.eql([]);
  parent.remove();
  return pictures;
}

const insideBox = (pixels) => crop(pixels, pixels.left, pixels.top, SIDE, SIDE);

/** The pixels that pass a test, as `[x, y]` from the corner of the box. */
function placesWhere(pixels, test: (color: number[]) => boolean) {
  const places: number[][] = [];
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (test(at(pixels, x, y))) places.push([x - pixels.left, y - pixels.top]);
    }
  }
  return places;
}

const painted = (pixels) => placesWhere(pixels, ([, , , alpha]) => alpha > 0);
const reddish = (pixels) => placesWhere(pixels, ([red]) => red > 0.05);
const mean = (places: number[][], axis: number) =>
  places.reduce((sum, place) => sum + place[axis], 0) / places.length;

/** The sum of all channels over a square of lengths, from the corner of the box. */
function blockSum(pixels, x: number, y: number, size: number, density: number) {
  const [left, top] = [pixels.left + x * density, pixels.top + y * density];
  const { data } = crop(pixels, left, top, size * density, size * density);
  return data.reduce((sum, value) => sum + value, 0) / density ** 2;
}

/** How much a picture differs from one of some density, in blocks, in and around the box. */
function blockDifference(pixels, other, density: number) {
  const BLOCK = 4;
  let total = 0;
  for (let y = -SIDE; y < 2 * SIDE; y += BLOCK) {
    for (let x = -SIDE; x < 2 * SIDE; x += BLOCK) {
      total += Math.abs(blockSum(pixels, x, y, BLOCK, 1) - blockSum(other, x, y, BLOCK, density));
    }
  }
  return total;
}

describe('particles', () => {
  it('give the same picture at the same time, whatever was drawn before', async () => {
    const firsts = await drawAll(ON_THE_CLOCK.map((effect) => ({ effect })));
    for (const [i, effect] of ON_THE_CLOCK.entries()) {
      const element = sprite(still({ effect, time: 5300 }));
      expect(difference(await placed(element), firsts[i]).by, effect).to.be.above(20);
      element.time = 700;
      expectPixels(await placed(element), firsts[i]);
    }
  });

  it('are the same for a later effect as on the screen', async () => {
    const [alone, followed] = await Promise.all(
      ['', 'invert invert'].map((tail) =>
        Promise.all(ALL.map((name) => draw(still({ effect: `${name} ${tail}` })))),
      ),
    );
    alone.forEach((pixels, i) => expectPixels(followed[i], pixels, 1));
  });

  itWithDensity('are in the same places on a denser screen', async () => {
    const list = ALL.map((effect) => ({ src: solid([0.5, 0, 0, 1], SIDE, SIDE).url, effect }));
    const coarse = await drawAll(list);
    let dense;
    await withDensity(2, async () => {
      dense = await drawAll(list);
    });
    const reseeded = await drawAll(list.map((each, i) => ({ ...each, [`${ALL[i]}-seed`]: 1 })));
    ALL.forEach((name, i) => {
      const byDensity = blockDifference(coarse[i], dense[i], 2);
      expect(byDensity, name).to.be.below(blockDifference(coarse[i], reseeded[i], 1) / 2);
    });
  });

  it('stay within the overhang, however far and whichever way they go', async () => {
    const drifting = ['embers', 'smoke', 'bubbles', 'disintegrate'].flatMap((name) =>
      ['distance: 0', 'distance: 1.5, angle: 0', 'distance: 1.5, angle: 135deg'].map(
        (values) => `${name}(count: 200, ${values})`,
      ),
    );
    const chains = [
      ...drifting,
      'sparkles(count: 300, size: 1)',
      'confetti(count: 500, x: 0, y: 1)',
      'confetti(count: 500, x: 1, y: 0, size: 0.5)',
      'shatter(count: 8, x: 0, distance: 0)',
      'shatter(count: 500, distance: 1.5)',
    ];
    const effects = chains.flatMap((chain) => {
      if (!BY_PROGRESS.some((name) => chain.startsWith(name))) return chain;
      return [0.3, 0.6, 0.85].map((progress) => chain.replace('(', `(${progress}, `));
    });
    // Its rim is transparent, as the picture need not have room around it where no particle goes.
    const isRim = (x, y, { width, height }) => !x || !y || x === width - 1 || y === height - 1;
    const tile = picture(SIDE, SIDE, (x, y) => (isRim(x, y, PHOTO) ? CLEAR : BLACK));
    const pictures = await Promise.all(
      effects.map((effect) => draw(still({ src: tile.url, effect }))),
    );
    pictures.forEach((pixels, i) => {
      const places = painted({ ...pixels, left: 0, top: 0 });
      expect(places, effects[i]).not.to.eql([]);
      expect(
        places.filter(([x, y]) => isRim(x, y, pixels)),
        effects[i],
      ).to.eql([]);
    });
  });

  it('come from the opaque parts, and follow the frame', async () => {
    // Two frames, each with one black block: at the left, and at the right.
    const inBlock = (x, y) => y >= 10 && y < 22 && (x < 10 || x >= 2 * SIDE - 10);
    const sheet = picture(2 * SIDE, SIDE, (x, y) => (inBlock(x, y) ? BLACK : CLEAR));
    const chains = [
      'sparkles(count: 60, size: 0.2, color: red)',
      'embers(count: 60, color: red, distance: 0)',
      'smoke(count: 60, size: 0.2, color: red, distance: 0)',
      'bubbles(count: 60, size: 0.15, color: red, distance: 0)',
    ];
    for (const effect of chains) {
      // Each takes over the target of the one before, which holds the other frame.
      const frames = await drawAll(
        Array.from({ length: 16 }, (_, i) => ({
          src: sheet.url,
          columns: 2,
          frame: i % 2,
          time: 700 + i,
          effect,
        })),
      );
      frames.forEach((pixels, i) => {
        const blockCenter = [i % 2 ? SIDE - 5.5 : 4.5, 15.5];
        const places = reddish(pixels);
        expect(places.length, effect).to.be.above(10);
        for (const [x, y] of places) {
          expect(x, effect).to.be.closeTo(blockCenter[0], 5 + 5);
          expect(y, effect).to.be.closeTo(blockCenter[1], 6 + 5);
        }
      });
    }
  });

  it('go toward their angle', async () => {
    const { url: src } = solid(BLACK, SIDE, SIDE);
    for (const name of ['embers', 'smoke', 'bubbles']) {
      const chains = ['', ', angle: 0'].map(
        (more) => `${name}(80, color: red, distance: 1${more})`,
      );
      const pictures = await drawAll(chains.map((effect) => ({ src, effect })));
      const [up, right] = pictures.map(reddish);
      expect(mean(up, 1), name).to.be.below(SIDE / 4);
      expect(mean(right, 0), name).to.be.above((SIDE * 3) / 4);
    }
  });

  it('take no other program and no more draws for another count', async () => {
    const elements = ALL.map((effect) => sprite(still({ effect })));
    const allRendered = () => Promise.all(elements.map((element) => element.rendered()));
    await allRendered();
    for (const number of [7, 2000]) {
      const { compiles, draws } = await count(() => {
        elements.forEach((element, i) => element.setAttribute(`${ALL[i]}-count`, number));
        return allRendered();
      });
      // One draw for the picture, which `shatter` leaves out, and one for all particles.
      expect({ compiles, draws }).to.eql({ compiles: 0, draws: 2 * ALL.length - 1 });
    }
    expect(elements.filter(({ error }) => error)).to.eql([]);
  });

  it('are refused past 2,000, and the rest of the chain draws', async () => {
    const gray = await draw(still({ effect: 'gray' }));
    for (const name of ALL) {
      const element = sprite(still({ effect: `${name}(count: 2001) gray` }));
      expectPixels(await drawn(element), gray);
      expect(element.error.message).to.contain(`${name} draws at most 2,000 particles`);
    }
  });
});

describe('particles by progress', () => {
  it('start as the picture', async () => {
    for (const name of BY_PROGRESS) {
      const [none, barely] = await drawAll([0, 1e-6].map((at) => ({ effect: `${name}(${at})` })));
      expectPixels(none, PHOTO);
      expectPixels(insideBox(barely), PHOTO, 1);
    }
  });

  it('shatter into shards that fit together, for any count and point', async () => {
    const chains = [6, 30, 80, 2000].flatMap((number) =>
      ['x: 0.5', 'x: 0, y: 1'].map((point) => `shatter(0.05, ${number}, transparent, ${point})`),
    );
    for (const pixels of await drawAll(chains.map((effect) => ({ effect })))) {
      expectPixels(insideBox(pixels), PHOTO, 1);
    }
  });

  it('leave nothing at 1, and confetti leaves the picture', async () => {
    const gone = ['shatter(1)', 'disintegrate(1)'].flatMap((effect) => [
      { effect },
      { effect, pixelated: '' },
      { effect: `glow ${effect}` },
    ]);
    for (const pixels of await drawAll(gone)) expect(painted(pixels)).to.eql([]);
    expectPixels(await draw(still({ effect: 'confetti(1)' })), PHOTO);
  });

  it("blow the picture's own colours away, from the side that the wind blows toward", async () => {
    const green = solid([0, 1, 0, 1], SIDE, SIDE);
    const [pixels] = await drawAll([{ src: green.url, effect: 'disintegrate(0.45, angle: 0)' }]);
    expectPixels(crop(insideBox(pixels), 0, 0, 6, SIDE), crop(green, 0, 0, 6, SIDE));
    expect(painted(pixels).filter(([x]) => x >= SIDE).length).to.be.above(20);
    expect(placesWhere(pixels, ([red, , blue]) => red + blue > 0)).to.eql([]);
  });

  it('burst from their point, in their colours', async () => {
    const effect = 'confetti(0.03, x: 0.25, y: 0.75, color: red lime)';
    const [pixels] = await drawAll([{ src: solid(CLEAR, SIDE, SIDE).url, effect }]);
    expect(mean(painted(pixels), 0)).to.be.closeTo(SIDE * 0.25, 2);
    expect(mean(painted(pixels), 1)).to.be.closeTo(SIDE * 0.75, 3);
    for (const channel of [0, 1]) {
      expect(placesWhere(pixels, (color) => color[channel] > 0.5)).not.to.eql([]);
    }
    expect(placesWhere(pixels, ([, , blue]) => blue > 0.2)).to.eql([]);
  });
});

describe('sparkles', () => {
  it('prefer the bright parts', async () => {
    const halves = picture(SIDE, SIDE, (x) => (x < SIDE / 2 ? BLACK : [0, 1, 1, 1]));
    const [pixels] = await drawAll([{ src: halves.url, effect: 'sparkles(120, 0.1, red)' }]);
    const places = reddish(pixels);
    expect(places.filter(([x]) => x >= SIDE / 2).length / places.length).to.be.above(0.7);
  });
});

describe('smoke', () => {
  it('stays behind the picture', async () => {
    const [pixels] = await drawAll([{ effect: 'smoke' }]);
    expectPixels(insideBox(pixels), PHOTO);
    expect(painted(pixels).length).to.be.above(SIDE * SIDE * 1.2);
  });
});

describe('snow', () => {
  it('falls over an empty frame too, and fades before its edge', async () => {
    const [pixels] = await drawAll([{ src: solid(CLEAR, SIDE, SIDE).url, effect: 'snow(400)' }]);
    expect([pixels.width, pixels.height]).to.eql([SIDE, SIDE]);
    const places = painted(pixels);
    expect(places.length).to.be.above(SIDE * SIDE * 0.3);
    expect(places.flat().filter((place) => place === 0 || place === SIDE - 1)).to.eql([]);
  });

  it('falls down', async () => {
    const { url: src } = solid(BLACK, SIDE, SIDE);
    const times = Array.from({ length: 12 }, (_, i) => 400 * i);
    const effect = 'snow(1, 0.1, angle: 90deg)';
    const pictures = await drawAll(times.map((time) => ({ src, effect, time })));
    const heights = pictures.map((pixels) => mean(reddish(pixels), 1));
    // It wraps around once in a while, and has no height while it is out of sight.
    const steps = heights.slice(1).map((height, i) => height - heights[i]);
    expect(steps.filter((step) => step > 0).length).to.be.above(5);
    expect(steps.filter((step) => step < 0).length).to.be.at.most(1);
  });
});
