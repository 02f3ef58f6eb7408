import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import {
  pixelSizeOf,
  drawn,
  frames,
  mount,
  nextEvent,
  showing,
  sprite,
  until,
} from '../support/page.js';
import { bytesAt, picture, solid } from '../support/pixels.js';
import { serveSheet } from './atlas.js';

/** Picture number `i` tells its number by its red. */
const shade = (i: number) => [(i * 20) / 255, 0, 0, 1];
const numberOf = (pixels) => bytesAt(pixels, 2, 2)[0] / 20;
const STRIP = { src: picture(32, 8, (x) => shade(x >> 3)).url, columns: 4 };

async function numbersAt(attributes, times: number[]) {
  const element = sprite({ ...attributes, paused: '' });
  const numbers = [];
  for (const time of times) {
    element.time = time;
    numbers.push(numberOf(await drawn(element)));
  }
  expect(element.error).to.equal(null);
  return numbers;
}

describe('an animation', () => {
  let sheet;
  before(async () => {
    const pictures = {
      run10: solid(shade(0)),
      run2: solid(shade(1)),
      run1: solid(shade(2)),
      idle: solid(shade(3)),
    };
    const tag = (name, direction, repeat?) => ({ name, from: 0, to: 2, direction, repeat });
    ({ sheet } = await serveSheet('Aseprite array', pictures, {
      extras: { run10: { duration: 100 }, run2: { duration: 50 }, run1: { duration: 200 } },
      meta: {
        frameTags: [
          tag('go', 'forward'),
          tag('back', 'reverse', '1'),
          tag('sway', 'pingpong'),
          tag('yaws', 'pingpong_reverse', '2'),
        ],
      },
    }));
  });

  it("keeps the sheet's durations to the millisecond", async () => {
    expect(await numbersAt({ sheet, animation: 'go' }, [0, 99, 100, 149, 150, 349, 350])).to.eql([
      0, 0, 1, 1, 2, 2, 0,
    ]);
  });

  it('goes on from its frame when `fps` changes', async () => {
    const element = sprite({ ...STRIP, animation: '0-3', fps: 0.001, time: 2.5e6 });
    expect(numberOf(await drawn(element))).to.equal(2);
    element.fps = 0.0001;
    expect(numberOf(await drawn(element))).to.equal(2);
  });

  it("keeps the sheet's directions and repeats", async () => {
    expect(await numbersAt({ sheet, animation: 'back' }, [0, 200, 250, 350, 9000])).to.eql([
      2, 1, 0, 0, 0,
    ]);
    expect(await numbersAt({ sheet, animation: 'sway' }, [0, 100, 150, 350, 400, 500])).to.eql([
      0, 1, 2, 1, 0, 1,
    ]);
    expect(await numbersAt({ sheet, animation: 'yaws' }, [0, 200, 250, 350, 400, 9000])).to.eql([
      2, 1, 0, 1, 2, 2,
    ]);
  });

  it('takes `fps` and `repeat` over the sheet', async () => {
    expect(
      await numbersAt({ sheet, animation: 'back', fps: 2, repeat: 2 }, [499, 500, 1500, 3000]),
    ).to.eql([2, 1, 2, 0]);
    for (const repeat of ['infinite', 'Infinity'])
      expect(await numbersAt({ sheet, animation: 'back', repeat }, [3500])).to.eql([2]);
  });

  it('plays a prefix in natural order', async () => {
    expect(await numbersAt({ sheet, animation: 'run', fps: 10 }, [0, 100, 200, 300])).to.eql([
      2, 1, 0, 2,
    ]);
  });

  it('plays a range of a grid at 12 fps', async () => {
    expect(await numbersAt({ ...STRIP, animation: '3-1' }, [0, 83, 84, 167, 249, 250])).to.eql([
      3, 3, 2, 1, 1, 3,
    ]);
  });

  it('ends once, on its last frame, and then does no work', async () => {
    const parent = mount();
    let ends = 0;
    parent.addEventListener('fx-animation-end', () => ends++);
    const element = sprite({ ...STRIP, animation: '0-3', fps: 50, repeat: 2 }, parent);
    await until(() => ends);
    await quiet();
    expect([numberOf(showing(element)), ends]).to.eql([3, 1]);
    element.effect = 'gray(0)';
    await element.rendered();
    expect(ends).to.equal(1);
  });

  it('ends although it is off screen', async () => {
    const element = sprite({
      ...STRIP,
      animation: '0-3',
      fps: 50,
      repeat: 1,
      style: 'position: absolute; top: -9000px',
    });
    await nextEvent(element, 'fx-animation-end');
    expect(numberOf(await drawn(element))).to.equal(3);
  });

  // The runner fails a test on any error event, such as that for a resize within a resize observer's callback.
  it('takes the size of a frame that came while it was off screen, and the window hears no error', async () => {
    const growing = await serveSheet('Aseprite array', {
      grow1: solid(shade(1), 8, 8),
      grow2: solid(shade(2), 20, 12),
    });
    const element = sprite({
      sheet: growing.sheet,
      animation: 'grow',
      fps: 5,
      repeat: 1,
      style: 'position:fixed;top:-999px',
    });
    await nextEvent(element, 'fx-animation-end');
    element.style.top = '0';
    await until(() => element.offsetWidth === 20 && pixelSizeOf(element).width === 20);
    expect(numberOf(showing(element))).to.equal(2);
  });

  it('starts from its first frame when it takes over from another', async () => {
    const element = sprite({ ...STRIP, animation: '0-1', fps: 50, repeat: 1 });
    await nextEvent(element, 'fx-animation-end');
    element.paused = true;
    element.animation = '2-3';
    expect(numberOf(await drawn(element))).to.equal(2);
    element.paused = false;
    await nextEvent(element, 'fx-animation-end');
    expect(numberOf(await drawn(element))).to.equal(3);
  });

  it('stands still while paused, and goes on after', async () => {
    const element = sprite({
      ...STRIP,
      animation: '0-3',
      fps: 30,
      repeat: 1,
      paused: '',
      time: 40,
    });
    await element.rendered();
    await quiet();
    expect(numberOf(showing(element))).to.equal(1);
    element.paused = false;
    await until(() => numberOf(showing(element)) === 3);
  });

  it('does nothing between frames', async () => {
    await sprite({ ...STRIP, animation: '0-3', fps: 0.001 }).rendered();
    await quiet();
    expect(await count(() => frames(10))).to.include({ calls: 0, frames: 0 });
  });

  it('draws once for each change of frame, from one upload', async () => {
    const element = sprite({ ...STRIP, animation: '0-3', fps: 8, repeat: 1, paused: '' });
    await element.rendered();
    const once = await count(() => Object.assign(element, { time: 125 }).rendered());
    const rest = await count(async () => {
      element.paused = false;
      await nextEvent(element, 'fx-animation-end');
      await frames(3);
    });
    expect(numberOf(showing(element))).to.equal(3);
    expect(rest.draws).to.be.within(once.draws, 2 * once.draws);
    expect(rest).to.include({ uploads: 0, compiles: 0 });
  });

  it('stops when its element leaves the page', async () => {
    const element = sprite({ ...STRIP, animation: '0-3', fps: 60 });
    await until(async () => numberOf(await drawn(element)) > 0);
    element.remove();
    await quiet();
    expect(await count(() => frames(10))).to.include({ calls: 0, frames: 0 });
  });
});
