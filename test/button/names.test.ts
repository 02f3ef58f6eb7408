import { expect } from 'chai';
import '../../entries/index.js';
import { picker } from '../sprite/twins.js';
import { accessibleNodes, itWithDevTools } from '../support/browser.js';
import { frames, mount } from '../support/page.js';
import { face } from './support.js';

const ROLES = ['button', 'switch', 'tab', 'menuitem', 'image'];
const STATES = ['name', 'description', 'disabled', 'checked', 'selected', 'pressed', 'expanded'];

/** What assistive technology meets of each markup. `#` makes its ids its own; `later` is added then. */
async function trees(tag: string, cases: { markup: string; later?: string }[]) {
  const own = (markup: string, i: number) => markup.replaceAll('x-', tag).replaceAll('#', `${i}`);
  const page = mount(cases.map(({ markup }, i) => `<div>${own(markup, i)}</div>`).join(''));
  await Promise.all(
    [...page.querySelectorAll(tag)].map((one) => (one.rendered ?? one.decode)?.call(one)),
  );
  cases.forEach(({ later = '' }, i) =>
    page.children[i].insertAdjacentHTML('beforeend', own(later, i)),
  );
  await frames(2);
  const nodes = (await accessibleNodes()).filter(({ role }) => ROLES.includes(role));
  page.remove();
  const describe = (node) =>
    STATES.flatMap((state) => (node[state] ? `${state}: ${node[state]}`.trim() : []));
  return nodes.map((node) => [node.role, ...describe(node)].join(', ')).sort();
}

const TARGETS = '<p id="n#">Named #</p><p id="d#">Described #</p><p id="p#" popover></p>';

describe('assistive technology meets the same', () => {
  itWithDevTools('of <fx-button> as of <button>, in generated pages', async () => {
    const pick = picker(5);
    const cases = Array.from({ length: 80 }, () => {
      const attributes = [
        pick([
          '',
          '',
          'role=switch aria-checked=true',
          'role=tab aria-selected=true',
          'role=button',
        ]),
        pick(['', '', 'aria-label="Label #"', 'aria-labelledby="n#"', 'aria-labelledby="gone"']),
        pick(['', '', 'aria-describedby="d#"', 'disabled']),
      ];
      const button = `<x- id="b#" ${attributes.join(' ')}>Text #</x->`;
      const wrapped = pick([button, button, `<label>Around # ${button}</label>`]);
      const others = TARGETS + pick(['', '', '<label for="b#">For #</label>']);
      return pick([{ markup: wrapped + others }, { markup: wrapped, later: others }]);
    });
    cases.push({ markup: '<x- popovertarget="p#">Menu</x->', later: TARGETS });
    expect(await trees('fx-button', cases)).to.eql(await trees('button', cases));
  });

  itWithDevTools('of <fx-sprite> as of <img>', async () => {
    const names = ['', 'aria-label="Label #"', 'aria-labelledby="n#"', 'title="Title #"'];
    const others = ['', 'aria-describedby="d#"', 'role="button"', 'aria-hidden="true"'];
    const cases = ['alt="Alt #"', ''].flatMap((alt) =>
      names.flatMap((name) =>
        others.map((other) => ({
          markup: `<x- src="${face}" ${alt} ${name} ${other}></x->${TARGETS}`,
        })),
      ),
    );
    cases.push({ markup: `<x- src="${face}" alt=""></x->` });
    expect(await trees('fx-sprite', cases)).to.eql(await trees('img', cases));
  });
});
