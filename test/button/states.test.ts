import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import { defineEffect } from '../../entries/index.js';
import {
  click,
  hover,
  mouseAway,
  mouseDown,
  mouseUp,
  press,
  releaseMouse,
} from '../support/browser.js';
import { colorOf, settles, shows } from '../support/colors.js';
import { frames, mount } from '../support/page.js';
import { solid } from '../support/pixels.js';

// Each state doubles red and adds its own number, so that a pixel tells which states apply, and in what order.
defineEffect('mark', {
  glsl: 'uniform float n;\nvec4 fxColor(vec4 c, vec2 uv) { return vec4(c.r * 2. + n / 255., 0, 1, 1); }',
});
const MARKS = { hover: 3, focus: 7, active: 13, checked: 19, disabled: 29 };
const marked = (...states: string[]) => [
  states.reduce((red, state) => red * 2 + MARKS[state], 0),
  0,
  255,
];
const blue = solid([0, 0, 1, 1], 60, 30).url;
const attributes = `src="${blue}" ${Object.entries(MARKS)
  .map(([state, n]) => `${state}-effect="mark(${n})"`)
  .join(' ')}`;
const SPRITE = `<fx-sprite ${attributes}></fx-sprite>`;

customElements.define(
  'their-button',
  class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).innerHTML = '<button><slot></slot></button>';
    }
  },
);
customElements.define(
  'their-icon',
  class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).innerHTML = SPRITE;
    }
  },
);

async function stage(html: string) {
  const page = mount(`<input id="before">${html}`);
  const element =
    page.querySelector('fx-sprite,fx-button') ??
    page.querySelector('their-icon').shadowRoot.firstChild;
  await element.rendered();
  await quiet();
  const tab = async () => {
    page.firstChild.focus();
    await press('Tab');
  };
  return { page, element, tab, control: page.children[1] };
}

beforeEach(releaseMouse);
after(releaseMouse);

describe('state effects', () => {
  for (const [title, html, controlOf = (control) => control] of [
    ['<fx-button>', `<fx-button ${attributes}></fx-button>`],
    ['a sprite in a <button>', `<button style="padding:20px">${SPRITE}</button>`],
    ['a sprite in a link', `<a href="#" onclick="return false" draggable="false">${SPRITE}</a>`],
    ['a sprite under a role', `<div role="tab" tabindex="0">${SPRITE}</div>`],
    [
      'a sprite that is slotted into a button',
      `<their-button>${SPRITE}</their-button>`,
      (control) => control.shadowRoot.firstChild,
    ],
    ['a sprite in a shadow root in a button', '<button><their-icon></their-icon></button>'],
    ['a sprite by itself', `<fx-sprite tabindex="0" ${attributes}></fx-sprite>`],
  ]) {
    it(`follow ${title}, alone and together`, async () => {
      const { element, tab, control } = await stage(html);
      await hover(controlOf(control));
      await settles(element, marked('hover'));
      await mouseDown();
      await settles(element, marked('hover', 'active'));
      await mouseUp();
      await settles(element, marked('hover'));
      await mouseAway();
      await settles(element, marked());

      await tab();
      await settles(element, marked('focus'));
      controlOf(control).ariaPressed = 'true';
      await settles(element, marked('focus', 'checked'));
      await hover(element);
      await settles(element, marked('hover', 'focus', 'checked'));
      controlOf(control).ariaDisabled = 'true';
      await settles(element, marked('focus', 'checked', 'disabled'));
    });
  }

  it('end a press that is let go elsewhere', async () => {
    const { element } = await stage(`<button>${SPRITE}</button>`);
    await hover(element);
    await mouseDown();
    await shows(element, marked('hover', 'active'));
    await mouseAway();
    await mouseUp();
    await shows(element, marked());
  });

  it('follow the input of a label, also when its group or a script changes it', async () => {
    const { page, element, tab } = await stage(
      `<label><input type="radio" name="r">${SPRITE}</label><input type="radio" name="r">`,
    );
    const [own, other] = page.querySelectorAll('[name=r]');
    await tab();
    await settles(element, marked('focus'));
    own.blur();
    own.checked = true;
    await settles(element, marked('checked'));
    await click(other);
    await settles(element, marked());
    own.checked = true;
    await settles(element, marked('checked'));
    other.checked = true;
    await settles(element, marked());
    own.disabled = true;
    await settles(element, marked('disabled'));
  });

  it('show a toggle as checked', async () => {
    const { element } = await stage(`<fx-button toggle ${attributes}></fx-button>`);
    await click(element);
    await mouseAway();
    await settles(element, marked('checked'));
    element.pressed = false;
    await settles(element, marked());
  });

  it('follow a sprite into another control', async () => {
    const { page, element } = await stage(`<button>${SPRITE}</button><button disabled></button>`);
    page.lastChild.append(element);
    await settles(element, marked('disabled'));
  });

  for (const html of [`<fx-button ${attributes}></fx-button>`, `<button>${SPRITE}</button>`]) {
    it(`show a press on ${html.slice(0, 10)} in the next frame, with no compile`, async () => {
      const { element, control } = await stage(html);
      const { compiles } = await count(async () => {
        await hover(element);
        await settles(element, marked('hover'));
        const seen = new Promise((resolve) =>
          control.addEventListener('mousedown', () =>
            frames().then(() => resolve(colorOf(element))),
          ),
        );
        await mouseDown();
        expect(await seen).to.eql([...marked('hover', 'active'), 255]);
      });
      await mouseUp();
      expect(compiles).to.equal(0);
    });
  }
});

describe('with nothing set', () => {
  const src = solid([0.8, 0.4, 0.2, 1], 60, 30).url;
  const plain = [204, 102, 51];
  const gray = Array(3).fill(0.3 * (204 + 102 + 51));

  for (const html of [
    `<fx-button src="${src}"></fx-button>`,
    `<button><fx-sprite src="${src}"></fx-sprite></button>`,
  ]) {
    it(`${html.slice(0, 10)} turns gray in a disabled fieldset, and back`, async () => {
      const { element, control } = await stage(`<fieldset>${html}</fieldset>`);
      control.disabled = true;
      await hover(element);
      await settles(element, gray);
      await mouseAway();
      control.disabled = false;
      await settles(element, plain);
    });
  }

  it('a button brightens under the pointer, and darkens when pressed', async () => {
    const { element } = await stage(`<fx-button src="${src}"></fx-button>`);
    await hover(element);
    await shows(
      element,
      plain.map((byte) => byte * 1.15),
    );
    await mouseDown();
    await shows(
      element,
      plain.map((byte) => byte * 1.15 * 0.72),
    );
    await mouseUp();
  });

  it('disabled-effect="none" keeps the colours', async () => {
    const { element } = await stage(`<fx-sprite src="${src}" disabled></fx-sprite>`);
    await shows(element, gray);
    element.disabledEffect = 'none';
    await shows(element, plain);
  });
});
