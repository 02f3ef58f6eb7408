import { expect } from 'chai';
import { count, liveContexts, quiet } from '../support/spy.js';
import { stats } from '../../entries/index.js';
import { canvasOf, draw, drawn, frames, mount, showing, sprite, until } from '../support/page.js';
import { bytesAt, expectPixels, opaque, solid } from '../support/pixels.js';

const art = opaque(12, 12);
const all = (elements) => Promise.all(elements.map((element) => element.rendered()));
const isLeased = (element) => liveContexts().some(({ canvas }) => canvas === canvasOf(element));

describe('a thousand sprites of one image', () => {
  it('share a context, an upload and a program, and cost nothing once still', async () => {
    const page = mount();
    page.style.cssText = 'display:flex;flex-wrap:wrap;width:600px';
    const source = solid([1, 1, 1, 1], 12, 12).url;
    let sprites;
    const start = await count(async () => {
      sprites = Array.from({ length: 1000 }, (_, i) =>
        sprite({ src: source, effect: 'hue brightness', 'brightness-value': i / 1000 }, page),
      );
      await until(() => sprites.every(canvasOf));
    });
    expect(liveContexts().length).to.be.within(1, 4);
    expect(stats().contexts).to.equal(liveContexts().length);
    expect(start).to.include({ uploads: 1, compiles: 1, draws: 1000 });
    sprites.forEach(
      (element, i) =>
        i % 37 || expect(bytesAt(showing(element), 11, 11)[0]).to.be.closeTo(i * 0.255, 1),
    );

    await quiet();
    const one = await count(async () => {
      sprites[500].setAttribute('brightness-value', '0');
      await until(() => bytesAt(showing(sprites[500]), 0, 0)[0] === 0);
      await frames(3);
    });
    expect(one).to.include({ draws: 1, compiles: 0, uploads: 0 });

    const every = await count(() => {
      sprites.forEach((element, i) => element.setAttribute('hue-adjust', String(1 + i)));
      return all(sprites);
    });
    expect(every).to.include({ draws: 1000, compiles: 0, uploads: 0 });
    await frames(3);
    expect(await count(() => frames(30))).to.include({ calls: 0, frames: 0 });
  });
});

describe('the renderer', () => {
  it('draws equal pictures once', async () => {
    const sprites = Array.from({ length: 20 }, () => sprite({ src: art.url, effect: 'gray' }));
    await all(sprites);
    expect(
      await count(() =>
        all(sprites.map((element) => Object.assign(element, { effect: 'poison' }))),
      ),
    ).to.include({ draws: 1 });
    expectPixels(showing(sprites[19]), await draw({ src: art.url, effect: 'poison' }));
  });

  it('fuses a warp and five colour effects into one draw', async () => {
    expect(
      await count(() => draw({ src: art.url, effect: 'frost hue(1) poison freeze sepia invert' })),
    ).to.include({ draws: 1 });
  });

  it('draws nothing for a change that changes nothing', async () => {
    const element = sprite({ src: art.url, effect: 'gray' });
    await element.rendered();
    element.effect = 'GRAY blur(amount: 0) ripple(amount: 0)';
    expect(await count(() => element.rendered())).to.include({ draws: 0, compiles: 0 });
    await quiet();
  });

  it('keeps the still head of a chain whose tail moves, and reuses targets', async () => {
    const element = sprite({ src: art.url, effect: 'blur(2) cel edge frost' });
    const step = (strength) =>
      count(() => {
        element.setAttribute('frost-strength', strength);
        return element.rendered();
      });
    expect((await step(0.1)).draws).to.be.above(4);
    await step(0.2);
    const { textures } = stats();
    expect(await step(0.3)).to.include({ draws: 1 });
    expect(stats().textures).to.equal(textures);
    expectPixels(
      await drawn(element),
      await draw({ src: art.url, effect: 'blur(2) cel edge frost(0.3)' }),
    );
  });

  it("never shows one sprite's pixels in another's pooled target", async () => {
    const bright = sprite({ src: solid([1, 1, 1, 1], 20, 20).url, effect: 'blur(2) frost' });
    await bright.rendered();
    const { data } = await draw({
      src: solid([0, 0, 0, 0], 9, 7).url,
      effect: 'blur(2) frost(0.5) emboss bloom',
    });
    expect(Math.max(...data)).to.equal(0);
  });

  it('draws a value that a script sets in each frame, in that frame', async () => {
    const element = sprite({ src: solid([1, 1, 1, 1]).url, effect: 'brightness' });
    await until(() => canvasOf(element));
    const seen = [];
    await new Promise<void>((resolve) =>
      requestAnimationFrame(function step() {
        seen.push(bytesAt(showing(element), 0, 0)[0]);
        if (seen.length === 10) return resolve();
        requestAnimationFrame(step);
        element.setAttribute('brightness-value', String((seen.length * 10) / 255));
      }),
    );
    expect(seen.slice(3)).to.eql([30, 40, 50, 60, 70, 80, 90]);
  });
});

describe('a moving sprite', () => {
  const moves = () => until(async () => (await count(() => frames(3))).draws > 0);

  for (const [title, stop, go] of [
    ['paused', (element) => (element.paused = true), (element) => (element.paused = false)],
    [
      'just off screen',
      (element) => (element.style.cssText = 'position:fixed;top:calc(100vh + 50px)'),
      (element) => (element.style.cssText = ''),
    ],
    [
      'far off screen',
      (element) => (element.style.cssText = 'position:fixed;top:9000px'),
      (element) => (element.style.cssText = ''),
    ],
    [
      'not displayed',
      (element) => (element.parentNode.hidden = true),
      (element) => (element.parentNode.hidden = false),
    ],
    [
      'invisible',
      (element) => (element.parentNode.style.visibility = 'hidden'),
      (element) => (element.parentNode.style.visibility = ''),
    ],
    ['of size 0', (element) => (element.width = 0), (element) => (element.width = null)],
  ]) {
    it(`rests while it is ${title}`, async () => {
      const element = sprite({ src: art.url, effect: 'ripple' });
      await moves();
      stop(element);
      await quiet();
      go(element);
      await moves();
    });
  }

  it('is not drawn before it nears the viewport, unless it is asked for', async () => {
    const element = sprite({
      src: art.url,
      effect: 'ripple',
      style: 'position:absolute;top:9000px',
    });
    await quiet();
    expect(canvasOf(element)).to.equal(null);
    expect((await drawn(element)).width).to.be.at.least(12);
    await quiet();
  });
});

describe('a large sprite', () => {
  const large = opaque(400, 400);

  async function drive(elements, done) {
    let angle = 0;
    await until(() => {
      angle += 0.1;
      for (const element of elements) element.setAttribute('hue-adjust', String(angle));
      return done();
    });
  }

  it('leases a context while it moves, and hands it back with the same picture', async () => {
    const element = sprite({ src: large.url, effect: 'hue' });
    await element.rendered();
    await drive([element], () => {
      expect(element.shadowRoot.querySelectorAll('canvas')).to.have.length(1);
      return isLeased(element);
    });
    element.setAttribute('hue-adjust', '2');
    await until(() => !isLeased(element));
    expectPixels(showing(element), await draw({ src: large.url, effect: 'hue(2)' }));
    await quiet();
  });

  it('shows the right pixels on its leased canvas, overhang included', async () => {
    const element = sprite({ src: large.url, effect: 'drop-shadow(5 9 0 red) hue' });
    await element.rendered();
    await drive([element], () => isLeased(element));
    // A WebGL canvas can be read only in the frame that drew it, so this callback must follow the library's.
    const leased = await new Promise((resolve) =>
      setTimeout(() => {
        element.setAttribute('hue-adjust', '2');
        queueMicrotask(() =>
          requestAnimationFrame(() => resolve([isLeased(element), showing(element)])),
        );
      }),
    );
    await until(() => !isLeased(element));
    expect(leased[0]).to.equal(true);
    expectPixels(leased[1], showing(element));
  });

  it('gives its picture to toBlob() while it has a lease', async () => {
    const element = sprite({ src: large.url, effect: 'hue' });
    await drive([element], () => canvasOf(element) && isLeased(element));
    element.setAttribute('hue-adjust', '1');
    expectPixels(await drawn(element), await draw({ src: large.url, effect: 'hue(1)' }));
  });

  it('shares the atlas when the leases are taken', async () => {
    const elements = Array.from({ length: 5 }, () =>
      sprite({ src: large.url, effect: 'hue', style: 'position:fixed;top:0' }),
    );
    await all(elements);
    let more = 5;
    await drive(elements, () => elements.filter(isLeased).length === 3 && !more--);
    expect(liveContexts()).to.have.length(4);
  });
});
