import { expect } from 'chai';
import '../../entries/index.js';
import { isWebKit, itWithDensity, screenshot, skip, withDensity } from '../support/browser.js';
import { canvasOf, drawn, frames, mount, showing, sprite, until } from '../support/page.js';
import {
  at,
  bytesAt,
  crop,
  expectPixels,
  fromFunction,
  opaque,
  picture,
  solid,
} from '../support/pixels.js';

const art = opaque(80, 40);
const boxOf = (element) => {
  const [own, parent] = [element, element.parentNode].map((each) => each.getBoundingClientRect());
  return [own.x - parent.x, own.y - parent.y, own.width, own.height, parent.height].map(Math.round);
};

describe('<fx-sprite> lays out as <img> does', () => {
  for (const [attributes, parent = ''] of [
    [''],
    ['width="40"'],
    ['height="80"'],
    ['height="20"'],
    ['width="30" height="50"'],
    ['width="50%"'],
    ['width="40px"'],
    ['width="wide"'],
    ['hidden'],
    ['style="width:120px"'],
    ['style="height:20px"'],
    ['style="display:block"'],
    ['style="display:block;height:20px"'],
    ['style="display:block;margin:auto"'],
    ['width="400" height="200" style="max-width:100%;height:auto"'],
    ['style="max-width:40px"'],
    ['style="max-height:10px"'],
    ['style="min-width:160px"'],
    ['style="min-height:80px"'],
    ['style="width:100px;aspect-ratio:1"'],
    ['style="width:60px;padding:5px 10px;border:2px solid;box-sizing:border-box"'],
    ['style="padding:7px"'],
    ['style="float:right"'],
    ['style="position:absolute;left:10px;right:10px"', 'position:relative'],
    ['', 'display:flex;align-items:start'],
    ['', 'display:flex;width:50px;align-items:start'],
    ['style="width:100%"', 'display:grid'],
    ['', 'display:grid'],
  ]) {
    it(`with ${attributes || 'nothing'}${parent && ` in ${parent}`}`, async function () {
      if (isWebKit && attributes.includes('min-height'))
        skip(this, 'WebKit widens only a replaced element for it');
      const page = mount(
        ['img', 'fx-sprite']
          .map(
            (tag) =>
              `<div style="display:flow-root;width:200px;font:16px monospace;${parent}">x<${tag} src="${art.url}" ${attributes}></${tag}></div>`,
          )
          .join(''),
      );
      const [image, ours] = page.querySelectorAll('img,fx-sprite');
      await Promise.all([image.decode(), ours.rendered()]);
      // There, a height that CSS sets takes a second layout.
      if (isWebKit && attributes.includes('height:20px'))
        await until(() => ours.offsetWidth === 40);
      expect(boxOf(ours).slice(ours.hidden ? 2 : 0)).to.eql(
        boxOf(image).slice(ours.hidden ? 2 : 0),
      );
    });
  }

  it('and fills its box at any ratio, inside its padding', async () => {
    for (const [width, height] of [
      [7, 300],
      [320, 213],
      [100, 3],
    ]) {
      const element = sprite({
        src: solid([1, 1, 1, 1], width, height).url,
        style: 'padding:3px 5px;border:2px solid',
      });
      expect(await drawn(element)).to.include({ width, height });
      const [canvas, box] = [canvasOf(element), element].map((each) =>
        each.getBoundingClientRect(),
      );
      expect(
        [canvas.x - box.x, canvas.y - box.y, canvas.width, canvas.height].map(Math.round),
      ).to.eql([7, 5, width, height]);
    }
  });

  it('and keeps the room that width and height ask for, before it has loaded', async () => {
    const element = sprite({ width: 400, height: 100, style: 'width:200px;height:auto' });
    await element.rendered();
    expect([element.offsetWidth, element.offsetHeight]).to.eql([200, 50]);
  });

  it('and leaves its style attribute alone', async () => {
    const element = sprite({ src: art.url, width: 20, effect: 'blur' });
    await element.rendered();
    expect(element.getAttributeNames()).to.eql(['src', 'width', 'effect']);
  });

  it('and draws again at a new size', async () => {
    const element = sprite({ src: art.url });
    await until(() => canvasOf(element));
    element.style.width = '160px';
    await until(() => canvasOf(element).width === 160);
    expect(canvasOf(element).height).to.equal(80);
  });
});

describe('object-fit', () => {
  const canvasBox = (element) => {
    const [canvas, box] = [canvasOf(element), element].map((each) => each.getBoundingClientRect());
    return [canvas.x - box.x, canvas.y - box.y, canvas.width, canvas.height];
  };
  for (const [style, box, part] of [
    ['width:80px;height:100px;object-fit:contain', [0, 30, 80, 40], [0, 0, 80, 40]],
    ['width:40px;height:40px;object-fit:cover', [0, 0, 40, 40], [20, 0, 40, 40]],
    [
      'width:40px;height:40px;object-fit:cover;object-position:right',
      [0, 0, 40, 40],
      [40, 0, 40, 40],
    ],
    [
      'width:100px;height:20px;object-fit:none;object-position:right 5px top -3px',
      [15, 0, 80, 20],
      [0, 3, 80, 20],
    ],
    [
      'width:200px;height:100px;object-fit:scale-down;object-position:10px 100%',
      [10, 60, 80, 40],
      [0, 0, 80, 40],
    ],
  ]) {
    it(style, async () => {
      const element = sprite({ src: art.url, style });
      expectPixels(await drawn(element), crop(art, ...part));
      expect(canvasBox(element)).to.eql(box);
    });
  }
});

describe('an overhang', () => {
  it('changes neither layout, scroll extent nor hit testing', async () => {
    const scroller = mount(`<div style="width:80px;height:40px;overflow:auto;margin:60px">
      <fx-sprite src="${art.url}" effect="blur(10)" style="display:block"></fx-sprite></div>`).firstChild;
    const element = scroller.firstElementChild;
    expect(await drawn(element)).to.include({ width: 140, height: 100 });
    expect([
      scroller.scrollWidth,
      scroller.scrollHeight,
      element.offsetWidth,
      element.offsetHeight,
    ]).to.eql([80, 40, 80, 40]);
    scroller.style.overflow = 'visible';
    const { x, y } = element.getBoundingClientRect();
    expect(document.elementFromPoint(x + 5, y + 5)).to.equal(element);
    expect(document.elementFromPoint(x - 5, y + 5)).not.to.equal(element);
  });

  it('goes at amount 0', async () => {
    const element = sprite({ src: art.url, effect: 'blur(10)' });
    await element.rendered();
    element.setAttribute('blur-amount', '0');
    await element.rendered();
    expectPixels(showing(element), art);
    expect(canvasOf(element).getBoundingClientRect().toJSON()).to.eql(
      element.getBoundingClientRect().toJSON(),
    );
  });

  it('shows on the page, outside the box', async () => {
    const element = sprite({
      src: solid([0, 0, 0, 1], 20, 20).url,
      effect: 'drop-shadow(30 0 0 red)',
      style: 'position:fixed;left:50px;top:50px',
    });
    await element.rendered();
    const page = await screenshot();
    expect([69, 75, 80, 99, 100].map((x) => bytesAt(page, x, 60).slice(0, 3).join())).to.eql([
      '0,0,0',
      '255,255,255',
      '255,0,0',
      '255,0,0',
      '255,255,255',
    ]);
  });
});

describe('density', () => {
  for (const density of [1.1, 1.25, 2, 3]) {
    itWithDensity(`is followed from 1 to ${density}, with lengths unchanged`, async () => {
      const element = sprite({
        src: solid([1, 1, 1, 1], 40, 40).url,
        effect: 'drop-shadow(20 0 0)',
      });
      await until(() => canvasOf(element));
      const before = canvasOf(element).height;
      await withDensity(density, async () => {
        await until(() => canvasOf(element).height !== before);
        const { width, height } = await drawn(element);
        expect([width, height]).to.eql([Math.round(60 * density), Math.round(40 * density)]);
      });
    });
  }

  for (const zoom of [1.1, 1.25, 2]) {
    it(`puts each drawn pixel on one of the screen's, at zoom ${zoom} and a fractional offset`, async function () {
      if (isWebKit) skip(this, 'WebKit does not tell an element its CSS zoom');
      const page = mount();
      page.style.cssText = `position:fixed;left:20.3px;top:20.6px;zoom:${zoom}`;
      for (const effect of ['stripes(1)', 'stripes(1) drop-shadow(-5 -5 0 transparent)']) {
        const element = sprite({ src: opaque(37, 29).url, effect, style: 'display:block' }, page);
        await until(() => canvasOf(element));
        await frames(2);
        const own = showing(element);
        const { x, y } = canvasOf(element).getBoundingClientRect();
        expectPixels(
          crop(await screenshot(), Math.round(x), Math.round(y), own.width, own.height),
          own,
          1,
          (i, j) => at(own, i, j)[3] < 1,
        );
        element.remove();
      }
    });
  }
});

describe('pixel art', () => {
  const tiny = picture(4, 3, (x, y) => [x / 3, y / 2, (x + y) % 2, 1]);

  it('runs the chain on its own grid, and scale multiplies its size', async () => {
    const element = sprite({
      src: tiny.url,
      pixelated: '',
      scale: 8,
      effect: 'drop-shadow(1 0 0 red)',
    });
    expectPixels(
      await drawn(element),
      fromFunction(5, 3, (x, y) => (x < 4 ? at(tiny, x, y) : [1, 0, 0, 1])),
    );
    expect([element.offsetWidth, element.offsetHeight]).to.eql([32, 24]);
    const canvas = canvasOf(element);
    expect(canvas.getBoundingClientRect().width / canvas.width).to.equal(8);
    expect(getComputedStyle(canvas).imageRendering).to.equal('pixelated');
  });

  it('is enlarged without smoothing', async () => {
    await sprite({
      src: tiny.url,
      pixelated: '',
      width: 20,
      style: 'position:fixed;left:0;top:0',
    }).rendered();
    expectPixels(
      crop(await screenshot(), 0, 0, 20, 15),
      fromFunction(20, 15, (x, y) => at(tiny, Math.floor(x / 5), Math.floor(y / 5))),
    );
  });
});
