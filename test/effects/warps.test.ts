import { expect } from 'chai';
import '../../entries/index.js';
import { draw } from '../support/page.js';
import { difference, expectPixels } from '../support/pixels.js';
import { alphaOf, centroid, CHART, GRAY, look, OPAQUE, readFrom, SIZE, sum } from './looks.js';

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
