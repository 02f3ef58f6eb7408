import { expect } from 'chai';
import { count, liveContexts, quiet } from '../support/spy.js';
import { stats } from '../../entries/index.js';
import { canvasOf, draw, drawn, frames, mount, showing, sprite, until } from '../support/page.js';
import { bytesAt, expectPixels, opaque, solid } from '../support/pixels.js';

const art = opaque(12, 12);
const all = (elements) => Promise.all(elements.map((element) => element.rendered()));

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
