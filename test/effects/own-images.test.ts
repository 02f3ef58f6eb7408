// The effects that draw an image of the page's own: texture, emit, burst and dissolve's map.
import { expect } from 'chai';
import '../../entries/index.js';
import { clickAt, holdPlays } from '../interaction/support.js';
import { draw, placed, sprite } from '../support/page.js';
import {
  at,
  bytesAt,
  expectPixels,
  fromFunction,
  opaque,
  picture,
  read,
  soft,
  solid,
  toCanvas,
} from '../support/pixels.js';
import { count } from '../support/spy.js';

const SIDE = 32;
const [RED, GREEN, BLUE, CLEAR] = [
  [1, 0, 0, 1],
  [0, 1, 0, 1],
  [0, 0, 1, 1],
  [0, 0, 0, 0],
];
const PHOTO = opaque(SIDE, SIDE);
const BLACK = solid([0, 0, 0, 1], SIDE, SIDE);
const DOT = solid(RED).url;

const modulo = (value: number, period: number) => ((value % period) + period) % period;

/** The pixels that pass a test, as `[x, y]` from the corner of the box. */
function placesWhere(pixels, test: (color: number[]) => boolean) {
  return Array.from({ length: pixels.width * pixels.height }, (_, i) => [
    i % pixels.width,
    Math.floor(i / pixels.width),
  ])
    .filter(([x, y]) => test(at(pixels, x, y)))
    .map(([x, y]) => [x + 0.5 - pixels.left, y + 0.5 - pixels.top]);
}
const reddish = (pixels) => placesWhere(pixels, ([red]) => red > 0.3);
const mean = (places: number[][], axis: number) =>
  places.reduce((sum, place) => sum + place[axis], 0) / places.length;
const onBlack = (effect: string, more = {}) =>
  placed(sprite({ src: BLACK.url, effect, paused: '', time: 700, ...more }));

describe('texture', () => {
  const TILE = opaque(12, 8);
  const tiled = (more: string, attributes = {}) =>
    draw({
      src: BLACK.url,
      effect: `texture(url(${TILE.url}) 0.25, ${more})`,
      paused: '',
      ...attributes,
    });
  const tileAt = (x: number, y: number) => at(TILE, modulo(x, 12), modulo(y, 8));

  it('tiles the image, and keeps the shape', async () => {
    const shape = soft(SIDE, SIDE);
    const expected = fromFunction(SIDE, SIDE, (x, y) =>
      tileAt(x, y).map((value) => value * at(shape, x, y)[3]),
    );
    expectPixels(await tiled('mode: normal', { src: shape.url }), expected, 2);
  });

  it('scrolls by tiles a second, with no seam between pixels', async () => {
    const between = (x: number, y: number) =>
      tileAt(x - 1, y + 2).map((value, c) => (value + tileAt(x - 2, y + 2)[c]) / 2);
    expectPixels(
      await tiled('scroll: 0.25 -0.5', { time: 500 }),
      fromFunction(SIDE, SIDE, between),
      2,
    );
  });

  it('scrolls pixel art by whole pixels', async () => {
    const pixels = await tiled('scroll: 0.25 0', { time: 400, pixelated: '' });
    expectPixels(
      pixels,
      fromFunction(SIDE, SIDE, (x, y) => tileAt(x - 1, y)),
    );
  });

  it('turns clockwise about the middle', async () => {
    expectPixels(
      await tiled('angle: 90deg'),
      fromFunction(SIDE, SIDE, (x, y) => tileAt(y, SIDE - 1 - x)),
      2,
    );
  });

  for (const mode of ['multiply', 'screen', 'overlay', 'color']) {
    it(`blends by ${mode} as a canvas does`, async () => {
      const canvas = toCanvas(PHOTO);
      const context = canvas.getContext('2d');
      context.globalCompositeOperation = mode;
      context.fillStyle = context.createPattern(toCanvas(TILE), 'repeat');
      context.fillRect(0, 0, SIDE, SIDE);
      expectPixels(await tiled(`mode: ${mode}`, { src: PHOTO.url }), read(canvas), 3);
    });
  }

  it('averages an image that is much finer than a tile', async () => {
    const lines = picture(64, 64, (x) => (x % 8 < 2 ? RED : BLUE));
    const pixels = await draw({ src: BLACK.url, effect: `texture(url(${lines.url}) 0.25)` });
    expectPixels(pixels, solid([0.25, 0, 0.75, 1], SIDE, SIDE), 3);
  });
});

describe("dissolve's map", () => {
  const RAMP = picture(SIDE, SIDE, (x) => [...Array(3).fill(x / (SIDE - 1)), 1]);
  const burnt = (progress: number, width: number) =>
    draw({
      src: PHOTO.url,
      effect: `dissolve(${progress}, width: ${width}, map: url(${RAMP.url}))`,
    });

  it('goes from dark to bright, at a steady pace', async () => {
    for (const progress of [0.25, 0.75]) {
      const front = progress * SIDE;
      const expected = fromFunction(SIDE, SIDE, (x, y) => (x < front ? CLEAR : at(PHOTO, x, y)));
      expectPixels(await burnt(progress, 0), expected, 1, (x) => Math.abs(x + 0.5 - front) < 1);
    }
  });

  it('sets out from the whole picture, and leaves nothing', async () => {
    expectPixels(await burnt(0.0001, 0.3), PHOTO, 1);
    expect(Math.max(...(await burnt(1, 0.3)).data)).to.equal(0);
  });
});

describe('emit and burst', () => {
  const { seek } = holdPlays();
  /** One sprite that stays in the middle. */
  const LONE = 'count: 1, distance: 0, spin: 0';

  it('throw toward the angle, within the spread, and let gravity pull', async () => {
    const thrown = (more: string) =>
      onBlack(`burst(0.5 url(${DOT}), size: 0.1, angle: 0, ${more})`).then(reddish);
    const fan = await thrown('spread: 60deg, gravity: 0');
    expect(fan.length).to.be.above(30);
    for (const [x, y] of fan)
      expect(Math.abs(y - 16)).to.be.below((x - 16) * Math.tan(Math.PI / 6) + 3);
    const fallen = await thrown('spread: 60deg, gravity: 1');
    expect(mean(fallen, 1) - mean(fan, 1)).to.be.above(6);
  });

  it("play a strip's frames in order, with nothing of their neighbours", async () => {
    const strip = picture(12, 4, (x) => [RED, GREEN, BLUE][x >> 2]);
    for (const [channel, progress] of [0.2, 0.45, 0.72].entries()) {
      const pixels = await onBlack(
        `burst(${progress} url(${strip.url}), ${LONE}, columns: 3, loops: 1)`,
      );
      const shown = [0, 1, 2].filter((c) => placesWhere(pixels, (color) => color[c] > 0.01).length);
      expect(shown).to.eql([channel]);
    }
  });

  it('keep every pixel of pixel art, wherever it flies', async () => {
    const gem = picture(5, 4, (x, y) => [1, x / 4, y / 3, 1]);
    for (const progress of [0.2, 0.33, 0.5]) {
      const effect = `burst(${progress} url(${gem.url}), count: 1, spin: 0, size: 0.15, distance: 0.3)`;
      const pixels = await onBlack(effect, { pixelated: '' });
      const shown = reddish(pixels).map(([x, y]) =>
        bytesAt(pixels, x - 0.5 + pixels.left, y - 0.5 + pixels.top),
      );
      expect(shown).to.eql(
        Array.from({ length: 20 }, (_, i) => bytesAt(gem, i % 5, Math.floor(i / 5))),
      );
    }
  });

  it('copy the picture where they have no image, but not the particles on it', async () => {
    const halves = picture(SIDE, SIDE, (x) => (x < 16 ? GREEN : BLUE));
    const away = 'count: 1, spin: 0, gravity: 0, spread: 0, x: 1, angle: 0, distance: 2, size: 0.4';
    const pixels = await onBlack(`burst(url(${DOT}), ${LONE}) burst(${away})`, { src: halves.url });
    const [red, green, blue] = [0, 1, 2].map((c) =>
      placesWhere(pixels, (color) => color[c] > 0.3).filter(([x]) => x > SIDE),
    );
    expect(red).to.eql([]);
    expect(mean(blue, 0) - mean(green, 0)).to.be.within(3, 7);
  });

  it('change no program and no number of draws with their count', async () => {
    for (const name of ['emit', 'burst']) {
      const work = (particles: number) =>
        count(() => onBlack(`${name}(url(${DOT}), count: ${particles})`));
      await work(3);
      const [few, many] = [await work(5), await work(500)];
      expect([many.compiles, many.draws]).to.eql([0, few.draws]);
    }
  });

  it('burst from a click', async () => {
    const element = sprite({
      src: BLACK.url,
      'click-effect': `burst(url(${DOT}), ${LONE})`,
      motion: 'always',
    });
    await element.rendered();
    const { left, top } = element.getBoundingClientRect();
    await clickAt(Math.round(left) + 24, Math.round(top) + 8);
    await seek(0, 0.4);
    const places = reddish(await placed(element));
    expect(mean(places, 0)).to.be.closeTo(24, 1.5);
    expect(mean(places, 1)).to.be.closeTo(8, 1.5);
  });
});

describe("cel's defaults", () => {
  it('keep most of the light of thin strokes', async () => {
    const strokes = picture(SIDE, SIDE, (x, y) => (x % 5 < 2 || y % 9 < 2 ? [1, 1, 1, 1] : CLEAR));
    const light = ({ data }) => data.reduce((sum, value, i) => sum + (i % 4 ? 0 : value), 0);
    expect(light(await draw({ src: strokes.url, effect: 'cel' })) / light(strokes)).to.be.above(
      0.6,
    );
  });
});
