import { expect } from 'chai';
import '../../entries/index.js';
import { settles, shows } from '../support/colors.js';
import { canvasOf, mount, until } from '../support/page.js';
import { count, quiet } from '../support/spy.js';
import { BLUE, level, LIME, red, stage } from './support.js';

describe('the page', () => {
  it('keeps its transition and style, and gets none of our events', async () => {
    const style = 'transition: opacity 1s; color: lime';
    const { top, element } = await stage(
      `effect="level tint(currentcolor, mode: normal)" style="${style}"`,
    );
    const heard = [];
    const hear = (event) => heard.push(`${event.type} ${event.propertyName}`);
    const types = [
      'transitionrun',
      'transitionstart',
      'transitionend',
      'transitioncancel',
      'scroll',
      'scrollend',
    ];
    for (const type of types)
      for (const target of [document, top, element])
        for (const capture of [true, false]) {
          target.addEventListener(type, hear, capture);
        }
    await shows(element, LIME);
    top.style.cssText = '--fx-level-value: 1; --fx-effect: invert';
    await settles(element, [255, 0, 255]);
    top.animate({ '--fx-invert-amount': [0, 0] }, 1e9);
    await settles(element, LIME);
    expect(heard).to.eql([]);
    expect(element.getAttribute('style')).to.equal(style);
    expect(getComputedStyle(element).transitionProperty).to.equal('opacity');
    element.style.cssText = 'transition: opacity 1s; color: blue; opacity: .5';
    await shows(element, BLUE);
    expect(heard).to.include('transitionrun opacity');
    expect(heard.filter((entry) => !entry.endsWith('opacity'))).to.eql([]);
  });

  it('keeps its layout', async () => {
    const line = (markup) => `<div style="overflow: auto">Text ${markup}</div>`;
    const top = mount(
      line(`<img src="${red}" width="40">`) +
        line(`<fx-sprite src="${red}" width="40" effect="tint(currentcolor)"></fx-sprite>`),
    );
    await until(() => canvasOf(top.lastChild.lastChild) && top.firstChild.lastChild.complete);
    await quiet();
    const [plain, ours] = [...top.children].map((row) => [
      row.offsetHeight,
      row.scrollHeight,
      row.lastChild.offsetTop - row.offsetTop,
    ]);
    expect(ours).to.eql(plain);
  });

  it('has no style read while it drives only attributes', async () => {
    const { element } = await stage(
      'effect="tint(currentcolor, amount: 0) level" style="--fx-level-amount: 1"',
    );
    const { styleReads, draws } = await count(async () => {
      for (let step = 1; step <= 10; step++) {
        element.setAttribute('level-value', step / 10);
        await shows(element, level(step / 10));
      }
    });
    expect(draws).to.be.at.least(10);
    expect(styleReads).to.equal(0);
  });
});
