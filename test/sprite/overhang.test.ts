import { expect } from 'chai';
import '../../entries/index.js';
import { screenshot } from '../support/browser.js';
import { canvasOf, drawn, mount, showing, sprite } from '../support/page.js';
import { bytesAt, expectPixels, opaque, solid } from '../support/pixels.js';

const art = opaque(80, 40);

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
