import { expect } from 'chai';
import '../../entries/index.js';
import { serve } from '../support/files.js';
import { at, bytesAt, difference, expectPixels, solid, toBlob } from '../support/pixels.js';
import { alphaOf, centroid, GRAY, look, rows, SIZE, SOFT, sum } from './looks.js';

describe('effects that only paint', () => {
  for (const effect of ['shine', 'foil', 'light', 'vignette', 'cooldown']) {
    it(`${effect} keeps the shape`, async () =>
      expectPixels(alphaOf(await look(SOFT, effect)), alphaOf(SOFT)));
  }
});

describe('shine', () => {
  it('sweeps along its angle, rests untouched, and comes again', async () => {
    const [early, late, rest, again] = await Promise.all(
      [300, 700, 1500, 2800].map((time) => look(GRAY, 'shine(angle: 0, position: 0)', time)),
    );
    expect(centroid(early, 0, 0.4)[0]).to.be.within(5, 12);
    expect(centroid(late, 0, 0.4)[0]).to.be.within(28, 35);
    expectPixels(rest, GRAY);
    expectPixels(again, early, 1);
  });
});

describe('foil', () => {
  it('puts every hue on gray, moves them with the light, and closes after a turn', async () => {
    const [first, turned, round] = await Promise.all(
      [0, 1, 2 * Math.PI].map((angle) => look(GRAY, `foil(${angle})`)),
    );
    const strongest = new Set(
      Array.from({ length: SIZE }, (_, i) => at(first, i, i).slice(0, 3)).map((rgb) =>
        rgb.indexOf(Math.max(...rgb)),
      ),
    );
    expect(strongest.size).to.equal(3);
    expect(difference(first, turned).by).to.be.above(30);
    expectPixels(round, first, 2);
  });
});

describe('ghost and hologram', () => {
  it('ghost is see-through, and thins toward its foot', async () => {
    const { box } = await look(GRAY, 'ghost');
    expect(Math.max(...alphaOf(box).data)).to.be.within(0.5, 0.9);
    expect(sum(rows(box, 34, 4))).to.be.below(sum(rows(box, 6, 4)) / 2);
  });

  it('hologram takes its colour, in lines of its size', async () => {
    const { box } = await look(GRAY, 'hologram(#00ff00 4 0)', 30);
    expect(sum(box, 1)).to.be.above(4 * sum(box, 0));
    const alpha = (y: number) => at(box, 20, y)[3];
    const peaks = Array.from({ length: 24 }, (_, y) => y + 8).filter(
      (y) => alpha(y) > alpha(y - 1) && alpha(y) >= alpha(y + 1),
    );
    expect(peaks).to.eql([0, 1, 2, 3, 4, 5].map((i) => peaks[0] + 4 * i));
  });
});

describe('burning', () => {
  it('sends flames of its colour upward, and leaves the art solid', async () => {
    for (const [effect, hot, cold] of [
      ['burning', 0, 2],
      ['burning(#1060ff)', 2, 0],
    ] as const) {
      const pixels = await look(GRAY, effect);
      const above = rows(pixels, 0, pixels.top);
      expect(sum(above)).to.be.above(3 * sum(rows(pixels, pixels.top + SIZE, SIZE)));
      expect(sum(above, hot)).to.be.above(2 * sum(above, cold));
      expectPixels(alphaOf(pixels.box), alphaOf(GRAY));
    }
  });
});

describe('light', () => {
  it('is brightest at its point, and ambient past its radius', async () => {
    const pixels = await look(GRAY, 'light(0.2625 0.2625 white 0.5 1 #808080)');
    expect(bytesAt(pixels, 10, 10)[0]).to.be.closeTo(153, 1);
    expect(bytesAt(pixels, 35, 35)).to.eql([51, 51, 51, 255]);
  });

  it('lights the slopes that face it: red is right and green is up', async () => {
    const lit = async (x: number, y: number, normal: number[]) => {
      const map = await serve('normal.png', await toBlob(solid([...normal, 1])));
      return at(await look(GRAY, `light(${x} ${y} white 2 1 black url(${map}))`), 20, 20)[0];
    };
    const [RIGHT, UP] = [
      [0.85, 0.5, 0.85],
      [0.5, 0.85, 0.85],
    ];
    expect(await lit(1, 0.5, RIGHT)).to.be.above(0.25 + (await lit(0, 0.5, RIGHT)));
    expect(await lit(0.5, 0, UP)).to.be.above(0.25 + (await lit(0.5, 1, UP)));
  });
});
