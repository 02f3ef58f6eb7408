import { expect } from 'chai';
import '../../entries/index.js';
import { click, press, releaseMouse, screenshot } from '../support/browser.js';
import { canvasOf, pixelSizeOf, drawn, mount, until } from '../support/page.js';
import { bytesAt, expectPixels, opaque, solid } from '../support/pixels.js';
import { button, face } from './support.js';

const sizeOf = (element) => [element.offsetWidth, element.offsetHeight];

afterEach(releaseMouse);

describe('a toggle', () => {
  it('switches on each click, tells of it, and submits nothing', async () => {
    const form = mount(`<form><fx-button src="${face}" toggle>Mute</fx-button></form>`).firstChild;
    const element = form.firstChild;
    const heard = [];
    for (const type of ['change', 'submit']) {
      form.addEventListener(type, (event) => {
        event.preventDefault();
        heard.push(`${type} ${element.pressed}`);
      });
    }
    await element.rendered();
    await click(element);
    element.focus();
    await press('Space');
    element.pressed = true;
    expect(heard).to.eql(['change true', 'change false']);
  });

  it('stays as it is when the click is cancelled', async () => {
    const element = await button('toggle onclick="return false"');
    await click(element);
    expect(element.pressed).to.equal(false);
  });
});

describe('a button', () => {
  it('has the size of its face, or the one that is set', async () => {
    expect(sizeOf(await button(`src="${face}"`))).to.eql([90, 30]);
    expect(sizeOf(await button(`src="${face}" width="180"`))).to.eql([180, 60]);
  });

  it('grows with its label when it is sliced', async () => {
    const element = await button(`src="${face}" slice="8"`);
    expect(element.offsetWidth).to.equal(90);
    element.textContent = 'A label that is much longer than the face';
    const text = new Range();
    text.selectNodeContents(element);
    expect(element.offsetWidth)
      .to.be.above(text.getBoundingClientRect().width + 16)
      .and.above(200);
    await until(() => Math.abs(pixelSizeOf(element).width - element.offsetWidth) <= 1);
  });

  it('takes a child as its face only by its slot', async () => {
    const art = opaque();
    const element = await button(
      '',
      `<img src="${face}" alt=""><img slot="face" src="${art.url}" alt="">`,
    );
    await element.lastChild.decode();
    expectPixels(await drawn(element), art);
    expect(element.firstChild.assignedSlot.parentNode.getAttribute('part')).to.equal('label');
  });

  it('is usable without a picture, and when its picture fails', async () => {
    for (const attributes of ['', 'src="/served/missing.png"']) {
      const element = await button(attributes);
      let clicks = 0;
      element.onclick = () => clicks++;
      await click(element);
      expect(clicks).to.equal(1);
      expect(element.offsetHeight).to.be.above(20);
    }
  });

  it('keeps its label clear of effects', async () => {
    const element = await button(
      `src="${face}" effect="invert" style="position:fixed;top:0;left:0"`,
      '<i style="display:block;width:20px;height:20px;background:red"></i>',
    );
    const page = await screenshot();
    expect([bytesAt(page, 45, 15), bytesAt(page, 10, 15)]).to.eql([
      [255, 0, 0, 255],
      [255, 153, 51, 255],
    ]);
    expect(element.error).to.equal(null);
  });
});

it('the label is in the middle of a face whose height comes from its ratio', async () => {
  const { url } = solid([1, 0, 0, 1], 31, 100);
  const button = mount(`<fx-button src="${url}" width="62"><b>Go</b></fx-button>`).firstChild;
  await button.rendered();
  const middle = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return (top + bottom) / 2;
  };
  expect(button.offsetHeight).to.equal(200);
  expect(middle(button.firstChild)).to.be.closeTo(middle(button), 1);
  expect(canvasOf(button).offsetHeight).to.equal(200);
});
