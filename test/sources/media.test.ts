// Differs by browser: each has its own way to hand over a canvas or a video frame.
import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { colorOf, settles, shows } from '../support/colors.js';
import { drawn, frames, mount, nextEvent, sprite, stillOf, until } from '../support/page.js';
import { expectPixels, soft, toCanvas } from '../support/pixels.js';

function fill(canvas: HTMLCanvasElement, fillStyle: string) {
  Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, canvas.width, canvas.height);
  return canvas;
}

const canvasOfSize = (width: number, height: number) =>
  Object.assign(document.createElement('canvas'), { width, height });

describe('a child canvas', () => {
  it('is the source, with its transparency', async () => {
    const art = soft();
    const element = sprite({});
    element.append(toCanvas(art));
    expectPixels(await drawn(element), art, 1);
  });

  it('is taken again by redraw(), also at a new size, and not before', async () => {
    const canvas = fill(canvasOfSize(20, 10), 'red');
    const element = sprite({ effect: 'invert' });
    element.append(canvas);
    await settles(element, [0, 255, 255]);
    fill(canvas, 'blue');
    await frames(3);
    expect(colorOf(element)).to.eql([0, 255, 255, 255]);
    element.redraw();
    await settles(element, [255, 255, 0]);
    canvas.width = 50;
    fill(canvas, 'lime');
    element.redraw();
    await settles(element, [255, 0, 255]);
    expect(element.offsetWidth).to.equal(50);
  });

  it('of WebGL is taken when redraw() follows its drawing', async () => {
    const canvas = canvasOfSize(8, 8);
    const gl = canvas.getContext('webgl');
    const element = sprite({});
    element.append(canvas);
    await element.rendered();
    gl.clearColor(0, 1, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    element.redraw();
    await settles(element, [0, 255, 0, 255]);
    element.effect = 'invert';
    await shows(element, [255, 0, 255, 255]);
  });

  it('of size 0 shows nothing, and is no error', async () => {
    const element = sprite({});
    element.append(canvasOfSize(0, 0));
    await element.rendered();
    expect(element.error).to.equal(null);
  });
});

describe('a child video', () => {
  /** 32 × 16, at 5 frames a second: one second each of red, lime and blue. */
  const src = new URL('colors.webm', import.meta.url).href;
  const nearly = (element, color: number[]) =>
    until(
      () => color.every((byte, i) => Math.abs(colorOf(element)[i] - byte) < 45),
      `the colour ${color}`,
    );

  async function video() {
    const media = Object.assign(document.createElement('video'), {
      muted: true,
      src: URL.createObjectURL(await (await fetch(src)).blob()),
    });
    await nextEvent(media, 'loadeddata');
    return media;
  }

  it('that has loaded already draws, follows a seek, and costs nothing while paused', async () => {
    const media = await video();
    const element = sprite({ effect: 'invert' });
    element.append(media);
    await nearly(element, [0, 255, 255]);
    expect([element.offsetWidth, element.offsetHeight]).to.eql([32, 16]);
    await quiet();
    media.currentTime = 2.5;
    await nearly(element, [255, 255, 0]);
    await quiet();
  });

  it('that was paused when it was drawn, long ago, plays', async () => {
    const media = await video();
    const element = sprite({ effect: 'invert' });
    element.append(media);
    await nearly(element, [0, 255, 255]);
    // Chromium's interest in a request for a video's frame lasts a second.
    await new Promise((resolve) => setTimeout(resolve, 1500));
    await until(() => stillOf(element));
    await media.play();
    await nearly(element, [255, 255, 0]);
  });

  it('draws once for each of its frames', async () => {
    const media = await video();
    const element = sprite({ effect: 'invert' });
    element.append(media);
    await element.rendered();
    await quiet();
    const { draws, uploads } = await count(async () => {
      const ended = nextEvent(media, 'ended');
      await media.play();
      await nearly(element, [255, 0, 255]);
      await nearly(element, [255, 255, 0]);
      await ended;
    });
    // It has 15, and starting and ending may each present one again.
    expect(draws).to.be.within(2, 18);
    expect(uploads).to.equal(draws);
  });

  it('that fails is an error', async () => {
    const element = mount(
      '<fx-sprite><video src="/served/gone.webm"></video></fx-sprite>',
    ).firstChild;
    await element.rendered();
    expect(element.error.message).to.match(/^Video ".*" did not load/);
  });
});
