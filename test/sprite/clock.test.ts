import { expect } from 'chai';
import '../../entries/index.js';
import { colorOf } from '../support/colors.js';
import { serve } from '../support/files.js';
import { frames, mount, sprite, until } from '../support/page.js';
import { picture, toBlob } from '../support/pixels.js';

/** Ten frames, whose red is 20 times their index. */
const stripOf = (blue: number) =>
  picture(40, 4, (x) => [(Math.floor(x / 4) * 20) / 255, 0, blue, 1]);
const strip = stripOf(0);
const layer = (more = {}, parent?: Element) =>
  sprite({ src: strip.url, columns: 10, animation: 'all', fps: 10, clock: 'a', ...more }, parent);
const indexOf = (element) => Math.round(colorOf(element)[0] / 20);
const rendered = (...elements) => Promise.all(elements.map((element) => element.rendered()));

/** They show the same frame, in each of the page's frames, through several changes. */
async function expectInStep(...elements) {
  await rendered(...elements);
  await frames(3);
  const seen = new Set();
  await until(() => {
    const [first, ...rest] = elements.map(indexOf);
    expect(rest).to.eql(rest.map(() => first));
    return seen.add(first).size > 3;
  });
}

describe('clock', () => {
  it('keeps layers in step, whenever each loads and whatever else each draws', async () => {
    const body = layer({ fps: 23 });
    await until(() => indexOf(body) > 1);
    const src = await serve('a.png', await toBlob(stripOf(1)), { delay: 130 });
    const hat = layer({ fps: 23, src, effect: 'shake(0)' });
    hat.playEffect('opacity(1)', 1e6);
    await expectInStep(body, hat);

    hat.src = stripOf(0.5).url;
    body.parentElement.append(body);
    await expectInStep(body, hat);
    for (const element of [body, hat]) Object.assign(element, { animation: '2-8', fps: 31 });
    await expectInStep(body, hat);
  });

  it('is held and set for all by any one, and for no other clock', async () => {
    const [a, b, other] = [layer(), layer(), layer({ clock: 'b' })];
    await rendered(a, b, other);
    Object.assign(b, { paused: true, time: 750 });
    await rendered(a, b);
    await until(() => other.currentTime > 900);
    expect([a.currentTime, indexOf(a), indexOf(b)]).to.eql([750, 7, 7]);

    const joiner = layer({ time: 100 });
    await joiner.rendered();
    expect([joiner.currentTime, indexOf(joiner)]).to.eql([750, 7]);
    a.time = 320;
    await rendered(a, b, joiner);
    expect([a, b, joiner].map(indexOf)).to.eql([3, 3, 3]);

    b.remove();
    await until(() => indexOf(a) !== 3 && indexOf(joiner) !== 3);
  });

  it('starts a later animation from its beginning, and is not reset by it', async () => {
    const [a, b] = [layer({ time: 500, paused: '' }), layer()];
    await rendered(a, b);
    b.animation = '2-9';
    await b.rendered();
    expect([b.currentTime, indexOf(a), indexOf(b)]).to.eql([500, 5, 2]);
  });

  it('is left with its time, and joined later', async () => {
    const [a, b] = [layer({ time: 500, paused: '' }), layer({ clock: '', paused: '' })];
    await rendered(a, b);
    expect(indexOf(b)).to.equal(0);
    b.clock = 'a';
    await b.rendered();
    expect(indexOf(b)).to.equal(5);
    b.clock = null;
    a.time = 800;
    await rendered(a, b);
    expect([indexOf(a), indexOf(b), b.currentTime]).to.eql([8, 5, 500]);
  });
});

describe('currentTime and currentFrame', () => {
  it('tell the clock and the frame that shows', async () => {
    const element = layer({ animation: '4-9', paused: '', time: '0.25s' });
    expect([element.currentTime, element.currentFrame]).to.eql([250, null]);
    await element.rendered();
    expect(element.currentFrame).to.eql({ index: 6, name: '' });

    const frame = (x) => ({ frame: { x, y: 0, w: 4, h: 4 } });
    const sheet = { frames: { idle: frame(0), jump: frame(4) } };
    Object.assign(element, { sheet, columns: null, animation: null, frame: 'jump' });
    await element.rendered();
    expect(element.currentFrame).to.eql({ index: 1, name: 'jump' });
    Object.assign(element, { sheet: null, frame: null });
    await element.rendered();
    expect(element.currentFrame).to.equal(null);
  });

  it('does not start the clock by being read', async () => {
    const element = mount('<fx-sprite></fx-sprite>').firstChild;
    expect(element.currentTime).to.equal(0);
    await frames(2);
    expect(element.currentTime).to.equal(0);
  });
});
