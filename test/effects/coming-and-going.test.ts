import { expect } from 'chai';
import '../../entries/index.js';
import { draw, drawn, sprite } from '../support/page.js';
import { expectPixels, fromFunction } from '../support/pixels.js';
import {
  alphaOf,
  centroid,
  CHART,
  GRAY,
  look,
  OPAQUE,
  readFrom,
  rows,
  SIZE,
  sum,
} from './looks.js';

describe('coming and going', () => {
  for (const effect of ['dissolve(1)', 'wipe(1)', 'wipe(1 2rad)', 'wipe(1 circle)', 'melt(1)']) {
    it(`${effect} leaves nothing, not even overhang`, async () =>
      expect(sum(await look(OPAQUE, `blur(2) ${effect}`))).to.equal(0));
  }

  for (const name of ['dissolve', 'wipe', 'melt', 'shockwave', 'cooldown']) {
    it(`${name} takes its amount as a share of its progress`, async () =>
      expectPixels(
        await look(OPAQUE, `${name}(0.8, amount: 0.5)`),
        await look(OPAQUE, `${name}(0.4)`),
        1,
      ));
  }

  it('dissolve eats the area at a steady pace, and gives nothing back', async () => {
    let before = GRAY;
    for (const progress of [0.2, 0.4, 0.6, 0.8]) {
      const pixels = await look(GRAY, `dissolve(${progress}, size: 0.08)`);
      expect(sum(pixels) / SIZE ** 2).to.be.closeTo(1 - progress, 0.1);
      expect(pixels.data.some((value, i) => i % 4 === 3 && value > before.data[i])).to.equal(false);
      before = pixels;
    }
  });

  it('dissolve glows in its colour, and takes whole pixels from pixel art', async () => {
    const pixels = await draw({ src: GRAY.url, effect: 'dissolve(0.5 #0f0)', pixelated: '' });
    expect(new Set(alphaOf(pixels).data)).to.eql(new Set([0, 1]));
    expect(sum(pixels, 1)).to.be.above(1.3 * sum(pixels, 0));
  });

  it('dissolve draws the same noise on every GPU', async () => {
    const hash = (x: number, y: number) => {
      let h =
        Math.imul(x & 255, 0x9e3779b1) +
        Math.imul(y & 255, 0x85ebca77) +
        Math.imul(0x40e00000 >> 7, 0xc2b2ae3d) +
        1;
      h = Math.imul(h ^ (h >>> 16), 0x7feb352d);
      h = Math.imul(h ^ (h >>> 15), 0x846ca68b);
      return ((h ^ (h >>> 16)) & 255) / 255;
    };
    const weight = (distance: number) => 1 - distance * distance * (3 - 2 * distance);
    const noise = (x: number, y: number) =>
      [0, 1, 2, 3].reduce((total, corner) => {
        const [i, j] = [Math.floor(x) + (corner % 2), Math.floor(y) + (corner >> 1)];
        return total + hash(i, j) * weight(Math.abs(x - i)) * weight(Math.abs(y - j));
      }, 0);
    const level = (across: number, down: number) => {
      const [x, y] = [(across + 0.5) / 10 + 3, (down + 0.5) / 10 + 3];
      return (
        0.57 * noise(x, y) +
        0.29 * noise(2 * x - y + 17.3, x + 2 * y + 17.3) +
        0.14 * noise(3 * x - 4 * y + 41.7, 4 * x + 3 * y + 41.7)
      );
    };
    const pixels = await draw({
      src: GRAY.url,
      effect: 'dissolve(0.5, width: 0, size: 0.25, seed: 7)',
      pixelated: '',
    });
    const expected = fromFunction(SIZE, SIZE, (x, y) => [0, 0, 0, Number(level(x, y) > 0.5)]);
    expectPixels(alphaOf(pixels), expected, 0, (x, y) => Math.abs(level(x, y) - 0.5) < 1e-3);
  });

  it('melt sinks onto the floor, and spreads there', async () => {
    const [early, late] = await Promise.all(
      [0.25, 0.6].map((progress) => look(GRAY, `melt(${progress})`)),
    );
    expect(centroid(early)[1]).to.be.within(22, centroid(late)[1] - 4);
    expect(sum(rows(late, late.top + SIZE - 2, 1))).to.be.above(SIZE * 1.2);
    expect(sum(rows(late, late.top + SIZE, SIZE))).to.equal(0);
  });

  it('shockwave bends one ring, and is gone at the end', async () => {
    const pixels = await look(CHART, 'shockwave(0.4 0.05 0.2)');
    const moved = Array.from({ length: 20 }, (_, i) => i).filter(
      (i) => Math.abs(readFrom(pixels, 20 + i, 20)[0] - 20 - i) > 0.2,
    );
    expect([moved[0], moved.at(-1)]).to.eql([8, 14]);
    expectPixels(await look(OPAQUE, 'shockwave(1)'), OPAQUE);
  });
});

describe('played once', () => {
  for (const [name, quarter] of [
    ['flash', 'amount: 0.75'],
    ['shake', 'amount: 0.75'],
    ['dissolve', '0.25'],
  ]) {
    it(`${name} is ${name}(${quarter}) a quarter of the way through`, async () => {
      const element = sprite({ src: OPAQUE.url, paused: '', time: 20, motion: 'always' });
      await element.rendered();
      const animation = element.playEffect(name, { duration: 1000, easing: 'linear' });
      animation.pause();
      animation.currentTime = 250;
      expectPixels(
        await drawn(element),
        await draw({ src: OPAQUE.url, effect: `${name}(${quarter})`, paused: '', time: 20 }),
        1,
      );
    });
  }
});
