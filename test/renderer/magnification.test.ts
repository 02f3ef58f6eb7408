// Differs by browser: each snaps boxes to pixels in its own way.
import { expect } from 'chai';
import { configure, stats } from '../../entries/index.js';
import { resolveChain } from '../../chain/resolve.js';
import { renderer } from '../../renderer/display/renderer.js';
import { bitmapOf } from '../../sources/bitmap.js';
import { BitmapPixels } from '../../sources/pixels.js';
import { screenshot } from '../support/browser.js';
import { canvasOf, mount, pixelSizeOf, sprite, stillOf, until } from '../support/page.js';
import { bytesAt, fromFunction, solid, toCanvas } from '../support/pixels.js';

const MB = 2 ** 20;
const [RED, BLUE, WHITE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
];
const checks = toCanvas(fromFunction(4, 4, (x, y) => ((x + y) % 2 ? [0, 0, 1, 1] : [1, 0, 0, 1])));
const artwork = new BitmapPixels(bitmapOf(checks, 4, 4));
const surfaces = [];

afterEach(() => {
  for (const surface of surfaces.splice(0)) renderer().remove(surface);
  configure({ memoryBudget: 256 * MB });
});

/** Draws crisp checks under a scale, as a client of the renderer that is styled as a sprite is. */
async function drawScaled(scale: number, side: number, effect = '') {
  const styled = sprite({ src: solid([0, 0, 0, 0]).url });
  await styled.rendered();
  const host = mount();
  host.style.cssText = `position: absolute; left: 60px; top: 60px; width: ${side}px; height: ${side}px;
    transform: scale(${scale}); transform-origin: 0 0`;
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = styled.shadowRoot.adoptedStyleSheets.slice(0, 1);
  root.innerHTML = '<div class="container"></div>';
  styled.remove();

  const resolution = { problems: [], arrivals: [], color: () => [0, 0, 1, 1] };
  const pixels = Math.round(side * scale);
  const box = {
    size: [side, side],
    pixels: [pixels, pixels],
    ratio: scale,
    magnification: scale,
    transformed: true,
  };
  const steps = resolveChain(effect, 'effect', resolution);
  const ignore = () => {};
  const surface = renderer().add({
    container: root.firstElementChild,
    scene: () => ({ artwork, box, crisp: true, steps, images: new Map(), time: 0 }),
    upcoming: () => [],
    invalidate: () => renderer().invalidate(surface, 'update'),
    presented: (outcome) => expect(outcome?.problem).to.equal(undefined),
    failed: (error) => (host.error = error),
    ...{ measure: ignore, nodeChanged: ignore, skipped: ignore },
  });
  surfaces.push(surface);
  renderer().setPlace(surface, 'visible');
  renderer().drawNow([surface]);
  return host;
}

describe('a magnified picture', () => {
  it('is sharp and in place with its overhang, as a canvas and as a still', async () => {
    document.body.style.background = 'white';
    // The shadow is 3.5 px to the left, so the overhang is no whole number of CSS pixels.
    const host = await drawScaled(10, 12, 'drop-shadow(-3.5 0 0 blue)');
    const expectInPlace = async () => {
      const page = await screenshot();
      const row = [23, 26, 58, 61, 88, 91, 178, 181].map((x) => bytesAt(page, x, 70));
      expect(row).to.eql([WHITE, BLUE, BLUE, RED, RED, BLUE, BLUE, WHITE]);
      const column = [58, 61, 88, 91, 178, 181].map((y) => bytesAt(page, 70, y));
      expect(column).to.eql([WHITE, RED, RED, BLUE, BLUE, WHITE]);
    };
    await expectInPlace();
    await until(() => stillOf(host));
    await expectInPlace();
  });

  it('keeps to the budget when many are requested at once, wherever they are', async () => {
    configure({ memoryBudget: 2 * MB });
    const page = mount();
    page.style.cssText = 'transform: scale(500); transform-origin: 0 0; margin-top: 5000px';
    const src = solid([1, 0, 0, 1]).url;
    const elements = Array.from({ length: 12 }, () => sprite({ src }, page));
    await Promise.all(elements.map((element) => element.rendered()));
    expect(Math.max(...elements.map((element) => pixelSizeOf(element).width))).to.equal(128);
  });

  it('shares the budget with others under a huge scale, and is sharper once they go', async () => {
    configure({ memoryBudget: 2 * MB });
    const hosts = [];
    for (let i = 0; i < 12; i++) hosts.push(await drawScaled(1000, 16));
    const bytesOf = (host) => pixelSizeOf(host).width * pixelSizeOf(host).height * 4;
    await until(() => hosts.reduce((sum, host) => sum + bytesOf(host), 0) <= MB);
    expect(stats().bytes).to.be.at.most(2 * MB);
    for (const host of hosts) {
      expect(host.error).to.equal(undefined);
      expect(pixelSizeOf(host).width).to.equal(128);
      expect(canvasOf(host).getBoundingClientRect().width).to.be.closeTo(16_000, 1);
    }
    for (const surface of surfaces.splice(1)) renderer().remove(surface);
    await until(() => pixelSizeOf(hosts[0]).width > 300);
  });
});
