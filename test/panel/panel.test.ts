import { expect } from 'chai';
import { quiet } from '../support/spy.js';
import '../../entries/index.js';
import { click, hover, press, releaseMouse, screenshot } from '../support/browser.js';
import { colorOf, shows } from '../support/colors.js';
import { serve } from '../support/files.js';
import { canvasOf, drawn, mount, nextEvent, until } from '../support/page.js';
import { bytesAt, picture, solid } from '../support/pixels.js';

const [RED, GREEN, BLUE, CYAN] = ['255,0,0,255', '0,255,0,255', '0,0,255,255', '0,255,255,255'];
/** A red rim of 4 pixels around a green centre. */
const FRAME = picture(12, 12, (x, y) =>
  Math.min(x, y, 11 - x, 11 - y) < 4 ? [1, 0, 0, 1] : [0, 1, 0, 1],
).url;
const BOX = '<div style="width:20px;height:10px;background:blue"></div>';

const panel = (attributes = '', content = BOX) =>
  `<fx-panel src="${FRAME}" slice="4" ${attributes}>${content}</fx-panel>`;

async function shown(markup: string) {
  const page = mount(markup);
  page.style.cssText = 'width:100px;background:white';
  const panels = [...page.querySelectorAll('fx-panel')];
  await Promise.all(panels.map((one) => one.rendered()));
  return panels[0];
}

function rectOf(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height];
}

/** The colours on the screen at points of an element's border box. */
async function colorsAt(element: Element, ...points: number[][]) {
  const screen = await screenshot();
  const [left, top] = rectOf(element).map(Math.round);
  return points.map(([x, y]) => `${bytesAt(screen, left + x, top + y)}`);
}

describe('a panel', () => {
  afterEach(releaseMouse);

  it('is a block, padded by its slice, with the skin behind its content and effects on the skin alone', async () => {
    const element = await shown(panel('effect="invert"'));
    expect(rectOf(element).slice(2)).to.eql([100, 18]);
    expect(await colorsAt(element, [1, 1], [98, 16], [10, 9], [60, 9])).to.eql([
      CYAN,
      CYAN,
      BLUE,
      '255,0,255,255',
    ]);
  });

  it('takes its size from its content and CSS, never from the art, and grows with it', async () => {
    const element = await shown(
      `<fx-panel src="${solid([1, 0, 0, 1], 80, 80).url}" style="width:fit-content;padding:1px">${BOX}</fx-panel>`,
    );
    expect(rectOf(element).slice(2)).to.eql([22, 12]);
    element.insertAdjacentHTML('beforeend', BOX);
    await until(
      () => `${rectOf(canvasOf(element))}` === `${rectOf(element)}` && element.offsetHeight === 22,
    );
  });

  it('fills its border box, and is cut by its corners', async () => {
    const element = await shown(
      panel('style="border:solid transparent;border-width:1px 2px 3px 5px;border-radius:8px"'),
    );
    expect(rectOf(canvasOf(element))).to.eql(rectOf(element));
    const pixels = await drawn(element);
    expect([
      bytesAt(pixels, 0, 0)[3],
      bytesAt(pixels, 1, 1)[3],
      `${bytesAt(pixels, 0, 10)}`,
    ]).to.eql([0, 0, RED]);
  });

  for (const layout of ['flex', 'grid;grid-template-columns:1fr 1fr']) {
    it(`lays its content out as a <div> does, under display: ${layout}`, async () => {
      const style = `display:${layout};gap:7px;padding:4px;justify-content:space-between`;
      const element = await shown(
        `${panel(`style="${style}"`, BOX.repeat(3))}<div style="${style}">${BOX.repeat(3)}</div>`,
      );
      const places = (parent: Element) =>
        [...parent.children].map((child) =>
          rectOf(child).map((length, i) => length - rectOf(parent)[i]),
        );
      expect(places(element)).to.eql(places(element.nextElementSibling));
    });
  }

  it('holds other panels, and keeps its skin while it or a list in it scrolls', async () => {
    const list = `<div style="height:10px;overflow:hidden">${BOX.repeat(9)}</div>`;
    const element = await shown(
      panel('style="height:30px;overflow:hidden"', panel('effect="invert"', list).repeat(5)),
    );
    expect(await colorsAt(element, [1, 1], [5, 5], [10, 10])).to.eql([RED, CYAN, BLUE]);
    element.scrollTop = 18;
    await nextEvent(element, 'scroll');
    expect(rectOf(canvasOf(element))).to.eql(rectOf(element));
  });

  it('is the skin of a dialog, a popover, a link and a native button', async () => {
    for (const [markup, open] of [
      [
        `<dialog style="padding:0;border:0">${panel()}</dialog>`,
        (element) => element.parentNode.showModal(),
      ],
      [panel('popover'), (element) => element.showPopover()],
      [`<a href="#">${panel()}</a>`, () => {}],
      [`<button style="all:unset">${panel()}</button>`, () => {}],
    ] as const) {
      const element = await shown(markup);
      expect(element.checkVisibility()).to.equal(!/dialog|popover/.test(markup));
      open(element);
      await element.rendered();
      expect(await colorsAt(element, [1, 9], [10, 9]), markup.slice(0, 9)).to.eql([RED, BLUE]);
      element.closest('body > div').remove();
    }
  });

  it('keeps pixel art hard at a fractional scale', async () => {
    const element = await shown(panel('pixelated scale="2.5"'));
    const row = await colorsAt(element, ...Array.from({ length: 100 }, (_, x) => [x, 15]));
    expect([...new Set(row)]).to.eql([RED, BLUE, GREEN]);
    expect(getComputedStyle(element).paddingTop).to.equal('10px');
  });

  it('is gray in a disabled control, and hovered as itself outside one', async () => {
    const [red, green] = colorOf(await shown(`<button disabled>${panel()}</button>`), 0, 0);
    expect(red).to.equal(green);
    const element = await shown(panel('hover-effect="invert"'));
    await hover(element);
    await shows(element, [0, 255, 255], 0, 0);
  });

  it('works around a form, and is focused while the focus shows inside it', async () => {
    const form = '<form><input name="hero" value="Ada" size="2"><fx-button>Go</fx-button></form>';
    const element = await shown(
      `${panel('focus-effect="invert" hit-area="shape"', form)}<input size="2">`,
    );
    const sent = [];
    element.addEventListener('submit', (event) => {
      event.preventDefault();
      sent.push(new FormData(event.target as HTMLFormElement).get('hero'));
    });
    await click(element.querySelector('input'));
    await shows(element, [0, 255, 255], 0, 0);
    await press('Tab');
    await press('Enter');
    await quiet();
    expect([sent, `${colorOf(element, 0, 0)}`]).to.eql([['Ada'], CYAN]);
    await press('Tab');
    await shows(element, [255, 0, 0], 0, 0);
  });

  it('takes a child as its skin, and is drawn by a group around it', async () => {
    const skin = `<img slot="skin" src="${FRAME}">`;
    const element = await shown(
      `<fx-group effect="invert" style="display:block"><fx-panel slice="4">${skin}${BOX}</fx-panel></fx-group>`,
    );
    await element.parentElement.rendered();
    expect([element.error, element.parentElement.error]).to.eql([null, null]);
    expect(await colorsAt(element, [1, 1], [10, 9])).to.eql([CYAN, '255,255,0,255']);
  });

  it('does not shift when its script comes, where CSS gives its padding', async () => {
    const styles = await (await fetch('/entries/fx-elements.css')).text();
    const page = `<!doctype html><style>${styles} fx-panel { padding: 6px }</style>${panel('', '<p>Hello</p>')}<p>After</p>`;
    const frame = Object.assign(document.createElement('iframe'), {
      src: await serve('page.html', page, { type: 'text/html' }),
    });
    await nextEvent(mount().appendChild(frame), 'load');
    const { contentDocument, contentWindow } = frame;
    const rects = () => [...contentDocument.querySelectorAll('fx-panel, p')].map(rectOf);
    const before = rects();
    contentDocument.head.append(
      Object.assign(document.createElement('script'), { type: 'module', src: '/entries/panel.ts' }),
    );
    await contentWindow.customElements.whenDefined('fx-panel');
    await contentDocument.querySelector('fx-panel').rendered();
    expect(rects()).to.eql(before);
  });
});
