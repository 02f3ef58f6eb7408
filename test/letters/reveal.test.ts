import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { itWithDevTools, withMedia } from '../support/browser.js';
import { canvasOf, frames, mount, nextEvent, showing, until } from '../support/page.js';
import { inkOf, listen, pictureOf, showsRealText, text } from './support.js';

const isRevealing = (element: Element) => element.matches(':state(revealing)');
const ended = (element: Element) => nextEvent(element, 'fx-reveal-end');

/** A reveal that has typed `AB`, and waits for an hour before `CD`. */
async function halfway(parent?: HTMLDivElement) {
  const element = text('reveal="500"', 'AB<i data-fx-pause="3600s"></i>CD', '', parent);
  const heard = listen(element);
  await until(() => heard.length === 2);
  return { element, heard };
}

describe('reveal', () => {
  it('fires each letter and then its end, and leaves the DOM whole', async () => {
    const content = 'a <b>👩‍🚀</b>é̃ नमस्ते <img alt="" width="9" height="9"><span hidden="">no</span>';
    const element = text('reveal="500"', content);
    const heard = listen(element);
    await element.updateComplete;
    expect([isRevealing(element), showsRealText(element)]).to.eql([true, false]);
    await ended(element);
    expect(heard).to.eql(['a', '👩‍🚀', 'é̃', 'नमस्ते', '', 'END']);
    expect([isRevealing(element), element.innerHTML]).to.eql([false, content]);
  });

  it('runs no code when it has finished', async () => {
    const element = text('reveal="500" reveal-letters="pop"', 'Hi');
    await ended(element);
    await quiet();
    expect(await count(() => frames(10))).to.include({ calls: 0, frames: 0, styleReads: 0 });
  });

  it('finishes early with only its end, also for a text that was just set', async () => {
    const { element, heard } = await halfway();
    const before = inkOf(await pictureOf(element)).amount;
    element.finishReveal();
    element.finishReveal();
    expect(isRevealing(element)).to.equal(false);
    expect(inkOf(await pictureOf(element)).amount).to.be.above(1.5 * before);
    element.textContent = 'Next';
    element.finishReveal();
    await frames(3);
    expect(heard).to.eql(['A', 'B', 'END', 'END']);
  });

  it('starts again for new text, and goes on with text that is added', async () => {
    const { element, heard } = await halfway();
    element.replaceChildren('ABC', 'DE');
    await ended(element);
    element.append('F');
    await ended(element);
    element.textContent = 'AX';
    await ended(element);
    expect(heard.join('')).to.equal('ABCDEENDFENDAXEND');
  });

  it('keeps its place under a new width, font and parent', async () => {
    const { element, heard } = await halfway();
    const before = inkOf(await pictureOf(element)).amount;
    element.style.width = '200px';
    element.style.fontSize = '48px';
    mount().append(element);
    expect(inkOf(await pictureOf(element)).amount / before).to.be.closeTo(4, 0.6);
    expect([heard, isRevealing(element)]).to.eql([['A', 'B'], true]);
  });

  it('waits until it is in view, and ends out of view', async () => {
    const element = text('reveal="500"', 'A<i data-fx-pause="200ms"></i>B', 'margin-top: 300vh');
    const heard = listen(element);
    await element.rendered();
    await frames(5);
    expect(heard).to.eql([]);
    element.style.marginTop = '0';
    await nextEvent(element, 'fx-letter');
    element.style.marginTop = '300vh';
    await until(() => heard.includes('END'));
  });

  it('is held by --fx-play-state', async () => {
    const parent = mount();
    parent.style.setProperty('--fx-play-state', 'paused');
    const element = text('reveal="500"', 'AB', '', parent);
    const heard = listen(element);
    await element.rendered();
    await quiet();
    expect([heard, inkOf(showing(element)).amount]).to.eql([[], 0]);
    parent.style.removeProperty('--fx-play-state');
    await ended(element);
    expect(heard).to.eql(['A', 'B', 'END']);
  });

  it('types within a group, and again when time is set to 0', async () => {
    const group = mount('<fx-group effect="invert"></fx-group>').firstElementChild;
    const element = text('reveal="100"', 'AB', '', group as HTMLDivElement);
    const heard = listen(element);
    await ended(element);
    element.time = 0;
    await ended(element);
    expect(heard.join('')).to.equal('ABENDABEND');
    await until(() => canvasOf(group) && inkOf(showing(group)).amount > 100);
  });

  itWithDevTools('shows all, still, under reduced motion', () =>
    withMedia('prefers-reduced-motion', 'reduce', async () => {
      const element = text('reveal="0.01" letters="wave"', 'AB');
      const heard = listen(element);
      await ended(element);
      expect([heard, showsRealText(element)]).to.eql([['END'], true]);
    }),
  );

  it('shows all on paper, and goes on afterwards', async () => {
    const { element } = await halfway();
    const before = inkOf(await pictureOf(element)).amount;
    dispatchEvent(new Event('beforeprint'));
    const showsAll = showsRealText(element) || inkOf(showing(element)).amount > 1.5 * before;
    dispatchEvent(new Event('afterprint'));
    expect([showsAll, inkOf(await pictureOf(element)).amount]).to.eql([true, before]);
  });

  it('shows all and ends where the content cannot be drawn', async () => {
    const element = text('reveal="0.01"', 'AB<iframe></iframe>');
    await ended(element);
    expect([!!element.error, showsRealText(element)]).to.eql([true, true]);
  });
});

describe('a bad value is an error, and the text shows:', () => {
  const cases = {
    'reveal="fast"': /"fast" for reveal\. Write a number/,
    'reveal="0"': /"0" for reveal/,
    'reveal="500" reveal-letters="zoom"': /fade or pop or drop or rise/,
    'letters="wav"': /Unknown motion .*Did you mean "wave"/,
    'letters="wave(big)"': /"big" in wave\(\)/,
    'style="--fx-letters: constructor"': /Write wave or shake/,
    'pixel-size="0"': /from 1 to 64/,
  };
  for (const [attributes, message] of Object.entries(cases)) {
    it(attributes, async () => {
      const element = text(attributes, 'AB');
      await element.rendered();
      expect(element.error?.message).to.match(message);
      await until(() => showsRealText(element) || inkOf(showing(element)).amount > 100);
    });
  }

  it('data-fx-pause="soon"', async () => {
    const element = text('reveal="500"', 'A<i data-fx-pause="soon" data-fx-speed="-1">B</i>');
    await ended(element);
    expect(element.error.message).to.match(/data-fx-(pause|speed)/);
    element.firstElementChild.replaceWith('B');
    await until(() => !element.error);
  });
});

describe('a frame of motion', () => {
  it('takes as many draws for many letters as for few, and reads and paints no text', async () => {
    const costOf = async (content: string) => {
      const element = text('letters="wave"', content, 'font-size: 8px; line-height: 8px');
      await element.rendered();
      await frames(5);
      const { fillText } = CanvasRenderingContext2D.prototype;
      let painted = 0;
      CanvasRenderingContext2D.prototype.fillText = () => void painted++;
      const { draws, frames: drawn, styleReads } = await count(() => frames(6));
      CanvasRenderingContext2D.prototype.fillText = fillText;
      element.remove();
      return { draws: draws / drawn, styleReads, painted };
    };
    const expected = { draws: 1, styleReads: 0, painted: 0 };
    expect(await costOf('wave')).to.eql(expected);
    expect(await costOf('wave '.repeat(125))).to.eql(expected);
  });
});
