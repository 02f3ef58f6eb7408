// Differs by browser: each reports a change of a custom property, and pauses an animation, in its own way.
import { expect } from 'chai';
import { count, quiet } from '../support/spy.js';
import '../../entries/index.js';
import { shows } from '../support/colors.js';
import { frames, mount, showing, sprite, until } from '../support/page.js';
import { expectPixels, opaque, solid } from '../support/pixels.js';
import { eventsOf, SHEET, sleep } from './support.js';

const red = solid([1, 0, 0, 1]).url;

function stage() {
  mount('<style>.paused { --fx-play-state: Paused }</style>');
  const parent = mount();
  return {
    parent,
    async pause() {
      parent.className = 'paused';
      await sleep(150);
      await quiet();
    },
    resume: () => (parent.className = ''),
  };
}

describe('under --fx-play-state: paused', () => {
  it('nothing moves and no code runs, and going on makes no jump', async () => {
    const { parent, pause, resume } = stage();
    const waving = sprite({ src: opaque().url, effect: 'wave' }, parent);
    const walking = Object.assign(sprite({ animation: 'all', clock: 'walk' }, parent), {
      sheet: SHEET,
    });
    const play = waving.playEffect('hue', 1e6);
    await Promise.all([waving.rendered(), walking.rendered()]);
    await pause();

    const times = () => [waving.currentTime, walking.currentTime, play.currentTime as number];
    const [before, picture] = [times(), showing(waving)];
    const { frames: callbacks, draws } = await count(() => sleep(300));
    expect([callbacks, draws, times()]).to.eql([0, 0, before]);
    expectPixels(showing(waving), picture);

    const resumed = performance.now();
    resume();
    await until(() => times().every((time, i) => time > before[i]));
    const gains = times().map((time, i) => time - before[i]);
    expect(Math.max(...gains), `${gains}`).to.be.at.most(performance.now() - resumed + 50);
  });

  for (const style of ['', 'position:absolute;top:9000px', 'display:none']) {
    it(`an element that is made meanwhile waits, with style="${style}"`, async () => {
      const { parent, pause, resume } = stage();
      await pause();
      const attributes = { animation: 'attack', repeat: 1, cues: 'start: 2', style };
      const element = Object.assign(sprite(attributes, parent), { sheet: SHEET });
      const events = eventsOf(element);
      const play = element.playEffect('flash', 20);
      await sleep(250);
      expect([events, element.currentTime, play.playState]).to.eql([[], 0, 'paused']);
      resume();
      await until(() => events.length === 2 && play.playState === 'finished');
    });
  }

  it('a moving effect that is made meanwhile stands at its start', async () => {
    const { parent, pause } = stage();
    await pause();
    const element = sprite({ src: opaque().url, effect: 'wave' }, parent);
    await element.rendered();
    await quiet();
    expect(element.currentTime).to.equal(0);
  });

  it('an entrance, a swap and an exit are held, and state effects still answer', async () => {
    const { parent, pause, resume } = stage();
    const played = { src: red, 'play-duration': 30 };
    const swapping = sprite({ ...played, 'swap-effect': 'opacity(0)' }, parent);
    const leaving = sprite({ ...played, 'exit-effect': 'opacity(0)' }, parent);
    const disabling = sprite(
      { src: red, 'disabled-effect': 'invert', 'effect-duration': 30 },
      parent,
    );
    await Promise.all([swapping, leaving, disabling].map((element) => element.rendered()));
    await pause();

    const entering = sprite({ ...played, 'enter-effect': 'invert' }, parent);
    swapping.src = solid([0, 0, 1, 1]).url;
    leaving.hidden = true;
    disabling.disabled = true;
    await Promise.all([shows(disabling, [0, 255, 255]), entering.rendered(), swapping.rendered()]);
    await sleep(150);
    await quiet();
    await Promise.all([shows(entering, [0, 255, 255]), shows(swapping, [255, 0, 0])]);
    expect(leaving.checkVisibility()).to.equal(true);

    resume();
    await Promise.all([shows(entering, [255, 0, 0]), shows(swapping, [0, 0, 255])]);
    await until(() => !leaving.checkVisibility());
  });

  it('a play that a script has paused stays so afterwards', async () => {
    const { parent, pause, resume } = stage();
    const element = sprite({ src: red }, parent);
    const [first, second] = [1, 2].map(() => element.playEffect('hue', 1e6));
    await pause();
    first.pause();
    resume();
    await until(() => second.playState === 'running');
    await frames(2);
    expect(first.playState).to.equal('paused');
  });
});
