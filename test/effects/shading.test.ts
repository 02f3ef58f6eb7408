import { expect } from 'chai';
import '../../entries/index.js';
import { draw } from '../support/page.js';
import { at, bytesAt, expectPixels, fromFunction, solid } from '../support/pixels.js';
import { expectEffect, mix, OPAQUE, repainted } from './repainting.js';

const smooth = (t: number) => (t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t));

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
