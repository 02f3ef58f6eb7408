// Differs by browser: each decodes the stills that the frames are wrapped in.
import { expect } from 'chai';
import fc from 'fast-check';
import { readAnimation } from '../../sources/sheets/animated-image.js';
import { FrameStore } from '../../sources/sheets/lib/animated/frame-store.js';
import { expectPixels, opaque, read, toBlob } from '../support/pixels.js';
import { BLUE, composed, ENCODERS, GREEN, patch, RED } from './animated-files.js';
import { refusal } from './fixtures.js';

const FRAME_BYTES = 8 * 8 * 4;

/** Patches within 8 × 8, with all that the format can say of them. */
function patchesOf(format: string) {
  const fields = fc.record({
    color: fc.constantFrom(RED, GREEN, BLUE, ...(format === 'GIF' ? [] : [[255, 255, 0, 102]])),
    place: fc.constantFrom([0, 0, 8, 8], [2, 0, 5, 4], [0, 4, 7, 3], [4, 2, 4, 6]),
    disposal: fc.constantFrom('keep', 'clear', ...(format === 'WebP' ? [] : ['restore'])),
    replaces: format === 'GIF' ? fc.constant(false) : fc.boolean(),
    holes: fc.boolean(),
  });
  const patches = fc.array(fields, { minLength: 2, maxLength: 6 });
  // A PNG's first frame is whole.
  return patches.map((all) =>
    all.map(({ color, place, ...more }, i) => patch(color, ...(i ? place : [0, 0, 8, 8]), more)),
  );
}

for (const [format, encode] of Object.entries(ENCODERS)) {
  describe(`an animated ${format}`, () => {
    it('has the frames that its disposal and blending give, in any order and with any budget', async () => {
      const order = fc.array(fc.nat(5), { minLength: 6, maxLength: 6 });
      const budget = fc.constantFrom(0, FRAME_BYTES * 8, 2 ** 20);
      const property = fc.asyncProperty(
        patchesOf(format),
        order,
        budget,
        async (patches, picks, bytes) => {
          const store = new FrameStore(await readAnimation(encode(patches)), () => bytes);
          const expected = composed(patches);
          for (const index of picks.map((pick) => pick % patches.length)) {
            expectPixels(read((await store.decode(index)).source), expected[index], 2);
          }
        },
      );
      await fc.assert(property, { seed: 3, numRuns: 15, includeErrorInReport: true });
    });

    it('tells its size, durations and plays without decoding', async () => {
      const patches = [30, 250].map((duration) => patch(RED, 0, 0, 6, 4, { duration }));
      for (const plays of [0, 1, 3]) {
        const animation = await readAnimation(encode(patches, { width: 6, height: 4, plays }));
        expect(animation).to.include({ width: 6, height: 4, plays: plays || undefined });
        expect(animation.patches.map(({ duration }) => duration)).to.eql([30, 250]);
      }
    });

    it('may have 2,000 frames, and no more', async () => {
      const file = (count) =>
        encode(Array(count).fill(patch(RED, 0, 0, 1, 1)), { width: 1, height: 1 });
      expect((await readAnimation(file(2000))).patches).to.have.length(2000);
      expect(await refusal(readAnimation(file(2001)))).to.contain('over 2,000 frames');
    });

    it('keeps its whole frames, wherever it is cut off', async () => {
      const patches = [RED, GREEN, BLUE].map((color) => patch(color));
      const file = encode(patches);
      const trailer = { GIF: 1, PNG: 12, WebP: 0 }[format];
      const endOf = (count) => encode(patches.slice(0, count)).size - trailer;
      for (let size = endOf(2); size <= file.size; size++) {
        const animation = await readAnimation(file.slice(0, size));
        expect(animation.patches, `at ${size}`).to.have.length(size < endOf(3) ? 2 : 3);
      }
      const store = new FrameStore(await readAnimation(file.slice(0, -20)), () => 0);
      expectPixels(read((await store.decode(1)).source), composed(patches)[1]);
    });

    it('is refused when too large', async () => {
      const patches = [patch(RED), patch(GREEN)];
      const huge = encode(patches, { width: 5000, height: 5000 });
      expect(await refusal(readAnimation(huge))).to.contain('over 4,096 × 4,096');
    });
  });
}

describe('decoding', () => {
  it('finds no animation in a still image', async () => {
    const stills = ['png', 'jpeg', 'webp'].map((type) => toBlob(opaque(), `image/${type}`));
    for (const still of [...stills, ENCODERS.GIF([patch(RED)]), new Blob(['<svg/>'])]) {
      expect(await readAnimation(await still)).to.equal(undefined);
    }
  });

  it("leaves out a PNG's poster", async () => {
    const patches = [patch(GREEN), patch(BLUE, 2, 2, 3, 3)];
    const animation = await readAnimation(ENCODERS.PNG(patches, { poster: patch(RED) }));
    const store = new FrameStore(animation, () => 0);
    expectPixels(read((await store.decode(1)).source), composed(patches)[1]);
  });

  it('keeps frames in a quarter of the budget, and decodes each patch once in a pass', async () => {
    const animation = await readAnimation(ENCODERS.GIF(Array(20).fill(patch(RED, 1, 1, 2, 2))));
    let decodes = 0;
    animation.patches = animation.patches.map((each) => ({
      ...each,
      decode() {
        decodes++;
        return each.decode();
      },
    }));
    const store = new FrameStore(animation, () => FRAME_BYTES * 3 * 4);
    const indexes = [...animation.patches.keys()];
    for (const index of indexes) await store.decode(index);
    expect([decodes, indexes.filter((index) => store.peek(index))]).to.eql([20, [17, 18, 19]]);
  });
});
