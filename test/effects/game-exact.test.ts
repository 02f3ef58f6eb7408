import { expect } from 'chai';
import '../../entries/index.js';
import { serve } from '../support/files.js';
import { draw, placed, sprite } from '../support/page.js';
import {
  at,
  bytesAt,
  crop,
  expectPixels,
  fromFunction,
  opaque,
  picture,
  soft,
  solid,
  toBlob,
} from '../support/pixels.js';

const [SOFT, OPAQUE] = [soft(), opaque()];
const mix = (from: number, to: number, share: number) => from + (to - from) * share;
const smooth = (t: number) => (t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t));
const luma = ([r, g, b]: number[]) => 0.3 * r + 0.59 * g + 0.11 * b;
const url = async (pixels) => `url(${await serve('map.png', await toBlob(pixels))})`;

/** The picture with each colour changed, not premultiplied, and alpha kept. */
const repainted = (art, change: (rgb: number[], x: number, y: number) => number[]) =>
  fromFunction(art.width, art.height, (x, y) => {
    const [r, g, b, a] = at(art, x, y);
    return [
      ...change(
        [r, g, b].map((channel) => channel / (a || 1)),
        x,
        y,
      ).map((channel) => Math.min(channel, 1) * a),
      a,
    ];
  });

const expectEffect = async (art, effect: string, expected, tolerance = 2, skip?) =>
  expectPixels(await draw({ src: art.url, effect }), expected, tolerance, skip);

describe('flash', () => {
  it('fills the shape', () =>
    expectEffect(
      SOFT,
      'flash',
      repainted(SOFT, () => [1, 1, 1]),
    ));

  it("goes part of the way by its amount and its colour's alpha", () =>
    expectEffect(
      SOFT,
      'flash(rgb(255 0 51 / 0.8), 0.5)',
      repainted(SOFT, (rgb) => rgb.map((c, i) => mix(c, [1, 0, 0.2][i], 0.4))),
    ));
});

describe('tint', () => {
  const MODES = { add: 'lighter', normal: 'source-over' };
  for (const mode of [
    'multiply',
    'screen',
    'overlay',
    'hard-light',
    'darken',
    'lighten',
    'difference',
    'add',
    'normal',
    'color',
  ]) {
    it(`blends as a canvas does in mode ${mode}`, async () => {
      const context = new OffscreenCanvas(SOFT.width, SOFT.height).getContext('2d');
      const straight = fromFunction(SOFT.width, SOFT.height, (x, y) =>
        at(SOFT, x, y).map((c, _, pixel) => c / pixel[3] || 0),
      );
      context.putImageData(
        new ImageData(
          Uint8ClampedArray.from(straight.data, (c, i) => (i % 4 === 3 ? 255 : c * 255)),
          SOFT.width,
        ),
        0,
        0,
      );
      Object.assign(context, {
        globalCompositeOperation: MODES[mode] ?? mode,
        fillStyle: '#e0509a',
      }).fillRect(0, 0, 99, 99);
      const expected = repainted(SOFT, (_, x, y) =>
        [...context.getImageData(x, y, 1, 1).data.slice(0, 3)].map((c) => c / 255),
      );
      await expectEffect(SOFT, `tint(#e0509a ${mode})`, expected, 3);
    });
  }
});

describe('palette', () => {
  const hex = (bytes: number[]) =>
    `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  const strip = (colors: number[][]) =>
    picture(colors.length, 2, (x) => [...colors[x].map((byte) => byte / 255), 1]);

  it('swaps 32 colours exactly, even one step apart, and leaves the rest', async () => {
    const from = Array.from({ length: 32 }, (_, i) => [100 + i, 50, 200]);
    const to = from.map((_, i) => [i * 8, 255 - i * 5, (i * i) % 256]);
    const others = [
      [100, 54, 200],
      [0, 0, 0],
    ];
    const effect = `palette(from: ${from.map(hex).join(' ')}, to: ${to.map(hex).join(' ')})`;
    await expectEffect(strip([...from, ...others]), effect, strip([...to, ...others]), 0);
  });

  it('exchanges two colours, without swapping either twice', () =>
    expectEffect(
      strip([
        [255, 0, 0],
        [0, 0, 255],
      ]),
      'palette(red blue, blue red)',
      strip([
        [0, 0, 255],
        [255, 0, 0],
      ]),
      0,
    ));

  it('takes the nearest colour within the tolerance', () =>
    expectEffect(
      strip([
        [20, 0, 0],
        [45, 0, 0],
        [90, 0, 0],
        [95, 0, 0],
      ]),
      'palette(black #400000, lime blue, 0.11)',
      strip([
        [0, 255, 0],
        [0, 0, 255],
        [0, 0, 255],
        [95, 0, 0],
      ]),
      0,
    ));

  it('swaps soft edges at tolerance 0, and can swap to transparency', async () => {
    const fading = (rgb: number[]) =>
      picture(51, 1, (x) => [...rgb, 1].map((channel) => (channel * x) / 50));
    await expectEffect(
      fading([0.8, 0.2, 0.4]),
      'palette(#cc3366, #00ff00, 0)',
      fading([0, 1, 0]),
      1,
    );
    await expectEffect(
      fading([0.8, 0.2, 0.4]),
      'palette(#cc3366, transparent)',
      solid([0, 0, 0, 0], 51, 1),
      0,
    );
  });

  it('leaves a colour that has no partner', async () => {
    const art = strip([
      [255, 0, 0],
      [0, 0, 255],
    ]);
    await expectEffect(
      art,
      'palette(red blue, lime)',
      strip([
        [0, 255, 0],
        [0, 0, 255],
      ]),
      0,
    );
    await expectEffect(art, 'palette(red blue)', art, 0);
  });
});

describe('recolor', () => {
  const TEAM = [0.2, 0.4, 0.8];
  const painted = (rgb: number[]) =>
    TEAM.map((c) => (luma(rgb) < 0.6 ? (c * luma(rgb)) / 0.6 : mix(c, 1, 1.5 * (luma(rgb) - 0.6))));

  it('keeps shading', () => expectEffect(SOFT, 'recolor(#3366cc)', repainted(SOFT, painted)));

  it('turns the midtone into exactly the colour', () =>
    expectEffect(
      solid([0.4, 0.4, 0.4, 1]),
      'recolor(#3366cc, midtone: 0.4)',
      solid([...TEAM, 1]),
      0,
    ));

  it('paints where the mask is bright, whether the rest is black or transparent', async () => {
    const share = (x: number) => Math.floor(x / 10) / 4;
    const expected = repainted(SOFT, (rgb, x) =>
      painted(rgb).map((c, i) => mix(rgb[i], c, share(x))),
    );
    for (const mask of [(s) => [s, s, s, 1], (s) => [s, s, s, s]]) {
      await expectEffect(
        SOFT,
        `recolor(#3366cc ${await url(fromFunction(SOFT.width, SOFT.height, (x) => mask(share(x))))})`,
        expected,
      );
    }
  });
});

describe('cooldown', () => {
  /** The share of a pixel within the last `progress` of a clock face, by sampling. */
  function covered(x: number, y: number, progress: number, mirror = 1) {
    let hits = 0;
    for (let i = 0; i < 256; i++) {
      const [across, up] = [
        x + ((i % 16) + 0.5) / 16 - OPAQUE.width / 2,
        OPAQUE.height / 2 - y - ((i >> 4) + 0.5) / 16,
      ];
      if ((Math.atan2(mirror * across, up) / (2 * Math.PI) + 1) % 1 >= 1 - progress) hits++;
    }
    return hits / 256;
  }
  const shaded = (progress: number, mirror?) =>
    repainted(OPAQUE, (rgb, x, y) =>
      rgb.map((c) => c * (1 - 0.6 * covered(x, y, progress, mirror))),
    );
  const hub = (x: number, y: number) => Math.hypot(x - 18, y - 14) < 2;

  for (const progress of [0.02, 0.25, 0.4, 0.5, 0.83, 0.99]) {
    it(`shades a sector with smooth edges at ${progress}`, () =>
      expectEffect(OPAQUE, `cooldown(${progress} #0009 0)`, shaded(progress), 9, hub));
  }

  it('has neither seam nor hand at 1', () =>
    expectEffect(OPAQUE, 'cooldown(1 #0009)', shaded(1), 1));

  it('turns the other way in reverse', () =>
    expectEffect(OPAQUE, 'cooldown(0.3 #0009 0 true)', shaded(0.3, -1), 9, hub));

  it('draws the hand from the centre outward only', async () => {
    const pixels = await draw({ src: solid([0, 0, 0, 1], 21, 21).url, effect: 'cooldown(0.25)' });
    expect(bytesAt(pixels, 3, 10)[0]).to.be.above(150);
    expect([bytesAt(pixels, 17, 10)[0], bytesAt(pixels, 3, 9)[0]]).to.eql([0, 0]);
  });
});

describe('wipe', () => {
  const { width, height } = OPAQUE;
  const wiped = (place: (x: number, y: number) => number, progress: number, soft: number) =>
    fromFunction(width, height, (x, y) =>
      at(OPAQUE, x, y).map(
        (c) => c * smooth((place(x + 0.5, y + 0.5) - progress * (1 + soft)) / soft + 1),
      ),
    );

  it('goes to the right', () =>
    expectEffect(
      OPAQUE,
      'wipe(0.3)',
      wiped((x) => x / width, 0.3, 0.15),
    ));

  it('goes from corner to corner at an angle', () =>
    expectEffect(
      OPAQUE,
      'wipe(0.6 135deg 0.4)',
      wiped((x, y) => (width - x + y) / (width + height), 0.6, 0.4),
    ));

  it('closes on the centre as a circle', () =>
    expectEffect(
      OPAQUE,
      'wipe(0.4 circle)',
      wiped(
        (x, y) => 1 - (2 * Math.hypot(x - width / 2, y - height / 2)) / Math.hypot(width, height),
        0.4,
        0.15,
      ),
    ));

  it('cuts pixel art between pixels', async () => {
    const expected = fromFunction(width, height, (x, y) =>
      x < 11 ? [0, 0, 0, 0] : at(OPAQUE, x, y),
    );
    expectPixels(
      await draw({ src: OPAQUE.url, effect: 'wipe(0.3, width: 0)', pixelated: '' }),
      expected,
    );
  });
});

describe('displace', () => {
  const { width, height } = OPAQUE;
  const hold = (value: number, size: number) => Math.min(Math.max(value, 0), size - 1);

  it("reads from where the map points, and holds a photo's edge with clamp", async () => {
    const way = (x: number, y: number) => [((x >> 3) % 3) - 1, ((y >> 2) % 3) - 1];
    const map = await url(
      fromFunction(width, height, (x, y) => [
        ...way(x, y).map((w) => [0, 128 / 255, 1][w + 1]),
        0,
        1,
      ]),
    );
    const expected = fromFunction(width, height, (x, y) =>
      at(OPAQUE, hold(x + 3 * way(x, y)[0], width), hold(y + 3 * way(x, y)[1], height)),
    );
    await expectEffect(OPAQUE, `displace(${map} 3 clamp)`, expected);
  });

  it('carries art past the frame', async () => {
    const pixels = await placed(
      sprite({ src: OPAQUE.url, effect: `displace(${await url(solid([1, 0, 0, 1], 2, 2))} 4)` }),
    );
    expectPixels(crop(pixels, pixels.left - 4, pixels.top + 4, width, height), OPAQUE, 2);
  });

  it('does nothing without a map, or where the map is transparent', async () => {
    await expectEffect(OPAQUE, 'displace', OPAQUE, 0);
    await expectEffect(OPAQUE, `displace(${await url(solid([0, 0, 0, 0]))} clamp)`, OPAQUE, 1);
  });
});

describe('pixelate', () => {
  for (const size of [2, 5, 6])
    it(`fills blocks of ${size} with the pixel at their middle`, () => {
      const middle = (place: number, whole: number) => {
        const start = (whole >> 1) + size * Math.floor((place - (whole >> 1)) / size);
        return Math.min(Math.max(start + (size >> 1), 0), whole - 1);
      };
      const { width, height } = SOFT;
      return expectEffect(
        SOFT,
        `pixelate(${size})`,
        fromFunction(width, height, (x, y) => at(SOFT, middle(x, width), middle(y, height))),
        1,
      );
    });
});

describe('vignette', () => {
  it('fades to its colour toward the corners', () =>
    expectEffect(
      OPAQUE,
      'vignette(1 0.3 0.5 blue)',
      repainted(OPAQUE, (rgb, x, y) => {
        const out =
          Math.hypot((x + 0.5) / OPAQUE.width - 0.5, (y + 0.5) / OPAQUE.height - 0.5) /
          Math.SQRT1_2;
        return rgb.map((c, i) => mix(c, [0, 0, 1][i], smooth((out - 0.3) / 0.5)));
      }),
    ));
});

describe('reflection', () => {
  it('keeps the picture, and mirrors it below, fading', async () => {
    const { width, height } = OPAQUE;
    const pixels = await placed(
      sprite({ src: OPAQUE.url, effect: 'reflection(1 0.8, strength: 0)' }),
    );
    const expected = fromFunction(width, 2 * height, (x, y) =>
      y < height
        ? at(OPAQUE, x, y)
        : at(OPAQUE, x, 2 * height - 1 - y).map((c) => c * 0.8 * (2 - (y + 0.5) / height) ** 1.5),
    );
    expectPixels(crop(pixels, pixels.left, pixels.top, width, 2 * height), expected, 2);
  });
});
