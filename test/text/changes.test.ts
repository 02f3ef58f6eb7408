// Differs by browser: each tells of fonts, inherited styles and selections in its own way.
import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { screenshot } from '../support/browser.js';
import { canvasOf, frames, mount, showing, until } from '../support/page.js';
import { bytesAt, difference } from '../support/pixels.js';
import { becomesAlike, bothRendered, RESAMPLED_EDGES, twins } from './twins.js';

async function text(content: string, style = '') {
  const pair = twins(`<fx-text data-subject style="${style}">${content}</fx-text>`);
  await bothRendered(pair);
  await quiet();
  return pair;
}

describe('<fx-text> redraws for', () => {
  it('new text, a new child, and no text', async () => {
    const pair = await text('Ready', 'font-size: 24px');
    pair.each((subject) => (subject.firstChild.data = 'Steady now'));
    await becomesAlike(pair);
    pair.each((subject) => subject.insertAdjacentHTML('beforeend', '<b>!!</b>'));
    await becomesAlike(pair);
    pair.each((subject) => (subject.textContent = ''));
    await until(() => !canvasOf(pair.ours));
  });

  it('a style that it inherits, however that was set', async () => {
    const pair = await text('Inherited', 'width: 150px; font-size: 24px');
    const sheet = new CSSStyleSheet();
    document.adoptedStyleSheets = [sheet];
    try {
      for (const rule of ['color: #ff0', 'font-style: italic', 'text-shadow: 4px 4px red']) {
        sheet.insertRule(`div { ${rule} !important }`);
        await becomesAlike(pair);
      }
    } finally {
      document.adoptedStyleSheets = [];
    }
  });

  it('a new zoom around it', async () => {
    const { ours } = await text('Near', 'width: 60px');
    const { height } = showing(ours);
    ours.parentElement.style.zoom = 2;
    await ours.rendered();
    expect(showing(ours).height).to.be.closeTo(2 * height, 4);
  });

  it('a new width', async () => {
    const pair = await text('one two three four five six');
    pair.each((subject) => (subject.style.width = '80px'));
    await becomesAlike(pair);
  });

  it('a web font that arrives late, though its box stays the same', async () => {
    const pair = await text(
      'illicit',
      "width: 170px; height: 40px; font: 24px/30px Late, 'Liberation Sans'",
    );
    const before = showing(pair.ours);
    const face = await new FontFace('Late', 'local("DejaVu Sans Mono")').load();
    document.fonts.add(face);
    try {
      await until(() => difference(showing(pair.ours), before).by > 100);
      await becomesAlike(pair);
    } finally {
      document.fonts.delete(face);
    }
  });

  it('a counter, in the frame in which it changes', async () => {
    const { ours } = await text('0');
    const inked = () =>
      showing(ours).data.reduce((sum, value, i) => sum + (i % 4 === 3 ? value : 0));
    const one = inked();
    for (let digits = 2; digits < 6; digits++) {
      ours.textContent = '0'.repeat(digits);
      // A change between frames is drawn before the next one is painted.
      await frames();
      await new Promise((resolve) => setTimeout(resolve));
      expect(inked()).to.be.closeTo(one * digits, one * 0.45);
    }
  });

  it('nothing else: a still text does no work', async () => {
    await text('Still <b>life</b>');
    const { calls, frames: asked, styleReads } = await count(() => frames(5));
    expect([calls, asked, styleReads]).to.eql([0, 0, 0]);
  });
});

describe('<fx-text>', () => {
  it('is measured rightly while it is scaled to nothing', async () => {
    const pair = twins('<fx-text data-subject style="font-size: 30px; scale: 0">Pop 12</fx-text>');
    await bothRendered(pair);
    pair.each((subject) => (subject.style.scale = '1'));
    await becomesAlike(pair, RESAMPLED_EDGES);
  });

  for (const [kind, content] of [
    ['bare text', 'i    i'],
    ['text with elements', 'i<b>    </b>i'],
  ]) {
    it(`keeps the selection of ${kind} visible`, async () => {
      const { ours } = await text(content, 'white-space: pre; font-size: 30px');
      const { x, y, width, height } = ours.getBoundingClientRect();
      const between = async () =>
        String(bytesAt(await screenshot(), Math.round(x + width / 2), Math.round(y + height / 2)));
      const ground = await between();
      getSelection().selectAllChildren(ours);
      await until(async () => (await between()) !== ground);
      expect(String(getSelection())).to.equal('i    i');
      getSelection().removeAllRanges();
      await until(async () => (await between()) === ground);
    });
  }

  it('lets a link in it take the pointer', async () => {
    const { ours } = await text('Go <a href="#home">home</a>');
    const { x, y } = ours.querySelector('a').getBoundingClientRect();
    expect(document.elementFromPoint(x + 5, y + 5).localName).to.equal('a');
  });

  it('shows the real text while no effect does, and can still be saved', async () => {
    const element = mount('<fx-text effect="invert" invert-amount="0">Real</fx-text>').firstChild;
    await element.rendered();
    expect(canvasOf(element)).to.equal(null);
    expect((await element.toBlob()).type).to.equal('image/png');
    await until(() => !canvasOf(element));

    const animation = element.playEffect('invert', 1e6);
    await until(() => canvasOf(element));
    animation.cancel();
    await until(() => !canvasOf(element));
    expect(element.matches(':state(fallback)')).to.equal(false);
  });

  it('glides into an effect from an empty chain', async () => {
    const html =
      '<fx-text effect-duration="100ms" style="color: #000; font-size: 30px">█</fx-text>';
    const element = mount(html).firstChild;
    await element.rendered();
    await quiet();
    element.effect = 'invert';
    const isWhite = ({ data }) => data.some((red, i) => i % 4 === 0 && red > 0.99);
    await until(() => canvasOf(element) && isWhite(showing(element)));
  });

  it('refuses more than 20,000 characters, and shows them', async () => {
    const element = mount(`<fx-text effect="invert">${'word '.repeat(4001)}</fx-text>`).firstChild;
    await element.rendered();
    expect(element.error.message).to.match(/<fx-text>.*20,000 characters/);
    expect([element.matches(':state(fallback)'), canvasOf(element)]).to.eql([true, null]);
    element.textContent = 'word';
    await until(() => canvasOf(element) && !element.error && !element.matches(':state(fallback)'));
  });
});

it('bare text in a button keeps its box when a picture comes and goes beside it', async () => {
  const button = mount('<button><fx-text>Attack</fx-text></button>').firstChild;
  const label = button.firstChild;
  const width = label.offsetWidth;
  for (const effect of ['invert', '', 'outline(2)']) {
    label.effect = effect;
    await label.rendered();
    expect([label.offsetWidth, !!canvasOf(label)], effect).to.eql([width, !!effect]);
  }
});
