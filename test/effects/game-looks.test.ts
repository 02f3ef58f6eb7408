import { expect } from 'chai';
import '../../entries/index.js';
import { serve } from '../support/files.js';
import { draw, drawn, placed, sprite } from '../support/page.js';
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
  toBlob,
} from '../support/pixels.js';

const SIZE = 40;
const [SOFT, OPAQUE, GRAY] = [
  soft(SIZE, SIZE),
  opaque(SIZE, SIZE),
  solid([0.4, 0.4, 0.4, 1], SIZE, SIZE),
];
/** Each pixel holds its own place, so a warp shows where it read. */
const CHART = picture(SIZE, SIZE, (x, y) => [(x * 6) / 255, (y * 6) / 255, 0, 1]);

/** A paused sprite's canvas, with `box`: the part that its frame covers. */
async function look(art, effect: string, time = 0) {
  const element = sprite({ src: art.url, effect, paused: '', time });
  const pixels = await placed(element);
  expect(element.error).to.equal(null);
  return { ...pixels, box: crop(pixels, pixels.left, pixels.top, SIZE, SIZE) };
}

const alphaOf = (pixels) =>
  fromFunction(pixels.width, pixels.height, (x, y) => [0, 0, 0, at(pixels, x, y)[3]]);
const sum = ({ data }, channel = 3) =>
  data.reduce((total, value, i) => (i % 4 === channel ? total + value : total), 0);
const rows = (pixels, from: number, count: number) => crop(pixels, 0, from, pixels.width, count);
const readFrom = ({ box }, x: number, y: number) =>
  bytesAt(box, x, y)
    .slice(0, 2)
    .map((byte) => byte / 6);

/** Where a channel's weight lies, from the box's corner. */
function centroid(pixels, channel = 3, floor = 0) {
  let [total, across, down] = [0, 0, 0];
  for (let y = 0; y < pixels.height; y++)
    for (let x = 0; x < pixels.width; x++) {
      const weight = at(pixels, x, y)[channel] - floor;
      [total, across, down] = [
        total + weight,
        across + weight * (x + 0.5),
        down + weight * (y + 0.5),
      ];
    }
  return [across / total - pixels.left, down / total - pixels.top];
}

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

describe('warps', () => {
  for (const effect of [
    'shake(',
    'wave(',
    'wind(',
    'shockwave(0.7 ',
    'twist(x: 0.1, ',
    'bulge(-1, x: 0.1, ',
  ]) {
    it(`${effect}clamp) keeps a photo's box solid`, async () => {
      const pixels = await draw({
        src: OPAQUE.url,
        effect: `${effect}clamp)`,
        paused: '',
        time: 130,
      });
      expectPixels(alphaOf(pixels), alphaOf(OPAQUE));
      expect(difference(pixels, OPAQUE).by).to.be.above(20);
    });
  }

  it('shake moves the whole picture both ways, within its amplitude', async () => {
    const pictures = await Promise.all(
      [0, 20, 45, 70, 95].map((time) => look(GRAY, 'shake(5)', time)),
    );
    for (const pixels of pictures) expect(sum(pixels)).to.be.closeTo(SIZE ** 2, 2);
    const offsets = pictures.map((pixels) => centroid(pixels)[0] - SIZE / 2);
    expect(Math.min(...offsets)).to.be.within(-5, -1.5);
    expect(Math.max(...offsets)).to.be.within(1.5, 5);
  });

  it('wave is a sine of its amplitude and wavelength', async () => {
    const pixels = await look(CHART, 'wave(3 20)');
    for (let x = 1; x < SIZE - 1; x++)
      expect(readFrom(pixels, x, 20)[1]).to.be.closeTo(
        20 + 3 * Math.sin(((x - 19.5) * Math.PI) / 10),
        0.2,
      );
  });

  it('wind holds the anchored side, and moves the other', async () => {
    const HELD = { bottom: [20, 39], top: [20, 0], left: [0, 20], right: [39, 20] };
    for (const [anchor, [x, y]] of Object.entries(HELD)) {
      const pixels = await look(CHART, `wind(0.3 ${anchor})`, 900);
      const moved = (x, y) =>
        Math.hypot(readFrom(pixels, x, y)[0] - x, readFrom(pixels, x, y)[1] - y);
      expect(moved(x, y), anchor).to.be.below(0.2);
      expect(moved(39 - x, 39 - y), anchor).to.be.above(2);
    }
  });

  it('twist turns clockwise within its radius, keeping distances', async () => {
    const pixels = await look(CHART, 'twist(90deg 0.4)');
    const [x, y] = readFrom(pixels, 27, 19).map((place) => place - 19.5);
    expect(Math.hypot(x, y)).to.be.closeTo(7.5, 0.3);
    expect(Math.atan2(y, x)).to.be.within(-1.1, -0.7);
    expectPixels(pixels.box, CHART, 1, (x, y) => Math.hypot(x - 19.5, y - 19.5) < 16);
  });

  it('bulge magnifies and pinches within its radius, and never folds', async () => {
    for (const strength of [1, -1]) {
      const pixels = await look(CHART, `bulge(${strength} 0.4)`);
      const reads = Array.from({ length: SIZE }, (_, x) => readFrom(pixels, x, 20)[0]);
      expect(reads).to.eql([...reads].sort((a, b) => a - b));
      expect((24 - reads[24]) * strength).to.be.above(2);
      expectPixels(pixels.box, CHART, 1, (x, y) => Math.hypot(x - 19.5, y - 19.5) < 16);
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
