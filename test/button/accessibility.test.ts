import { expect } from 'chai';
import '../../entries/index.js';
import {
  accessibleNodes,
  click,
  itWithDevTools,
  press,
  releaseMouse,
  screenshot,
  withMedia,
} from '../support/browser.js';
import { frames } from '../support/page.js';
import { bytesAt, solid } from '../support/pixels.js';
import { button, face } from './support.js';

afterEach(releaseMouse);

describe('assistive technology', () => {
  for (const [attributes, label, before, expected] of [
    ['', 'Attack', '', { name: 'Attack', focusable: true }],
    ['alt="Sword"', '', '', { name: 'Sword' }],
    ['alt=""', 'Attack', '', { name: 'Attack' }],
    ['aria-label="Close"', '×', '', { name: 'Close' }],
    ['title="Close"', '', '', { name: 'Close' }],
    [
      'aria-labelledby="n" aria-describedby="d"',
      '×',
      '<p id="n">Shut</p><p id="d">For good</p>',
      { name: 'Shut', description: 'For good' },
    ],
    ['id="b"', '', '<label for="b">Fire</label>', { name: 'Fire' }],
    ['disabled', 'Attack', '', { name: 'Attack', disabled: true }],
    ['toggle', 'Mute', '', { pressed: 'false' }],
    ['toggle pressed', 'Mute', '', { pressed: 'true' }],
    ['aria-expanded="true"', 'Menu', '', { expanded: true }],
  ]) {
    itWithDevTools(`meets one button, given ${attributes || 'a label'}`, async () => {
      await button(`src="${face}" ${attributes}`, label, before);
      const buttons = (await accessibleNodes()).filter(({ role }) => role === 'button');
      expect(buttons).to.have.length(1);
      expect(buttons[0]).to.include(expected);
    });
  }
});

describe('the focus ring', () => {
  const marks = async (from: number, to: number) => {
    await frames(2);
    const page = await screenshot();
    return Array.from({ length: to - from }, (_, i) => bytesAt(page, 90, from + i)).some(
      ([red]) => red < 128,
    );
  };
  const place = 'position:fixed;left:50px;top:50px';

  it('shows for the keyboard, and not for the mouse', async () => {
    const element = await button(
      `src="${face}" style="${place}"`,
      'Go',
      '<input style="position:fixed;top:200px">',
    );
    await click(element);
    expect(await marks(42, 50)).to.equal(false);
    element.previousSibling.focus();
    await press('Tab');
    expect(await marks(42, 50)).to.equal(true);
  });

  itWithDevTools('and a border show in forced colours', () =>
    withMedia('forced-colors', 'active', async () => {
      const element = await button(
        `src="${solid([1, 1, 1, 1], 90, 30).url}" style="${place}"`,
        '',
        '<input style="position:fixed;top:200px">',
      );
      expect([await marks(42, 50), await marks(50, 52)]).to.eql([false, true]);
      element.previousSibling.focus();
      await press('Tab');
      expect(await marks(42, 50)).to.equal(true);
    }),
  );
});
