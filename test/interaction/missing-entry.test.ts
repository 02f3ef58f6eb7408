import { expect } from 'chai';
import { setPartLoader } from '../../chain/parts.js';
import { defineEffect } from '../../entries/sprite.js';
import { colorOf } from '../support/colors.js';
import { canvasOf, frames, sprite } from '../support/page.js';
import { cells } from './support.js';

describe('without the entry for interaction', () => {
  const src = cells(['#.'], 20);
  const takesPointerInHole = (element) => {
    const { x, y } = element.getBoundingClientRect();
    return document.elementFromPoint(x + 30, y + 10) === element;
  };

  it("an attribute that is an effect's needs none", async () => {
    defineEffect('hit', {
      glsl: 'uniform float area;\nvec4 fxColor(vec4 c, vec2 uv) { return c * area; }',
    });
    const element = sprite({ 'hit-area': 0.2, style: '--fx-effect: hit' });
    const errors = [];
    element.addEventListener('fx-error', ({ detail }) => errors.push(detail));
    // Its chain is checked in idle time, before there is anything to draw.
    await frames(10);
    element.src = src;
    await element.rendered();
    expect([errors, colorOf(element, 0)]).to.eql([[], [51, 0, 0, 51]]);
  });

  it('an element names it and draws, or waits for an autoloader; both get it when it comes', async () => {
    const early = sprite({ src, 'hit-area': 'shape' });
    await early.rendered();
    expect(early.error.message).to.equal('For hit-area, import "fx-elements/interaction".');
    expect([colorOf(early, 0), takesPointerInHole(early)]).to.eql([[255, 0, 0, 255], true]);

    const { promise, resolve } = Promise.withResolvers();
    const loaded = promise.then(() => import('../../entries/interaction.js'));
    setPartLoader({ entries: [], load: (entry) => (entry === 'interaction' ? loaded : undefined) });
    const waiting = sprite({ src, 'hit-area': 'shape' });
    const rendered = waiting.rendered();
    await frames(5);
    expect([waiting.error, canvasOf(waiting)]).to.eql([null, null]);

    resolve();
    await Promise.all([rendered, loaded.then(() => early.rendered())]);
    for (const element of [early, waiting]) {
      expect([element.error, takesPointerInHole(element)]).to.eql([null, false]);
    }
  });
});
