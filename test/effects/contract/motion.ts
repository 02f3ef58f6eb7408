import { expect } from 'chai';
import { shownWith, STEPPED } from './cases.js';
import { apart, batch, HEIGHT, meanApart, PHOTO, WIDTH } from './pictures.js';
import { defaultsOf, uniformsAt, wraps } from './uniforms.js';

const DAY = 86_400_000;

/** What holds for every effect's use of the clock. */
export function testMotion(effect) {
  const shown = shownWith(effect);
  const { name } = effect;

  it(effect.animated ? 'moves, also after a day' : 'ignores the clock', async () => {
    for (const start of [0, DAY]) {
      const [first, ...later] = await batch(
        [0, 170, 530, 1310, 2190].map((time) => ({ ...shown(), time: start + time })),
      );
      expect(
        later.some((pixels) => apart(pixels, first) > 0),
        `from ${start} ms`,
      ).to.equal(effect.animated);
    }
  });

  if (!effect.animated) return;

  it('hands the GPU no number that grows with the clock', () => {
    // Past this, a 32-bit float is coarser than a thousandth; whole numbers hold longer.
    const coarse = uniformsAt(effect, defaultsOf(effect), 30 * DAY + 137).filter(
      (value) => Math.abs(value) > (Number.isInteger(value) ? 2 ** 24 : 2 ** 13),
    );
    expect(coarse).to.eql([]);
  });

  if (!STEPPED.includes(name))
    it('has no jump where it loops, nor after a day', async () => {
      const times = [...wraps(effect), DAY, DAY + 333, DAY + 777];
      const pictures = await batch(
        times.flatMap((time) => [-1, 0, 1, 2].map((after) => ({ ...shown(), time: time + after }))),
      );
      times.forEach((time, i) => {
        const [before, across, after] = [0, 1, 2].map((j) =>
          meanApart(pictures[4 * i + j], pictures[4 * i + j + 1]),
        );
        expect(across, `at ${time} ms`).to.be.at.most(2 * Math.max(before, after) + 0.1);
      });
    });

  it('flashes at most three times a second', async () => {
    const RATE = 24;
    const pictures = await batch(
      Array.from({ length: 2 * RATE }, (_, i) => ({
        effect: name,
        src: PHOTO.url,
        time: (1000 * i) / RATE,
      })),
    );
    // WCAG: a flash is a pair of opposite changes of a tenth in relative luminance.
    const levels = pictures.map(
      ({ data }) =>
        data.reduce((sum, value, i) => sum + [0.2126, 0.7152, 0.0722, 0][i % 4] * value ** 2.2, 0) /
        (WIDTH * HEIGHT),
    );
    let [low, high, heading] = [levels[0], levels[0], 0];
    const turns = levels.flatMap((level, i) => {
      [low, high] = [Math.min(low, level), Math.max(high, level)];
      const turned =
        heading <= 0 && level - low >= 0.1 ? 1 : heading >= 0 && high - level >= 0.1 ? -1 : 0;
      if (!turned) return [];
      [low, high, heading] = [level, level, turned];
      return i;
    });
    expect(turns.filter((turn, i) => turns[i + 6] < turn + RATE)).to.eql([]);
  });
}
