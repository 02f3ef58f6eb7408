import { expect } from 'chai';
import '../../entries/index.js';
import { draw } from '../support/page.js';
import { bytesAt, expectPixels, fromFunction, picture, solid } from '../support/pixels.js';

describe('a large image', () => {
  it('as a thumbnail has no aliasing', async () => {
    const stripes = picture(1200, 900, (x, y) => [x % 2, y % 3 ? 0 : 1, (x + y) % 5 ? 0 : 1, 1]);
    for (const width of [52, 100]) {
      expectPixels(
        await draw({ src: stripes.url, width }),
        fromFunction(width, width * 0.75, () => [1 / 2, 1 / 3, 1 / 5, 1]),
        12,
      );
    }
  });

  it('of 20,000 pixels draws whole, and by frames', async () => {
    const src = picture(20_000, 10, (x) => (x < 19_990 ? [1, 0, 0, 1] : [0, 0, 1, 1])).url;
    const whole = await draw({ src, effect: 'invert' });
    expect([bytesAt(whole, 0, 0), bytesAt(whole, whole.width - 1, 0)]).to.eql([
      [0, 255, 255, 255],
      [255, 255, 0, 255],
    ]);
    expectPixels(await draw({ src, columns: 2000, frame: 1999 }), solid([0, 0, 1, 1], 10, 10));
  });
});

it('white art with soft edges has no dark rim, enlarged or reduced', async () => {
  const { url } = picture(40, 40, (x, y) =>
    Array(4).fill(Math.min(1, Math.max(0, 3 - Math.hypot(x - 20, y - 20) / 6))),
  );
  for (const width of [7, 33, 130]) {
    const { data } = await draw({ src: url, width });
    expect(Math.max(...data.map((value, i) => data[i | 3] - value)) * 255).to.be.at.most(1.01);
  }
});
