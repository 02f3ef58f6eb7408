import { expect } from 'chai';
import '../../entries/index.js';
import { draw, drawn, sprite } from '../support/page.js';
import { at, expectPixels } from '../support/pixels.js';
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

/** Half dissolved, in whole pixels. */
const burnt = (size: number, seed: number) =>
  draw({
    src: GRAY.url,
    effect: `dissolve(0.5, width: 0, size: ${size}, seed: ${seed})`,
    pixelated: '',
  });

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

  it('dissolve burns patches of its size, in a pattern that its seed picks', async () => {
    /** How often a row or a column passes from art to hole or back, on average. */
    function crossings(pixels) {
      let count = 0;
      for (let y = 1; y < SIZE; y++)
        for (let x = 1; x < SIZE; x++) {
          const alpha = at(pixels, x, y)[3];
          count +=
            Math.abs(alpha - at(pixels, x - 1, y)[3]) + Math.abs(alpha - at(pixels, x, y - 1)[3]);
        }
      return count / (2 * SIZE);
    }
    for (const size of [0.1, 0.25])
      expect(crossings(await burnt(size, 7)) * size, `at size ${size}`).to.be.within(0.5, 2);

    const [first, second] = [await burnt(0.1, 7), await burnt(0.1, 8)];
    const differing = first.data.filter((value, i) => i % 4 === 3 && value !== second.data[i]);
    expect(differing.length / SIZE ** 2).to.be.within(0.3, 0.7);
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
