import { expect } from 'chai';
import '../../entries/index.js';
import { shows } from '../support/colors.js';
import { folder, serve } from '../support/files.js';
import { sprite } from '../support/page.js';
import { solid, toBlob } from '../support/pixels.js';

const red = solid([1, 0, 0, 1], 60, 40);

/** The test runner lets the browser cache every answer, a 404 too. */
async function publish(path, body) {
  await fetch(await serve(path, body), { cache: 'reload' });
}

describe('a URL that failed and is set again', () => {
  it('loads as `src`', async () => {
    const src = `${folder()}late.png`;
    const element = sprite({ src });
    await element.rendered();
    expect(element.error.message).to.match(/did not load/);
    await publish(src, await toBlob(red));
    element.src = src;
    await shows(element, [255, 0, 0, 255]);
    expect(element.error).to.equal(null);
  });

  it('loads as `sheet`', async () => {
    const sheet = `${folder()}late.json`;
    const element = sprite({ sheet, src: red.url });
    await element.rendered();
    expect(element.error.message).to.match(/did not load/);
    await publish(sheet, JSON.stringify({ frames: { a: { frame: { x: 0, y: 0, w: 9, h: 9 } } } }));
    element.sheet = sheet;
    await element.rendered();
    expect([element.error, element.offsetWidth]).to.eql([null, 9]);
  });
});

for (const slice of ['50', '']) {
  it(`the error of slice="${slice}" goes with the picture`, async () => {
    const element = sprite({ src: red.url, slice });
    await element.rendered();
    expect(element.error.message).to.match(/insets/);
    element.src = null;
    await element.rendered();
    expect(element.error).to.equal(null);
  });
}
