// Differs by browser: WebKit needs rules of its own to size an element as it does an image.
import { expect } from 'chai';
import '../../entries/index.js';
import { canvasOf, pixelSizeOf, drawn, mount, sprite, until } from '../support/page.js';
import { crop, expectPixels, opaque, solid } from '../support/pixels.js';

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
    it(`with ${attributes || 'nothing'}${parent && ` in ${parent}`}`, async () => {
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
    await until(() => pixelSizeOf(element).width === 160);
    expect(pixelSizeOf(element).height).to.equal(80);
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
