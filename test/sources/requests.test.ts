// Differs by browser: each has its own cache of images.
import { expect } from 'chai';
import '../../entries/index.js';
import { screenshot } from '../support/browser.js';
import { colorOf, shows } from '../support/colors.js';
import { folder, otherOrigin, requestCount, requestLog, serve } from '../support/files.js';
import { frames, mount, pixelSizeOf, sprite } from '../support/page.js';
import { bytesAt, opaque, solid, toBlob } from '../support/pixels.js';

const [RED, CYAN, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 255, 255],
  [0, 0, 255, 255],
];
const CORS = { 'Access-Control-Allow-Origin': origin, 'Access-Control-Allow-Credentials': 'true' };
const png = (color: number[], size = 8) =>
  toBlob(
    solid(
      color.map((byte) => byte / 255),
      size,
      size,
    ),
  );

/** A red picture for the first request, and a blue one for any later. */
async function changing(name: string, options = {}, laterSize = 8) {
  const later = new URL(await serve('later.png', await png(BLUE, laterSize))).pathname;
  return serve(name, await png(RED), { later, ...options });
}

async function shown(markup: string) {
  const element = mount(markup).firstElementChild;
  await element.rendered();
  return element;
}

/** What the requests for a file have said of the page. */
const referrersOf = async (url: string) => (await requestLog(url)).map(({ referer }) => referer);

describe('the server sees what it sees of an <img>', () => {
  for (const policy of [
    '',
    'no-referrer',
    'origin',
    ' Unsafe-URL ',
    'no-referrer-when-downgrade',
  ]) {
    it(`under referrerpolicy="${policy}"`, async () => {
      const urls = [];
      for (const tag of ['img', 'fx-sprite']) {
        const url = await serve('a.png', await png(RED), { headers: CORS });
        const written = tag === 'img' ? policy.trim() : policy;
        const { firstChild } = mount(
          `<${tag} referrerpolicy="${written}" src="${otherOrigin(url)}"></${tag}>`,
        );
        await (firstChild.rendered?.() ?? firstChild.decode());
        urls.push(url);
      }
      expect(await referrersOf(urls[1])).to.eql(await referrersOf(urls[0]));
    });
  }

  it('of a file without an extension that may not be stored: one request', async () => {
    const src = await changing('captcha');
    expect(colorOf(await shown(`<fx-sprite src="${src}" effect="invert">`))).to.eql(CYAN);
    expect(await requestCount(src)).to.equal(1);
  });

  it('and that is still known for SVG or for pixels', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><path d="M0 0h2.25v4H0z"/></svg>';
    const vector = await serve('icon', svg, { type: 'image/svg+xml' });
    const element = await shown(`<fx-sprite src="${vector}" width="64">`);
    expect([35.5, 36.5].map((x) => Math.round(colorOf(element, x / 64)[3] / 5))).to.eql([51, 0]);

    const raster = await serve('art', await toBlob(opaque(8, 8)));
    const art = await shown(`<fx-sprite src="${raster}" width="64" pixelated>`);
    expect([pixelSizeOf(art).width, await requestCount(vector), await requestCount(raster)]).to.eql(
      [8, 1, 1],
    );
  });

  it('of two spellings of a URL: one request', async () => {
    const src = await serve('a.png', await png(RED));
    await Promise.all([src, new URL(src).pathname].map((url) => sprite({ src: url }).rendered()));
    expect(await requestCount(src)).to.equal(1);
  });

  it('of crossorigin="anonymous" without CORS headers: no request with cookies', async () => {
    const src = await serve('a.png', await png(RED));
    const element = await shown(`<fx-sprite crossorigin src="${otherOrigin(src)}">`);
    expect(element.error.message).to.contain('Access-Control-Allow-Origin');
    expect((await requestLog(src)).filter((headers) => !headers.origin)).to.eql([]);
  });
});

it("referrerpolicy governs a sheet, its page, a parameter's image and a failure's check", async () => {
  const place = folder();
  const frames = { a: { frame: { x: 0, y: 0, w: 8, h: 8 } } };
  const urls = [
    await serve(`${place}sheet.json`, JSON.stringify({ frames, meta: { image: 'page.png' } })),
    await serve(`${place}page.png`, await png(RED)),
    await serve(`${place}mask.png`, await png(RED)),
    await serve(`${place}gone.png`, '', { status: 404 }),
  ];
  const effect = `mask(url(${urls[2]})) mask(url(${urls[3]}))`;
  await sprite({ referrerpolicy: 'no-referrer', sheet: urls[0], effect }).rendered();
  for (const url of urls) expect([...new Set(await referrersOf(url))], url).to.eql([undefined]);
});

describe('a child <img>', () => {
  const withChild = (attributes: string) =>
    shown(`<fx-sprite effect="invert"><img ${attributes}></fx-sprite>`);

  it('is not requested again, so its own picture shows', async () => {
    for (const attributes of [
      (url) => `src="${url}"`,
      (url) => `srcset="${url} 2x"`,
      (url) => `crossorigin src="${otherOrigin(url)}"`,
      (url) => `crossorigin="use-credentials" src="${otherOrigin(url)}"`,
    ]) {
      const url = await changing('avatar', { headers: CORS });
      expect(colorOf(await withChild(attributes(url))), attributes('')).to.eql(CYAN);
      expect(await requestCount(url)).to.equal(1);
    }
  });

  it('from another origin is asked for with CORS, under its own referrer policy', async () => {
    const url = await serve('a.png', await png(RED), { headers: CORS });
    const element = await withChild(`referrerpolicy="no-referrer" src="${otherOrigin(url)}"`);
    expect([colorOf(element), ...new Set(await referrersOf(url))]).to.eql([CYAN, undefined]);
  });

  it('keeps its own picture where that second answer is another one', async () => {
    const url = await changing('avatar.png', { headers: CORS }, 12);
    const element = await withChild(`src="${otherOrigin(url)}"`);
    // Chromium 156 asks only once, since the first answer has allowed CORS.
    const expected = (await requestCount(url)) > 1 ? RED : CYAN;
    const screen = await screenshot();
    const { x, y, width } = element.getBoundingClientRect();
    expect([width, bytesAt(screen, x + 4, y + 4)]).to.eql([8, expected]);
  });

  it('that has failed is an error, whatever a second request would bring', async () => {
    const later = new URL(await serve('later.png', await png(BLUE))).pathname;
    const element = await withChild(`src="${await serve('a.png', 'broken', { later })}"`);
    expect([!!element.error, element.matches(':state(ready)')]).to.eql([true, false]);
  });

  it('causes no request when it is restyled, inside the sprite or after it has left', async () => {
    const element = await withChild(`src="${solid([1, 0, 0, 1]).url}"`);
    const image = element.firstChild;
    const [src, ownSrc] = await Promise.all(
      [1, 2].map(() => serve('gone.png', '', { status: 404 })),
    );
    const restyle = async (url: string) => {
      await element.rendered();
      const before = await requestCount(url);
      for (const width of [10, 11]) {
        image.style.width = `${width}px`;
        await element.rendered();
      }
      expect(await requestCount(url)).to.equal(before);
    };
    image.src = ownSrc;
    await restyle(ownSrc);
    element.after(image);
    element.src = src;
    await restyle(src);
  });
});

it('a relative src is resolved when it is set, as on <img>', async () => {
  const [first, second] = [folder(), folder()];
  await serve(`${first}a.png`, await png(RED));
  await serve(`${second}a.png`, await png(BLUE));
  const { href } = location;
  try {
    history.replaceState(null, '', first);
    const element = sprite({ src: 'a.png' });
    await shows(element, RED);
    history.replaceState(null, '', second);
    element.frame = 0;
    await element.rendered();
    await frames(2);
    expect(colorOf(element)).to.eql(RED);
    element.src = 'a.png';
    await shows(element, BLUE);
  } finally {
    history.replaceState(null, '', href);
  }
});
