// Differs by browser: each has its own rules for the focus in what is inert or hidden.
import { expect } from 'chai';
import { quiet } from '../support/spy.js';
import '../../entries/index.js';
import { holdPlays } from '../interaction/support.js';
import { itWithDevTools, withMedia } from '../support/browser.js';
import { shows } from '../support/colors.js';
import { canvasOf, frames, mount, nextEvent, until } from '../support/page.js';
import { solid } from '../support/pixels.js';

const src = solid([1, 0, 0, 1], 20, 20).url;
const EXIT = 'exit-effect="opacity(0)"';
const BOX = '<div style="width:20px;height:20px;background:red"></div>';

function mounted(markup: string) {
  const element = mount(`${markup}<p>After</p>`).querySelector(
    '[exit-effect]',
  ) as HTMLElementTagNameMap['fx-sprite'];
  const exits: Event[] = [];
  element.addEventListener('fx-exit', (event) => exits.push(event));
  return { element, exits };
}

async function shown(markup: string) {
  const { element, exits } = mounted(markup);
  await element.rendered();
  await quiet();
  return { element, exits };
}

const placeOf = (element: Element) => JSON.stringify(element.getBoundingClientRect());

describe('exit-effect', () => {
  const { plays, seek } = holdPlays();

  for (const markup of [
    `<fx-sprite src="${src}" ${EXIT}></fx-sprite>`,
    `<fx-button src="${src}" disabled disabled-effect="none" ${EXIT}></fx-button>`,
    `<fx-panel src="${src}" style="display:flex;height:20px" ${EXIT}></fx-panel>`,
    `<fx-group ${EXIT}>${BOX}</fx-group>`,
    `<fx-text ${EXIT} style="font:40px/1 'DejaVu Sans';color:red">█</fx-text>`,
  ]) {
    it(`keeps the place of ${markup.split(' ')[0]}> while it leaves, even under [hidden] { display: none !important }`, async () => {
      const { element, exits } = await shown(
        `<style>[hidden] { display: none !important }</style>${markup}`,
      );
      const before = placeOf(element);
      element.hidden = true;
      expect(placeOf(element)).to.equal(before);
      await seek(0, 0.6);
      await shows(element, [102, 0, 0, 102]);
      expect([placeOf(element), exits.length]).to.eql([before, 0]);

      await seek(0, 1);
      await until(() => exits.length);
      await quiet();
      expect([element.checkVisibility(), exits.length, element.error]).to.eql([false, 1, null]);
    });
  }

  it('takes no input meanwhile, and gives up the focus', async () => {
    const { element } = await shown(`<fx-panel src="${src}" ${EXIT}><input></fx-panel>`);
    const input = element.querySelector('input');
    const { x, y } = input.getBoundingClientRect();
    const takesInput = () => {
      input.focus();
      return [
        document.activeElement === input,
        element.contains(document.elementFromPoint(x + 4, y + 4)),
      ];
    };
    expect(takesInput()).to.eql([true, true]);
    element.hidden = true;
    expect(takesInput()).to.eql([false, false]);
    element.hidden = false;
    expect(takesInput()).to.eql([true, true]);
  });

  it('turns back from where it is, with no event', async () => {
    const { element, exits } = await shown(`<fx-sprite src="${src}" ${EXIT}></fx-sprite>`);
    element.hidden = true;
    await seek(0, 0.6);
    element.hidden = false;
    await shows(element, [102, 0, 0, 102]);
    await seek(0, 1);
    await shows(element, [255, 0, 0, 255]);
    expect([element.checkVisibility(), plays.length, exits]).to.eql([true, 1, []]);
  });

  it('is followed by the entrance when the element comes back', async () => {
    const { element, exits } = mounted(
      `<fx-sprite src="${src}" enter-effect="invert" ${EXIT}></fx-sprite>`,
    );
    await seek(0, 1);
    await quiet();
    element.hidden = true;
    await seek(1, 1);
    await until(() => exits.length);
    await frames(3);
    element.hidden = false;
    await shows(element, [0, 255, 255, 255]);
    await seek(2, 1);
    await shows(element, [255, 0, 0, 255]);
  });

  it('ends for an element that is removed while it leaves', async () => {
    const { element, exits } = await shown(`<fx-sprite src="${src}" ${EXIT}></fx-sprite>`);
    element.hidden = true;
    element.remove();
    await seek(0, 1);
    await until(() => exits.length && !canvasOf(element));
    expect(mount().appendChild(element).checkVisibility()).to.equal(false);
  });

  it('is over at once where it cannot be seen', async () => {
    for (const style of ['position:absolute;top:9000px', 'visibility:hidden', 'display:none']) {
      const { element } = await shown(
        `<fx-sprite src="${src}" ${EXIT} style="${style}"></fx-sprite>`,
      );
      element.hidden = true;
      expect(element.checkVisibility()).to.equal(false);
      await nextEvent(element, 'fx-exit');
    }
    expect(plays).to.eql([]);
  });

  itWithDevTools('is over at once under reduced motion', () =>
    withMedia('prefers-reduced-motion', 'reduce', async () => {
      const { element } = await shown(`<fx-sprite src="${src}" ${EXIT}></fx-sprite>`);
      element.hidden = true;
      expect(element.checkVisibility()).to.equal(false);
      await nextEvent(element, 'fx-exit');
    }),
  );

  it('does nothing for an element that starts hidden', async () => {
    const { element, exits } = await shown(`<fx-sprite src="${src}" ${EXIT} hidden></fx-sprite>`);
    expect([element.checkVisibility(), exits]).to.eql([false, []]);
  });
});
