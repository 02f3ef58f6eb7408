import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../entries/index.js';
import { screenshot } from '../support/browser.js';
import { drawn, mount, until } from '../support/page.js';
import { bytesAt, crop, difference, expectPixels } from '../support/pixels.js';
import { becomesAlike, bothRendered, itMatches, twins } from '../text/twins.js';
import { group } from './content.js';

const FIELD = 'font: 20px Liberation Sans; width: 140px; border: 0; padding: 4px; outline: 0';

async function withField(attributes: string, effect = 'invert') {
  const html = `<fx-group effect="${effect}"><input ${attributes} style="${FIELD}"></fx-group>`;
  const subject = mount(html).firstChild;
  await subject.rendered();
  expect(subject.error).to.equal(null);
  return { subject, field: subject.firstChild };
}

async function onScreen(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return crop(
    await screenshot(),
    Math.round(x),
    Math.round(y),
    Math.floor(width),
    Math.floor(height),
  );
}

describe('a group matches the browser with', () => {
  itMatches({
    fields: group('', '<input value="Hero" size="8"><br><input placeholder="Name" size="8">'),
    'boxes to tick': group(
      '',
      '<label><input type="checkbox" checked> Sound</label> <input type="radio">',
    ),
    'a menu and a button': group(
      '',
      '<select><option>Mage<option selected>Rogue</select> <button>Ok</button>',
    ),
    'a slider with a thumb of its own': group(
      '--thumb: red',
      `<style>.own { appearance: none; width: 120px; height: 6px; background: white }
         .own::-webkit-slider-thumb { appearance: none; width: 20px; height: 20px; border: 0; background: var(--thumb) }
         .own::-moz-range-thumb { width: 20px; height: 20px; border: 0; background: var(--thumb) }
       </style><input type="range" class="own">`,
    ),
  });
});

describe('a form in a group', () => {
  it('dissolves as one piece, even with the focus in a field', async () => {
    const { subject, field } = await withField('value="Hero"', 'dissolve(1)');
    subject.insertAdjacentHTML('beforeend', '<input type="checkbox" checked><button>Ok</button>');
    field.style.caretColor = 'transparent';
    field.focus();
    field.setSelectionRange(1, 1);
    await subject.rendered();
    const dissolved = await onScreen(subject);
    subject.style.visibility = 'hidden';
    expectPixels(dissolved, await onScreen(subject));
  });

  it('follows what is typed, past the end of the field, and what is ticked', async () => {
    const pair = twins(
      group('', `<input style="${FIELD}; caret-color: transparent"><input type="checkbox">`),
    );
    await bothRendered(pair);
    for (const subject of [pair.theirs, pair.ours]) {
      subject.lastChild.click();
      subject.firstChild.focus();
      await sendKeys({ type: 'Warhammer of Mu' });
    }
    // A field scrolls back when it loses the focus.
    pair.theirs.firstChild.scrollLeft = pair.ours.firstChild.scrollLeft;
    await becomesAlike(pair);
  });

  it('shows the caret where the next letter goes, and the selection', async () => {
    const { field } = await withField('value="WWW"');
    const resting = await onScreen(field);
    const context = document.createElement('canvas').getContext('2d');
    context.font = '20px Liberation Sans';
    const afterTwo = 4 + context.measureText('WW').width;

    field.focus();
    field.setSelectionRange(2, 2);
    await until(async () => {
      const { by, x } = difference(await onScreen(field), resting);
      return by > 60 && Math.abs(x - afterTwo) < 2.5;
    });
    field.setSelectionRange(0, 1);
    await until(
      async () => String(bytesAt(await onScreen(field), 13, 6)) !== String(bytesAt(resting, 13, 6)),
    );
    expect(bytesAt(await onScreen(field), 32, 6)).to.eql(bytesAt(resting, 32, 6));
    field.blur();
    await until(async () => difference(await onScreen(field), resting).by < 2);
  });

  it('shows a field itself while its caret cannot be found', async () => {
    const { field } = await withField('type="email"');
    const ground = async () => bytesAt(await onScreen(field), 100, 10)[0];
    expect(await ground()).to.equal(0);
    field.focus();
    await until(async () => (await ground()) === 255);
    field.blur();
    await until(async () => (await ground()) === 0);
  });

  it('paints two passwords of one length alike, and puts neither into an image', async () => {
    const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
    const sources = [];
    const spy = {
      set(url) {
        sources.push(url);
        set.call(this, url);
      },
    };
    Object.defineProperty(HTMLImageElement.prototype, 'src', spy);
    try {
      const { subject, field } = await withField('type="password" value="opensesame"');
      const first = await drawn(subject);
      field.value = 'WWWWWWWWWW';
      expectPixels(await drawn(subject), first);
      field.value = 'W';
      expect(difference(await drawn(subject), first).by).to.be.above(100);
    } finally {
      Object.defineProperty(HTMLImageElement.prototype, 'src', { set });
    }
    expect(sources.join())
      .to.include('password')
      .and.not.to.match(/opensesame|WWW/);
  });
});
