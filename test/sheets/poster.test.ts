import { expect } from 'chai';
import '../../entries/index.js';
import { screenshot } from '../support/browser.js';
import { drawn, mount, until } from '../support/page.js';
import { bytesAt, solid } from '../support/pixels.js';

const [RED, GREEN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];
const urlOf = (color, side) =>
  solid(
    color.map((level) => level / 255),
    side,
    side,
  ).url;
const sheetOf = (image?: string) => ({
  frames: { gem: { frame: { x: 8, y: 8, w: 8, h: 8 } } },
  meta: { image },
});

function spriteWith(child: string, sheet, attributes = '') {
  const { firstChild } = mount(`<fx-sprite ${attributes}><img src="${child}"></fx-sprite>`);
  return Object.assign(firstChild, { sheet });
}

async function expectFrame(element, color) {
  const pixels = await drawn(element);
  expect([pixels.width, bytesAt(pixels, 4, 4), element.error]).to.eql([8, color, null]);
}

describe('with a sheet, a child <img>', () => {
  it('of another picture shows until the sheet has drawn', async () => {
    let answer;
    const { fetch } = window;
    const held = new Promise<Response>((resolve) => (answer = resolve));
    window.fetch = (url, init) => (String(url).endsWith('held.json') ? held : fetch(url, init));
    try {
      const element = spriteWith(urlOf(RED, 8), 'held.json');
      const { x, y } = await until(() => element.offsetWidth).then(() =>
        element.getBoundingClientRect(),
      );
      const shows = (color) =>
        until(
          async () =>
            `${bytesAt(await screenshot(), Math.round(x) + 4, Math.round(y) + 4)}` === `${color}`,
        );
      await shows(RED);
      answer(Response.json(sheetOf(urlOf(BLUE, 16))));
      await shows(BLUE);
      await expectFrame(element, BLUE);
    } finally {
      window.fetch = fetch;
    }
  });

  it('that is broken does no harm', () =>
    expectFrame(spriteWith('data:,', sheetOf(urlOf(BLUE, 16))), BLUE));

  it('gives way to src', () =>
    expectFrame(spriteWith(urlOf(RED, 8), sheetOf(), `src="${urlOf(GREEN, 16)}"`), GREEN));

  it("is the sheet's image where that names it, or names none", async () => {
    const url = urlOf(RED, 16);
    for (const sheet of [sheetOf(url), sheetOf()]) await expectFrame(spriteWith(url, sheet), RED);
  });
});
