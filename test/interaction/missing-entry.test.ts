import { expect } from 'chai';
import { setPartLoader } from '../../chain/parts.js';
import '../../entries/sprite.js';
import { colorOf } from '../support/colors.js';
import { canvasOf, frames, sprite, until } from '../support/page.js';
import { cells } from './support.js';

describe('without the entry for interaction', () => {
  const src = cells(['#.'], 20);
  const takesPointerInHole = (element) => {
    const { x, y } = element.getBoundingClientRect();
    return document.elementFromPoint(x + 30, y + 10) === element;
  };

  it('an element draws, and names it unless an autoloader fetches it; both get it when it comes', async () => {
    const early = sprite({ src, 'hit-area': 'shape' });
    await early.rendered();
    expect(early.error.message).to.equal('For hit-area, import "fx-elements/interaction".');
    expect([colorOf(early, 0), takesPointerInHole(early)]).to.eql([[255, 0, 0, 255], true]);

    const { promise, resolve } = Promise.withResolvers();
    const loaded = promise.then(() => import('../../entries/interaction.js'));
    setPartLoader({ entries: [], load: (entry) => (entry === 'interaction' ? loaded : undefined) });
    const waiting = sprite({ src, 'hit-area': 'shape' });
    const entering = sprite({ src, 'enter-effect': 'gray' });
    const rendered = waiting.rendered();
    await until(() => canvasOf(waiting));
    await frames(5);
    expect([waiting.error, entering.error, canvasOf(entering)]).to.eql([null, null, null]);

    resolve();
    await Promise.all([rendered, loaded.then(() => early.rendered())]);
    await until(() => canvasOf(entering));
    for (const element of [early, waiting]) {
      expect([element.error, takesPointerInHole(element)]).to.eql([null, false]);
    }
  });
});
