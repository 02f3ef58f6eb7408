// Differs by browser: only some have `ImageDecoder`, which AVIF needs.
import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import { configure } from '../../entries/index.js';
import { otherOrigin, requestCount, serve } from '../support/files.js';
import { draw, drawn, frames, mount, nextEvent, showing, sprite } from '../support/page.js';
import { bytesAt, crop, expectPixels, opaque } from '../support/pixels.js';
import { AVIF, BLUE, composed, ENCODED, ENCODERS, GREEN, patch, RED } from './animated-files.js';

const PATCHES = [
  patch(RED, 0, 0, 8, 8, { duration: 100 }),
  patch(GREEN, 0, 0, 6, 4, { duration: 50, disposal: 'clear' }),
  patch(BLUE, 2, 2, 5, 5, { duration: 200 }),
];
const FRAMES = composed(PATCHES);

async function expectFramesAt(attributes, indexByTime, expected = FRAMES, tolerance = 0) {
  const element = sprite({ animation: 'all', paused: '', ...attributes });
  for (const [time, index] of indexByTime) {
    element.time = time;
    expectPixels(await drawn(element), expected[index], tolerance);
  }
  expect(element.error).to.equal(null);
}

/** A sprite that shows the first frame, and its error's message. */
async function problemOf(attributes, first = FRAMES[0], tolerance = 0) {
  const element = sprite({ animation: 'all', paused: '', time: 120, ...attributes });
  expectPixels(await drawn(element), first, tolerance);
  return element.error.message;
}

for (const [format, encode] of Object.entries(ENCODERS)) {
  describe(`an animated ${format} as a sheet`, () => {
    it('keeps its own durations and loop count', async () => {
      const src = await serve('image', encode(PATCHES, { plays: 2 }));
      await expectFramesAt({ src }, [
        [349, 2],
        [99, 0],
        [100, 1],
        [150, 2],
        [350, 0],
        [700, 2],
      ]);
    });

    it('shows its first frame unless asked for another', async () => {
      const element = sprite({ src: await serve('image', encode(PATCHES)) });
      expectPixels(await drawn(element), FRAMES[0]);
      element.frame = 2;
      expectPixels(await drawn(element), FRAMES[2]);
    });
  });
}

describe('an animated AVIF', () => {
  const solids = composed([RED, GREEN, BLUE].map((color) => patch(color)));

  it('plays, or else shows its first frame and says why', async () => {
    if ('ImageDecoder' in window) {
      const times = [
        [150, 2],
        [100, 1],
        [99, 0],
        [349, 2],
        [3500, 0],
      ];
      await expectFramesAt({ src: AVIF }, times, solids, 3);
    } else {
      expect(await problemOf({ src: AVIF }, solids[0], 3)).to.contain('no ImageDecoder');
    }
  });
});

describe('an animated image', () => {
  let src;
  before(async () => {
    src = await serve('image', ENCODERS.GIF(PATCHES));
  });

  it('takes `fps`, `repeat` and a range over its own', async () => {
    await expectFramesAt({ src, fps: 1, repeat: 1 }, [
      [999, 0],
      [1000, 1],
      [9000, 2],
    ]);
    await expectFramesAt({ src, animation: '2-1' }, [
      [199, 2],
      [200, 1],
      [250, 2],
    ]);
  });

  it('shows a frame with no duration for 100 ms, as browsers do', async () => {
    const hasty = PATCHES.map((each, i) => ({ ...each, duration: i ? 10 : 0 }));
    const times = [
      [99, 0],
      [100, 1],
      [199, 1],
      [200, 2],
    ];
    await expectFramesAt({ src: await serve('image', ENCODERS.GIF(hasty)) }, times);
  });

  it('plays by itself to its end, and then does no work', async () => {
    const once = await serve('image', ENCODERS.PNG(PATCHES, { plays: 1 }));
    const element = sprite({ src: once, animation: 'all' });
    await nextEvent(element, 'fx-animation-end');
    await quiet();
    expectPixels(showing(element), FRAMES[2]);
    expect(await count(() => frames(3))).to.include({ calls: 0, frames: 0 });
  });

  it('runs through the chain', async () => {
    const pixels = await draw({ src, frame: 2, effect: 'invert' });
    expect([bytesAt(pixels, 3, 3), bytesAt(pixels, 0, 0)]).to.eql([
      [255, 255, 0, 255],
      [0, 0, 0, 0],
    ]);
  });

  it('may be a child, and keeps its size', async () => {
    const [element] = mount(
      `<fx-sprite frame="1"><img src="${src}" width="16"></fx-sprite>`,
    ).children;
    expect(bytesAt(await drawn(element), 4, 4)).to.eql(GREEN);
    expect(element.offsetHeight).to.equal(16);
  });

  it('is fetched once for its frames, however many show it', async () => {
    const url = await serve('image', ENCODERS.GIF(PATCHES));
    const still = sprite({ src: url });
    await still.rendered();
    const before = await requestCount(url);
    await Promise.all([1, 2, 1, 2].map((frame) => sprite({ src: url, frame }).rendered()));
    expect(await requestCount(url)).to.be.at.most(before + 1);
  });

  it('gives each element its frame, though the budget holds only one', async () => {
    const url = await serve('image', ENCODERS.WebP(PATCHES));
    configure({ memoryBudget: 1024 });
    try {
      const pictures = await Promise.all([2, 1].map((frame) => draw({ src: url, frame })));
      expectPixels(pictures[0], FRAMES[2]);
      expectPixels(pictures[1], FRAMES[1]);
    } finally {
      configure({ memoryBudget: 256 * 2 ** 20 });
    }
  });

  it('plays its whole frames where it lacks its last bytes', async () => {
    const cut = await serve('cut.gif', ENCODERS.GIF(PATCHES).slice(0, -6, 'image/gif'));
    await expectFramesAt({ src: cut }, [
      [100, 1],
      [150, 0],
    ]);
  });

  it('decodes nothing for a frame that stays, and one patch for a step, on a small budget', async () => {
    const patches = Array.from({ length: 24 }, (_, i) => patch([i * 10, 0, 0, 255], i, 0, 2, 2));
    const url = await serve('wide.gif', ENCODERS.GIF(patches, { width: 200, height: 200 }));
    const { createImageBitmap: decode } = window;
    let decodes = 0;
    window.createImageBitmap = (blob) => {
      if (blob.type === 'image/gif') decodes++;
      return decode(blob);
    };
    // The store has room for three frames.
    configure({ memoryBudget: 2 * 2 ** 20 });
    try {
      const starts = [1, 4, 8, 12, 16, 20];
      const sprites = starts.map((frame) => sprite({ src: url, frame, effect: 'wave', width: 20 }));
      const decodesUntilDrawn = async () => {
        decodes = 0;
        await Promise.all(sprites.map((element) => element.rendered()));
        await frames(5);
        return decodes;
      };
      await decodesUntilDrawn();
      expect(await decodesUntilDrawn()).to.equal(0);
      for (const element of sprites) element.frame++;
      expect(await decodesUntilDrawn()).to.equal(6);
    } finally {
      window.createImageBitmap = decode;
      configure({ memoryBudget: 256 * 2 ** 20 });
    }
  });

  it('is a grid of its first frame where a grid is set', async () => {
    expectPixels(await draw({ src, columns: 2, frame: 1 }), crop(FRAMES[0], 4, 0, 4, 8));
  });

  it('has one frame if it is a still', async () => {
    const still = opaque();
    expectPixels(await draw({ src: still.url, animation: 'all' }), still);
  });

  it('tells how many frames it has', async () => {
    const element = sprite({ src, frame: 3 });
    await element.rendered();
    expect(element.error.message).to.contain('0 to 2');
  });

  it('shows its first frame and says why, where it has too many', async () => {
    const long = ENCODERS.GIF([PATCHES[0], ...Array(2000).fill(patch(BLUE, 0, 0, 1, 1))]);
    expect(await problemOf({ src: await serve('long.gif', long) })).to.match(
      /long\.gif.*2,000 frames/,
    );
  });

  it('shows its first frame and says why, where another is damaged', async () => {
    // Only the checksum is wrong: WebKitGTK crashes on an <img> whose later frame does not inflate.
    const bytes = Uint8Array.from(ENCODED.png(PATCHES));
    const type = String.fromCharCode(...bytes).indexOf('fdAT');
    bytes[type + 4 + new DataView(bytes.buffer).getUint32(type - 4)] ^= 1;
    const damaged = new Blob([bytes], { type: 'image/png' });
    expect(await problemOf({ src: await serve('bad.png', damaged) })).to.match(/bad\.png.*frame 1/);
  });

  it('shows in the fallback and names CORS, where its bytes cannot be read', async () => {
    const element = sprite({ src: otherOrigin(src), animation: 'all' });
    await element.rendered();
    expect([element.matches(':state(fallback)'), element.offsetWidth]).to.eql([true, 8]);
    expect(element.error.message).to.contain('CORS');
  });
});
