import { expect } from 'chai';
import '../../entries/index.js';
import { draw, placed, sprite } from '../support/page.js';
import {
  at,
  bytesAt,
  crop,
  difference,
  expectPixels,
  fromFunction,
  opaque,
  picture,
  soft,
  solid,
} from '../support/pixels.js';
import { quiet } from '../support/spy.js';

const gray = (level, size = 48) => solid([level, level, level, 1], size, size).url;
const still = (src, effect, time = 400) => draw({ src, effect, paused: true, time });
const channel = ({ data }, index) => [...data].filter((_, i) => i % 4 === index);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const spread = (values) => Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);

/** The mean green that an effect makes of each gray. */
async function tones(effect, levels) {
  const means = [];
  for (const level of levels) means.push(mean(channel(await still(gray(level), effect), 1)));
  return means;
}

function expectRising(values) {
  values
    .slice(1)
    .forEach((value, index) => expect(value, values.join()).to.be.above(values[index] + 0.02));
}

describe('style effects', () => {
  for (const effect of [
    'old-film',
    'grain',
    'halftone',
    'crosshatch',
    'dither',
    'ascii',
    'crt(curve: 0)',
  ]) {
    it(`${effect} keeps alpha`, async () => {
      const source = soft();
      const alpha = (pixels) => fromFunction(41, 35, (x, y) => [0, 0, 0, at(pixels, x, y)[3]]);
      expectPixels(alpha(await still(source.url, effect)), alpha(source), 1);
    });
  }

  for (const [effect, seconds] of [
    ['glitch', 256 / 6],
    ['old-film', 256 / 12],
    ['grain', 256 / 24],
    ['crt', 4],
  ]) {
    it(`${effect} moves, and is the same a day's worth of loops later`, async () => {
      const { url } = opaque();
      const first = await still(url, effect, 420);
      expect(difference(first, await still(url, effect, 1420)).by).to.be.above(8);
      expectPixels(
        await still(url, effect, 420 + Math.round(86_400 / seconds) * seconds * 1000),
        first,
        1,
      );
    });

    it(`${effect} rests at speed 0`, async () => {
      await sprite({
        src: opaque().url,
        effect: `${effect}(speed: 0)`,
        motion: 'always',
      }).rendered();
      await quiet();
    });
  }
});

describe('rgb-split', () => {
  for (const [angle, dx, dy] of [
    ['0', 3, 0],
    ['90deg', 0, 3],
  ]) {
    it(`moves red along the angle ${angle}, and blue against it`, async () => {
      const source = opaque();
      const pixels = await placed(
        sprite({ src: source.url, effect: `rgb-split(3 ${angle}, edge: fade)` }),
      );
      expectPixels(
        crop(pixels, pixels.left - 4, pixels.top - 4, 45, 37),
        fromFunction(45, 37, (x, y) => {
          const taps = [-1, 0, 1].map((way) => at(source, x - 4 + way * dx, y - 4 + way * dy));
          return [taps[0][0], taps[1][1], taps[2][2], Math.max(...taps.map((tap) => tap[3]))];
        }),
        2,
      );
    });
  }

  it('leaves the centre alone when radial', async () => {
    const source = opaque();
    const pixels = await placed(sprite({ src: source.url, effect: 'rgb-split(3 radial)' }));
    expectPixels(
      crop(pixels, pixels.left + 18, pixels.top + 14, 1, 1),
      crop(source, 18, 14, 1, 1),
      1,
    );
    expect(difference(crop(pixels, pixels.left, pixels.top, 37, 29), source).by).to.be.above(40);
  });
});

describe('glitch', () => {
  it('moves rows sideways by different amounts, and loses nothing of them', async () => {
    const bar = picture(64, 64, (x) => (x >= 24 && x < 40 ? [1, 1, 1, 1] : [0, 0, 0, 0]));
    const pixels = await still(bar.url, 'glitch(0.2)');
    const rows = Array.from({ length: 64 }, (_, y) =>
      Array.from({ length: pixels.width }, (_, x) => mean(at(pixels, x, y).slice(0, 3))),
    );
    for (const row of rows) expect(mean(row) * row.length).to.be.closeTo(16, 0.6);
    expect(new Set(rows.map((row) => row.findIndex((level) => level > 0.5))).size).to.be.above(2);
  });

  it('changes at most six times a second', async () => {
    const { url } = opaque();
    expectPixels(await still(url, 'glitch', 1005), await still(url, 'glitch', 1160));
  });
});

describe('crt', () => {
  it('draws a dark line in every `size` rows', async () => {
    const pixels = await still(gray(0.5), 'crt(4 1 0)');
    const green = (y) => at(pixels, 24, y)[1];
    for (const y of [12, 16, 20, 24]) expect(green(y)).to.be.above(2 * green(y + 2));
  });

  it('rounds the corners and keeps the middle of each side', async () => {
    const pixels = await still(gray(0.5), 'crt(curve: 1)');
    expect(
      [
        [0, 0],
        [47, 47],
        [24, 0],
        [47, 24],
      ].map(([x, y]) => Math.round(at(pixels, x, y)[3])),
    ).to.eql([0, 0, 1, 1]);
  });
});

describe('old-film', () => {
  it('browns the picture and darkens its corners', async () => {
    const pixels = await still(gray(0.5), 'old-film(1 0 0)');
    const [r, g, b] = at(pixels, 24, 24);
    expectRising([b, g, r]);
    expect(at(pixels, 0, 0)[1]).to.be.below(0.7 * g);
  });

  it('flickers by less than a flash, which is a tenth of full luminance', async () => {
    const luminances = [];
    for (let time = 0; time < 1000; time += 84) {
      luminances.push(
        mean(channel(await still(gray(0.9), 'old-film', time), 1).map((green) => green ** 2.2)),
      );
    }
    expect(Math.max(...luminances) - Math.min(...luminances)).to.be.below(0.1);
  });
});

describe('grain', () => {
  it('keeps the mean tone, and scales with amount', async () => {
    const [full, half] = [
      channel(await still(gray(0.5), 'grain'), 1),
      channel(await still(gray(0.5), 'grain(amount: 0.5)'), 1),
    ];
    expect(mean(full)).to.be.closeTo(0.5, 0.015);
    expect(spread(full)).to.be.above(0.03);
    expect(spread(half) / spread(full)).to.be.closeTo(0.5, 0.03);
  });
});

describe('halftone', () => {
  for (const mode of ['mono', 'cmyk']) {
    it(`${mode} prints solid black, bare white, and dots that keep the tones between`, async () => {
      const levels = [0, 0.25, 0.5, 0.75, 1];
      (await tones(`halftone(8 ${mode})`, levels)).forEach((tone, index) =>
        expect(tone).to.be.closeTo(levels[index], index % 4 ? 0.07 : 0.004),
      );
      expect(spread(channel(await still(gray(0.5), `halftone(8 ${mode})`), 1))).to.be.above(0.35);
    });
  }

  it('repeats every `size` along its angle', async () => {
    const pixels = await still(gray(0.6), 'halftone(6 0 mono)');
    expectPixels(crop(pixels, 6, 12, 24, 24), crop(pixels, 0, 0, 24, 24), 3);
  });
});

describe('crosshatch', () => {
  it('inks more as the picture darkens, from bare paper to solid', async () => {
    const means = await tones('crosshatch(black white)', [0, 0.3, 0.5, 0.7, 1]);
    expectRising(means);
    expect([means[0], means[4]]).to.eql([0, 1]);
  });

  it('draws over the picture itself on a transparent background', async () => {
    expect(
      bytesAt(await still(solid([1, 1, 0, 1]).url, 'crosshatch(background: transparent)'), 3, 3),
    ).to.eql([255, 255, 0, 255]);
  });
});

describe('dither', () => {
  const bayer = (x, y, size = 8) =>
    size === 1
      ? 0
      : 4 * bayer(x % (size / 2), y % (size / 2), size / 2) +
        [
          [0, 2],
          [3, 1],
        ][+(y >= size / 2)][+(x >= size / 2)];

  for (const size of [1, 2]) {
    it(`follows the Bayer matrix in cells of ${size}`, async () => {
      const source = opaque();
      const expected = fromFunction(37, 29, (x, y) => {
        const bias = (bayer(Math.floor(x / size) % 8, Math.floor(y / size) % 8) + 0.5) / 64;
        return at(source, x, y).map((c) => Math.floor(c * 2 + bias) / 2);
      });
      expectPixels(await still(source.url, `dither(3 ${size})`), expected, 1);
    });
  }
});

describe('ascii', () => {
  it('writes denser characters for brighter cells', async () => {
    expectRising(await tones('ascii(white black, underlay: 0)', [0, 0.22, 0.45, 0.6, 1]));
  });

  it('writes a crisp plus sign in each cell of a dark gray', async () => {
    const plus = (x, y) => Math.abs((x % 6) - 2) + Math.abs((y % 6) - 2) <= 1;
    expectPixels(
      await still(gray(0.22), 'ascii(lime black, underlay: 0)'),
      fromFunction(48, 48, (x, y) => [0, +plus(x, y), 0, 1]),
    );
  });
});
