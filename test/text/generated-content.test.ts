// Differs by browser: each animates and computes pseudo-elements in its own way.
import { expect } from 'chai';
import { quiet } from '../support/spy.js';
import '../../entries/index.js';
import { hover, mouseAway } from '../support/browser.js';
import { canvasOf, until } from '../support/page.js';
import { becomesAlike, bothRendered, itMatches, twins } from './twins.js';

const STYLE = `<style>
  .arrow::after, .shy:hover::after { content: ' ➜➜'; color: #c00 }
  .shy::after { position: absolute }
  .badge::before { content: '3'; position: absolute; left: 70px; padding: 4px; background: gold }
</style>`;

const subject = (tag: string, className: string, content: string) =>
  `${STYLE}<${tag} data-subject class="${className}">${content}</${tag}>`;

describe("an element's own generated content is a part of its picture", () => {
  itMatches({
    'after bare text': subject('fx-text', 'arrow', 'Next'),
    'on the line of its elements': subject('fx-group', 'arrow', '<b>Next</b> page'),
    'out of the flow': subject('fx-text', 'badge', 'Quests'),
    'once, in a group': subject(
      'fx-group',
      '',
      '<fx-text class="arrow" effect="invert">Go</fx-text>',
    ),
    'in a list': subject(
      'fx-group',
      '',
      '<li style="margin-left: 20px"><fx-group class="arrow"><b>Go</b></fx-group></li>',
    ),
  });

  for (const content of ['Next', '<b>Next</b>'])
    it(`as it comes and goes beside ${content}, and shows itself without a chain`, async () => {
      const pair = twins(subject('fx-text', '', content));
      await bothRendered(pair);
      for (const className of ['arrow', 'badge', '', 'arrow']) {
        pair.each((element) => (element.className = className));
        await becomesAlike(pair);
      }
      pair.ours.effect = null;
      await until(() => !canvasOf(pair.ours));
      expect(getComputedStyle(pair.ours, '::after').opacity).to.equal('1');
    });

  it('and none of the real content shows through, among blocks too', async () => {
    const pair = twins(subject('fx-group', 'arrow badge', '<div>Next</div><b>page</b>'));
    pair.ours.effect = 'opacity(0)';
    pair.theirs.remove();
    await pair.ours.rendered();
    await becomesAlike(pair, { strays: 0, share: 0 });

    const block = pair.ours.firstChild;
    pair.cells[1].append(block);
    pair.ours.remove();
    await until(() => !block.getAnimations().length);
  });

  it('when only a state brings it', async () => {
    const pair = twins(subject('fx-text', 'shy', 'Next'));
    await bothRendered(pair);
    await quiet();
    await hover(pair.ours);
    pair.theirs.classList.add('arrow');
    await becomesAlike(pair);
    await mouseAway();
    pair.theirs.classList.remove('arrow');
    await becomesAlike(pair);
  });
});
