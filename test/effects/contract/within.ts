import { expect } from 'chai';
import { at, expectPixels, fromFunction, picture, solid } from '../../support/pixels.js';
import { shownWith } from './cases.js';
import { aligned, apart, batch, HEIGHT, WIDTH } from './pictures.js';

/** Black, grey, half-transparent white and white, in bands that slant. */
const MASK = picture(WIDTH, HEIGHT, (x, y) => {
  const bands = [
    [0, 0, 0, 1],
    [0.4, 0.4, 0.4, 1],
    [0.6, 0.6, 0.6, 0.6],
    [1, 1, 1, 1],
  ];
  return bands[Math.floor((x + y / 3) / 4) % 4];
});
const [BLACK, WHITE] = [solid([0, 0, 0, 1]), solid([1, 1, 1, 1])];

const clamp = (value: number, length: number) => Math.min(Math.max(value, 0), length - 1);

/** What holds for every effect under a mask. */
export function testWithin(effect) {
  const within = ({ url }) => shownWith(effect)({ within: `url(${url})` });

  if (effect.particles) {
    it('has no particles within a black mask, and has some within a white one', async () => {
      const [plain, none, some] = await batch([{}, within(BLACK), within(WHITE)]);
      expectPixels(...aligned(none, plain), 1);
      expect(apart(some, plain)).to.be.above(2);
    });
    return;
  }

  it('within a mask, is its input mixed with its output', async () => {
    const drawn = await batch([{}, shownWith(effect)(), within(MASK)]);
    const [input, output, masked] = aligned(...drawn);
    const [left, top] = ['left', 'top'].map((side) => Math.max(...drawn.map((p) => p[side])));
    const expected = fromFunction(masked.width, masked.height, (x, y) => {
      const [weight] = at(MASK, clamp(x - left, WIDTH), clamp(y - top, HEIGHT));
      return at(input, x, y).map((value, c) => value + (at(output, x, y)[c] - value) * weight);
    });
    expectPixels(masked, expected, 2);
  });
}
