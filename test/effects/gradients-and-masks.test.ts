import { expect } from 'chai';
import '../../entries/index.js';
import { draw } from '../support/page.js';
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
} from '../support/pixels.js';
import { graded, luma } from './grades.js';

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
