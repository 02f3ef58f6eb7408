import { expect } from 'chai';
import '../../entries/built-ins.js';
import '../../entries/interaction.js';
import { canvasOf, frames, mount, until } from '../support/page.js';
import { solid } from '../support/pixels.js';

const markup = `<fx-sprite enter-effect="pixelate(24)"><img src="${solid([1, 0, 0, 1]).url}"></fx-sprite>`;

/** Whether the child image shows, from the element's first update until it has a picture. */
async function childShows(element) {
  const seen = new Set();
  await element.updateComplete;
  await until(() => {
    if (canvasOf(element)) return true;
    seen.add(element.firstChild.checkVisibility({ opacityProperty: true }));
    return false;
  });
  return [...seen];
}

it('a child that has shown before the script stays until its entrance; a new one waits unseen', async () => {
  const early = mount(markup).firstChild;
  await early.firstChild.decode();
  await until(() => performance.getEntriesByType('paint').length);
  await frames(2);
  await import('../../entries/sprite.js');
  expect(await childShows(early)).to.eql([true]);
  expect(await childShows(mount(markup).firstChild)).to.eql([false]);
});
