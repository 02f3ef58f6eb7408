// Differs by browser: each runs timers and frames in its own order.
import { expect } from 'chai';
import { quiet } from '../support/spy.js';
import '../../entries/index.js';
import { itWithDevTools, withMedia } from '../support/browser.js';
import { frames, mount, nextEvent, sprite, until } from '../support/page.js';
import { eventsOf, SHEET, sleep, stall } from './support.js';

const CUES = 'a: 2, b: f3, c: "big swing", d: 5';

function hero(attributes = {}, parent?: Element) {
  const element = Object.assign(sprite({ cues: CUES, ...attributes }, parent), { sheet: SHEET });
  return { element, events: eventsOf(element) };
}

async function played(attributes: object) {
  const { element, events } = hero(attributes);
  await nextEvent(element, 'fx-animation-end');
  await frames(3);
  return events.join(' ');
}

describe('cues', () => {
  it('fire once for each pass, in order and before the end', async () => {
    expect(await played({ animation: 'attack', repeat: 2 })).to.equal('a b c d a b c d end');
    expect(await played({ animation: 'back', repeat: 1 })).to.equal('d c b a end');
    expect(await played({ animation: 'sway', repeat: 3 })).to.equal('a b c b a b c end');
    const cues = `step : 2 4,'big hit':4 ,`;
    expect(await played({ animation: 'attack', repeat: 1, cues })).to.equal(
      'step step big hit end',
    );
  });

  for (const [where, attributes] of [
    ['where frames are skipped', { fps: 2000 }],
    ['off screen', { style: 'position:absolute;top:9000px' }],
    ['without a box', { hidden: '' }],
  ] as const) {
    it(`fire ${where}`, async () => {
      expect(await played({ animation: 'attack', repeat: 2, ...attributes })).to.equal(
        'a b c d a b c d end',
      );
    });
  }

  it('of a loop fire off screen too, and make up for one pass after a long gap', async () => {
    const { events } = hero({ animation: 'attack', style: 'position:absolute;top:9000px' });
    await until(() => events.length > 8);
    expect(events.slice(0, 8).join('')).to.equal('abcdabcd');
    const before = events.length;
    stall(1100);
    await nextEvent(document, 'fx-cue');
    await null;
    expect(events.length - before).to.be.within(1, 4);
  });

  itWithDevTools('fire under reduced motion', () =>
    withMedia('prefers-reduced-motion', 'reduce', async () => {
      expect(await played({ animation: 'attack', repeat: 2 })).to.equal('a b c d a b c d end');
    }),
  );

  it('do not fire for a seek', async () => {
    const { element, events } = hero({ animation: 'attack', repeat: 1, paused: '' });
    await element.rendered();
    element.time = 45;
    await element.rendered();
    expect([element.currentFrame.index, events]).to.eql([4, []]);
    element.paused = false;
    await until(() => events.includes('end'));
    expect(events).to.eql(['d', 'end']);
  });

  it('fire for each element of a shared clock, and none is doubled when a layer changes its image', async () => {
    const layers = [0, 1].map(() => hero({ clock: 'knight', animation: 'idle' }));
    await Promise.all(layers.map(({ element }) => element.rendered()));
    for (const { element } of layers)
      Object.assign(element, { animation: 'attack', repeat: 1, fps: 10 });
    await until(() => layers[1].events.length);
    layers[1].element.sheet = structuredClone(SHEET);
    await until(() => layers.every(({ events }) => events.includes('end')));
    expect(layers.map(({ events }) => events.join(' '))).to.eql(['a b c d end', 'a b c d end']);
  });

  it('that are wrong are an error, and the others fire', async () => {
    for (const [cues, message] of [
      ['a: 2 9', 'Unknown frame "9" in cues'],
      ['a: 2, b 3', 'Cannot read "b 3" in cues'],
    ]) {
      const { element, events } = hero({ cues, animation: 'attack', repeat: 1 });
      await until(() => events.includes('end'));
      expect([events, element.error.message.includes(message)]).to.eql([['a', 'end'], true]);
    }
  });
});

describe('playAnimation()', () => {
  it('plays in place of the frame, goes back, and writes no attribute', async () => {
    const { element, events } = hero({ frame: 1 });
    const markup = element.outerHTML;
    expect(await element.playAnimation('attack', { repeat: 2 })).to.equal(true);
    expect(events.join(' ')).to.equal('a b c d a b c d end');
    await element.rendered();
    expect([element.currentFrame.index, element.outerHTML]).to.eql([1, markup]);
    await quiet();
  });

  it('plays the same animation again and again, and gives way to the loop', async () => {
    const { element, events } = hero({ animation: 'idle' });
    for (let i = 0; i < 3; i++) expect(await element.playAnimation('attack', null)).to.equal(true);
    expect(events.join(' ')).to.equal('a b c d end '.repeat(3).trim());
    for (const index of [0, 1, 0]) await until(() => element.currentFrame.index === index);
  });

  for (const [cause, cut] of [
    ['another play', (element) => void element.playAnimation('idle')],
    ['a change of animation', (element) => (element.animation = 'idle')],
    ['removal', (element) => element.remove()],
    ['a source that fails', (element) => (element.sheet = '/served/missing.json')],
  ] as const) {
    it(`gives false when ${cause} cuts it short, and its later cues do not fire`, async () => {
      const { element, events } = hero({ fps: 0.01 });
      const play = element.playAnimation('attack');
      await until(() => events.length);
      cut(element);
      expect(await play).to.equal(false);
      element.fps = 100;
      await sleep(100);
      expect(events.filter((name) => name !== 'end')).to.eql(['a']);
    });
  }

  it('goes on when the element is moved', async () => {
    const { element, events } = hero({ fps: 20 });
    const play = element.playAnimation('attack');
    await until(() => events.length);
    mount().append(element);
    expect([await play, events.join(' ')]).to.eql([true, 'a b c d end']);
  });

  it('gives false for an unknown name, which is the error until the next play', async () => {
    const { element } = hero({ frame: 1 });
    expect(await element.playAnimation('atack')).to.equal(false);
    await element.rendered();
    expect([element.error.message, element.currentFrame.index]).to.eql([
      'Unknown animation "atack". Did you mean "attack"?',
      1,
    ]);
    expect([await element.playAnimation('attack'), element.error]).to.eql([true, null]);
    expect(await document.createElement('fx-sprite').playAnimation('attack')).to.equal(false);
  });
});
