import { expect } from 'chai';
import '../../entries/index.js';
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
  toBlob,
} from '../support/pixels.js';

const clamp = (value) => Math.min(1, Math.max(0, value));
const luma = ([r, g, b]) => 0.2126 * r + 0.7152 * g + 0.0722 * b;
const mix = (a, b, t) => a.map((value, c) => value + (b[c] - value) * t);

/** Applies a function from straight RGBA to straight RGBA. */
function graded(source, grade) {
  return fromFunction(source.width, source.height, (x, y) => {
    const [r, g, b, a] = at(source, x, y);
    const [red, green, blue, alpha = a] = grade(
      [r / (a || 1), g / (a || 1), b / (a || 1)],
      a,
      x,
      y,
    ).map(clamp);
    return [red * alpha, green * alpha, blue * alpha, alpha];
  });
}

/** Checks a chain on an opaque picture and a soft one. `near` marks colours at a step, where rounding may go either way. */
async function check(effect, grade, tolerance = 2, near?) {
  for (const source of [opaque(), soft()]) {
    const skip =
      near && ((x, y) => near(at(source, x, y).map((channel) => channel / at(source, x, y)[3])));
    expectPixels(await draw({ src: source.url, effect }), graded(source, grade), tolerance, skip);
  }
}

/** Expects that the chain is refused with this message, and that the rest of it draws. */
async function refused(effect, message) {
  const element = sprite({ src: solid([1, 0, 0, 1]).url, effect: `${effect} invert` });
  expect(bytesAt(await placed(element), 2, 2)).to.eql([0, 255, 255, 255]);
  expect(element.error.message).to.match(message);
}

describe('gamma', () => {
  it('raises straight colour to 1 / value', () =>
    check('gamma(2.2)', (rgb) => rgb.map((c) => c ** (1 / 2.2))));
  it('scales its exponent by amount', () =>
    check('gamma(0.25 0.5)', (rgb) => rgb.map((c) => c ** 2)));
});

describe('color-matrix', () => {
  it('multiplies straight colour by rows of five', () => {
    const rows = [
      [0.2, 0.9, -0.3, 0, 0.1],
      [1, 0, 0, -0.2, 0],
      [0, 0.4, 0.4, 0, -0.1],
      [-0.3, 0, 0, 0.9, 0],
    ];
    return check(`color-matrix(${rows.flat().join(' ')})`, (rgb, a) =>
      rows.map((row) => [...rgb, a, 1].reduce((sum, c, i) => sum + c * row[i], 0)),
    );
  });
  it('refuses another count of numbers', () =>
    refused('color-matrix(1 0 0 1)', /has 4 numbers.*20/));
});

describe('lut', () => {
  const grade = ([r, g, b]) => [0.7 * g + 0.3 * r * b, 1 - b, r * (1 - 0.5 * g)];
  const slices = (levels, columns, flip = false) =>
    picture(levels * columns, (levels * levels) / columns, (x, y) => {
      const cell = [
        x % levels,
        flip ? levels - 1 - (y % levels) : y % levels,
        Math.floor(x / levels) + columns * Math.floor(y / levels),
      ];
      return [...grade(cell.map((level) => level / (levels - 1))), 1];
    });
  const hald = () =>
    picture(64, 64, (x, y) => [
      ...grade([0, 4, 8].map((shift) => (((y * 64 + x) >> shift) & 15) / 15)),
      1,
    ]);

  for (const [name, image, layout] of [
    ['a strip', () => slices(16, 16), ''],
    ['a strip of an odd size', () => slices(33, 33), ''],
    ['an upright strip', () => slices(8, 1), ''],
    ['a square grid', () => slices(16, 4), ''],
    ['a grid of 512 × 512', () => slices(64, 8), ''],
    ['a strip whose green runs up', () => slices(16, 16, true), 'flipped'],
    ['a Hald image', hald, 'hald'],
  ]) {
    it(`reads ${name}`, async () =>
      check(`lut(url(${URL.createObjectURL(await toBlob(image()))}) ${layout})`, grade));
  }

  it('refuses an image that is no cube', () =>
    refused(`lut(url(${solid([1, 1, 1, 1], 10, 7).url}))`, /10 × 7.*256 × 16/));
});

describe('gradient', () => {
  const white = () => solid([1, 1, 1, 1], 40, 30).url;
  const painted = (make) => {
    const context = Object.assign(document.createElement('canvas'), {
      width: 40,
      height: 30,
    }).getContext('2d');
    const paint = (context.fillStyle = make(context));
    ['red', 'blue', 'yellow'].forEach((color, index) => paint.addColorStop(index / 2, color));
    context.fillRect(0, 0, 40, 30);
    return read(context.canvas);
  };

  it('runs along the gradient line of CSS', async () => {
    const [dx, dy] = [Math.sin(1), -Math.cos(1)].map(
      (part) => (part * (40 * Math.sin(1) + 30 * Math.cos(1))) / 2,
    );
    const expected = painted((context) =>
      context.createLinearGradient(20 - dx, 15 - dy, 20 + dx, 15 + dy),
    );
    expectPixels(
      await draw({ src: white(), effect: 'gradient(red blue yellow, 1 normal)' }),
      expected,
      4,
    );
  });

  it('turns clockwise from the top when conic', async () => {
    const expected = painted((context) => context.createConicGradient(-Math.PI / 2, 20, 15));
    expectPixels(
      await draw({ src: white(), effect: 'gradient(red blue yellow, 0 conic normal)' }),
      expected,
      4,
    );
  });

  it('reaches the corners when radial, and multiplies', async () => {
    const source = soft();
    const expected = graded(source, (rgb, a, x, y) =>
      rgb.map((c) => c * (1 - Math.hypot((x + 0.5) / 41 - 0.5, (y + 0.5) / 35 - 0.5) * Math.SQRT2)),
    );
    expectPixels(
      await draw({ src: source.url, effect: 'gradient(white black, radial multiply)' }),
      expected,
      2,
    );
  });

  it('fades to a transparent stop with no dark band', async () => {
    const pixels = await draw({ src: white(), effect: 'gradient(red transparent, normal)' });
    expectPixels(
      pixels,
      fromFunction(40, 30, (x, y) => [1, (y + 0.5) / 30, (y + 0.5) / 30, 1]),
      2,
    );
  });

  it('keeps black and white, and colours what lies between', async () => {
    const pixels = await draw({
      src: picture(3, 1, (x) => [...Array(3).fill([0, 0.625, 1][x]), 1]).url,
      effect: 'gradient(blue)',
    });
    expectPixels(
      pixels,
      fromFunction(
        3,
        1,
        (x) =>
          [
            [0, 0, 0, 1],
            [0, 0, 1, 1],
            [1, 1, 1, 1],
          ][x],
      ),
      2,
    );
  });
});

describe('gradient-map', () => {
  it('maps luma along its colours', () =>
    check('gradient-map(blue red yellow)', (rgb) => {
      const t = luma(rgb) * 2;
      return t < 1 ? mix([0, 0, 1], [1, 0, 0], t) : mix([1, 0, 0], [1, 1, 0], t - 1);
    }));
  it('takes alpha from its colours', () =>
    check('gradient-map(transparent red)', (rgb, a) => [1, 0, 0, a * luma(rgb)]));
});

describe('posterize', () => {
  it('rounds straight colour to levels', () =>
    check(
      'posterize(4)',
      (rgb) => rgb.map((c) => Math.round(c * 3) / 3),
      1,
      (rgb) => rgb.some((c) => Math.abs(((c * 3) % 1) - 0.5) < 0.03),
    ));
});

describe('threshold', () => {
  it('cuts at a luma', () =>
    check(
      'threshold(0.4 0 navy yellow)',
      (rgb) => (luma(rgb) > 0.4 ? [1, 1, 0] : [0, 0, 128 / 255]),
      1,
      (rgb) => Math.abs(luma(rgb) - 0.4) < 0.01,
    ));
  it('ramps over its softness', () =>
    check('threshold(0.5 0.5)', (rgb) => Array(3).fill(luma(rgb) * 2 - 0.5)));
});

describe('chroma-key', () => {
  const keyed = async (args, ...colors) => {
    const pixels = await draw({
      src: picture(colors.length, 1, (x) => [...colors[x].map((c) => c / 255), 1]).url,
      effect: `chroma-key(${args})`,
    });
    return colors.map((_, x) => bytesAt(pixels, x, 0));
  };
  const gone = [0, 0, 0, 0];

  it('removes a green screen, its shadows and the studio shade of green', async () => {
    expect(await keyed('', [0, 255, 0], [10, 140, 20], [0, 177, 64])).to.eql([gone, gone, gone]);
  });

  it('keeps skin, black, white and gray exactly', async () => {
    const colors = [
      [230, 180, 150],
      [0, 0, 0],
      [255, 255, 255],
      [110, 110, 110],
      [200, 30, 30],
    ];
    expect(await keyed('', ...colors)).to.eql(colors.map((color) => [...color, 255]));
  });

  it('removes white without the grays', async () => {
    expect(await keyed('white', [255, 255, 255], [120, 120, 120])).to.eql([
      gone,
      [120, 120, 120, 255],
    ]);
  });

  it('removes only the very colour at tolerance 0', async () => {
    expect(await keyed('magenta 0 0 0', [255, 0, 255], [255, 8, 255])).to.eql([
      gone,
      [255, 8, 255, 255],
    ]);
  });

  it('takes the tinge off a half-keyed edge', async () => {
    const [[r, g, , a]] = await keyed('spill: 0', [100, 230, 100]);
    const [[cleanR, cleanG]] = await keyed('', [100, 230, 100]);
    expect(a).to.be.within(20, 235);
    expect(cleanG - cleanR).to.be.below((g - r) / 2);
  });
});

describe('mask', () => {
  for (const [args, shown] of [
    ['', (pixel) => pixel[3]],
    ['luminance', luma],
    ['true', (pixel) => 1 - pixel[3]],
  ]) {
    it(`multiplies by its image (${args || 'alpha'})`, async () => {
      const [source, mask] = [opaque(41, 35), soft()];
      const expected = graded(source, (rgb, a, x, y) => [...rgb, shown(at(mask, x, y))]);
      expectPixels(
        await draw({ src: source.url, effect: `mask(${args})`, 'mask-image': mask.url }),
        expected,
        2,
      );
    });
  }

  it('stretches its image over the frame', async () => {
    const corner = picture(4, 4, (x, y) => (x < 2 && y < 2 ? [0, 0, 0, 1] : [0, 0, 0, 0]));
    const pixels = await draw({
      src: opaque(40, 20).url,
      effect: 'mask',
      'mask-image': corner.url,
    });
    expect(
      [
        [12, 5],
        [28, 5],
        [12, 15],
      ].map(([x, y]) => at(pixels, x, y)[3]),
    ).to.eql([1, 0, 0]);
  });
});
