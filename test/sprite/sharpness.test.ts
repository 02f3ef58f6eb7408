// Differs by browser: each computes transforms and zoom in its own way.
import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { hover, releaseMouse, screenshot } from '../support/browser.js';
import { drawn, frames, mount, pixelSizeOf, until } from '../support/page.js';
import { crop, expectPixels, picture } from '../support/pixels.js';

const SVG = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><path d="M.25 0h.5v10h-.5zM3 2.25h9v.25H3zM14.5 1h4.25v7.75H14.5z"/></svg>',
)}`;
const SPRITE = `<fx-sprite src="${SVG}" effect="hue(0.01)" style="display:block"></fx-sprite>`;

const widthOf = (element) => pixelSizeOf(element).width;
const drawsAt = (element, width) => until(() => widthOf(element) === width, `${width} px wide`);

async function stage(style = '', content = SPRITE) {
  const page = mount(`<div style="width:20px;transform-origin:0 0;${style}">${content}</div>`);
  const element = page.querySelector('fx-sprite, fx-text, fx-group');
  await element.rendered();
  await quiet();
  return { page, parent: page.firstChild as HTMLElement, element };
}

/** What the screen shows of two boxes that are the same but for their content. */
async function beside(style: string, ours: string, native: string) {
  const cell = (content) =>
    `<section style="position:relative;height:80px;background:white">
      <div style="position:absolute;transform-origin:0 0;${style}">${content}</div>
    </section>`;
  const page = mount(cell(ours) + cell(native));
  await page.querySelector('fx-sprite').rendered();
  await page.querySelector('img').decode();
  const screen = await screenshot();
  return [...page.children].map((section) => {
    const { x, y } = section.getBoundingClientRect();
    return crop(screen, x, y, 160, 80);
  });
}

describe('an enlarged element', () => {
  for (const style of ['transform:scale(4)', 'zoom:8', 'zoom:2;scale:2']) {
    it(`shows SVG as <img> does, under ${style}`, async () => {
      const [ours, native] = await beside(
        style,
        SPRITE,
        `<img src="${SVG}" style="display:block">`,
      );
      expectPixels(ours, native, 8);
    });
  }

  for (const rendering of ['pixelated', 'crisp-edges']) {
    it(`has hard pixels under an inherited image-rendering: ${rendering}`, async () => {
      const { url } = picture(4, 2, (x, y) => [x % 2, y, 0, 1]);
      const attributes = `src="${url}" width="64" style="display:block"`;
      const [ours, native] = await beside(
        `image-rendering:${rendering}`,
        `<fx-sprite ${attributes} effect="opacity(1)"></fx-sprite>`,
        `<img ${attributes}>`,
      );
      expectPixels(ours, native, 1);
    });
  }

  it('is drawn for the product of the transforms that apply to it', async () => {
    const widths = [];
    for (const [style, content] of [
      ['scale:2', `<div style="transform:scale(1.5)">${SPRITE}</div>`],
      ['scale:1 3'],
      ['scale:-2'],
      ['rotate:30deg;transform:rotate(10deg) translate(5px)'],
      ['transform:perspective(100px) translateZ(50px)'],
      ['scale:0.5'],
      ['display:inline;scale:2'],
      [
        '',
        `<svg viewBox="0 0 20 10" width="60"><foreignObject width="20" height="10">${SPRITE}</foreignObject></svg>`,
      ],
    ]) {
      widths.push(widthOf((await stage(style, content)).element));
    }
    expect(widths).to.eql([60, 60, 40, 20, 40, 10, 20, 60]);
  });

  it('in the top layer is not drawn for the transforms around that', async () => {
    const { page, element } = await stage('scale:3', `<div popover>${SPRITE}</div>`);
    page.querySelector('[popover]').showPopover();
    await drawsAt(element, 20);
  });

  for (const tag of ['fx-text', 'fx-group']) {
    it(`is drawn larger if it is an <${tag}>, and saves the same size`, async () => {
      const content = `<${tag} effect="invert" style="display:block;width:20px;height:20px;font:10px/20px serif;text-align:center">a</${tag}>`;
      const [plain, scaled] = [await stage('', content), await stage('scale:4', content)];
      expect(widthOf(scaled.element)).to.be.at.least(80);
      expectPixels(await drawn(scaled.element), await drawn(plain.element), 1);
    });
  }

  it('saves its picture at the size that it has without transforms, and stays sharp', async () => {
    const { element } = await stage('scale:4');
    expect([(await drawn(element)).width, widthOf(element)]).to.eql([20, 80]);
  });
});

describe('a change of scale is heard', () => {
  afterEach(releaseMouse);

  it("from an ancestor's style, class or other attribute, and from the element's own", async () => {
    const { page, parent, element } = await stage();
    mount('<style>.big > div { scale: 3 } [data-zoom] { scale: 1.5 }</style>');
    for (const [change, width] of [
      [() => (parent.style.transform = 'scale(2)'), 40],
      [() => (page.className = 'big'), 120],
      [() => (parent.style.transform = ''), 60],
      [() => (element.dataset.zoom = ''), 90],
      [() => (element.style.scale = '1'), 60],
      [() => (page.style.zoom = '2'), 120],
    ] as const) {
      change();
      await drawsAt(element, width);
    }
    await quiet();
    expect((await count(() => frames(15))).frames).to.equal(0);
  });

  it('from a resize of the window', async () => {
    const frame = mount('<iframe width="200"></iframe>').firstChild as HTMLIFrameElement;
    await frames(2);
    const { parent, element } = await stage();
    frame.contentDocument.head.innerHTML =
      '<style>@media (width > 250px) { div { scale: 2 } }</style>';
    frame.contentDocument.body.append(parent);
    await element.rendered();
    await quiet();
    frame.width = '300';
    await drawsAt(element, 40);
  });

  it('from :hover', async () => {
    mount('<style>.card:hover { scale: 2 }</style>');
    const { parent, element } = await stage();
    parent.className = 'card';
    await quiet();
    await hover(parent);
    await drawsAt(element, 40);
  });

  it('when it was made while the element was hidden or far away', async () => {
    for (const away of ['visibility:hidden', 'display:none', 'margin-top:9000px']) {
      const { page, parent, element } = await stage();
      page.style.cssText = away;
      await quiet();
      parent.style.scale = '2';
      await frames(2);
      page.style.cssText = '';
      await drawsAt(element, 40);
      page.remove();
    }
  });

  it('at the end of a transition, and nothing is drawn until then', async () => {
    const { parent, element } = await stage('scale:1;transition:scale 1000s -500s');
    const moving = await count(async () => {
      parent.style.scale = '3';
      await new Promise((resolve) => setTimeout(resolve, 300));
      await quiet();
    });
    expect([moving.draws, widthOf(element)]).to.eql([0, 20]);
    parent.getAnimations()[0].finish();
    await drawsAt(element, 60);
  });

  it('at the end of an animation that was running when the element came', async () => {
    const parent = mount();
    parent.style.transformOrigin = '0 0';
    const popping = parent.animate({ scale: [0.1, 2] }, { duration: 1e6, fill: 'forwards' });
    parent.innerHTML = SPRITE;
    await drawsAt(parent.firstChild, 20);
    popping.finish();
    await drawsAt(parent.firstChild, 40);
  });

  it('once a script has stopped moving it', async () => {
    const { parent, element } = await stage();
    const moving = await count(async () => {
      for (let step = 1; step <= 25; step++) {
        parent.style.scale = String(1 + step / 25);
        await frames();
      }
    });
    expect(moving.draws).to.equal(0);
    await drawsAt(element, 40);
  });

  it('around an element that pulses for ever, which itself costs nothing', async () => {
    const { parent, element } = await stage();
    element.animate({ scale: [1, 1.5] }, { duration: 700, iterations: Infinity });
    parent.style.scale = '2';
    await drawsAt(element, 40);
    await quiet();
  });
});
