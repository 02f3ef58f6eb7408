import { expect } from 'chai';
import { contexts, count, liveContexts, loseContexts, quiet } from '../support/spy.js';
import { stats } from '../../entries/index.js';
import { colorOf, settles, shows } from '../support/colors.js';
import { serve } from '../support/files.js';
import { canvasOf, draw, drawn, frames, showing, sprite, stillOf, until } from '../support/page.js';
import { expectPixels, soft, solid, toBlob } from '../support/pixels.js';

const art = soft();
const white = solid([1, 1, 1, 1]).url;
const { prototype } = WebGL2RenderingContext;

/** Runs `action`, and loses the context that makes a GL call, just before the call, for as long as `when` says so. */
async function losingAt(name: string, when: () => boolean, action: () => unknown) {
  const original = prototype[name];
  prototype[name] = function (...args) {
    if (!this.isContextLost() && when()) this.getExtension('WEBGL_lose_context').loseContext();
    return original.apply(this, args);
  };
  try {
    await action();
  } finally {
    prototype[name] = original;
  }
}

// The pool forgets its losses when the page has no elements.
beforeEach(() => until(() => !stats().contexts));

describe('a lost context', () => {
  it('costs a still page nothing, and the tenth is survived like the first', async () => {
    const element = sprite({ src: art.url, effect: 'blur(2) outline hue' });
    const pictures = [];
    for (let i = 0; i < 2; i++)
      pictures.push(await draw({ src: art.url, effect: `blur(2) outline hue(${i})` }));
    await element.rendered();
    await quiet();
    loseContexts();
    expect(await count(() => frames(5))).to.include({ draws: 0, compiles: 0 });
    expectPixels(showing(element), pictures[0]);
    for (let i = 1; i <= 10; i++) {
      loseContexts();
      element.setAttribute('hue-adjust', i % 2);
      expectPixels(await drawn(element), pictures[i % 2]);
    }
    expect([element.error, element.matches(':state(fallback)'), liveContexts().length]).to.eql([
      null,
      false,
      1,
    ]);
  });

  it('during a load is survived', async () => {
    await draw({ src: white });
    const element = sprite({ src: await serve('slow.png', await toBlob(art), { delay: 100 }) });
    await frames();
    loseContexts();
    expectPixels(await drawn(element), art);
  });

  for (const call of [
    'getParameter',
    'createShader',
    'compileShader',
    'linkProgram',
    'getProgramParameter',
    'getActiveUniform',
    'getUniformLocation',
    'createTexture',
    'texImage2D',
    'framebufferTexture2D',
    'clear',
    'useProgram',
    'drawArrays',
  ]) {
    it(`at ${call}() is survived, and the last good picture stays meanwhile`, async () => {
      const element = sprite({ src: white });
      await settles(element, [255, 255, 255, 255]);
      loseContexts();
      let losses = 0;
      const seen = new Set();
      await losingAt(
        call,
        () => !losses++,
        async () => {
          element.effect = 'blur(1, edge: clamp) flash(red)';
          await until(() => seen.add(`${colorOf(element)}`).size > 1);
        },
      );
      expect([...seen, losses > 0, element.error]).to.eql([
        '255,255,255,255',
        '255,0,0,255',
        true,
        null,
      ]);
    });
  }

  it('during a glide is survived', async () => {
    const element = sprite({ src: white, 'effect-duration': 400 });
    await settles(element, [255]);
    element.effect = 'invert';
    await until(() => colorOf(element)[0] < 255);
    loseContexts();
    await until(() => expect(colorOf(element)[3]).to.equal(255) && !colorOf(element)[0]);
  });

  it('during a lease is survived', async () => {
    const element = sprite({ src: white, width: 400, effect: 'brightness' });
    let step = 0;
    await until(() => {
      element.setAttribute('brightness-value', 0.5 + (step++ % 2) / 10);
      return liveContexts().some(({ canvas }) => canvas === canvasOf(element));
    });
    loseContexts();
    element.setAttribute('brightness-value', 0.2);
    await settles(element, [51, 51, 51, 255]);
  });

  it("that other scripts' contexts have evicted is replaced", async () => {
    const element = sprite({ src: white });
    await element.rendered();
    const [ours] = liveContexts();
    const theirs = [];
    // Some browsers allow hundreds.
    while (!ours.isContextLost() && theirs.length < 20)
      theirs.push(document.createElement('canvas').getContext('webgl'));
    element.effect = 'invert';
    await shows(element, [0, 0, 0, 255]);
    for (const gl of theirs) gl?.getExtension('WEBGL_lose_context')?.loseContext();
  });

  it('again and again leads to the fallback, with no spinning, and back when it stops', async () => {
    const element = sprite({ src: white, effect: 'invert' });
    const before = contexts.length;
    await losingAt(
      'drawArrays',
      () => true,
      async () => {
        await until(() => element.matches(':state(fallback)'));
        expect(colorOf(element)).to.eql([255, 255, 255, 255]);
        await quiet();
        expect(contexts.length - before).to.be.below(20);
      },
    );
    await shows(element, [0, 0, 0, 255]);
    expect(element.matches(':state(fallback)')).to.equal(false);
  });
});

it('a 2D canvas that was lost is drawn again', async () => {
  const element = sprite({ src: white, effect: 'brightness(0.2)' });
  await settles(element, [51, 51, 51, 255]);
  // This gives it a canvas, if it has come to rest.
  while (stillOf(element)) await element.toBlob();
  // No API loses a 2D canvas, so this does what the browser does: it clears the pixels, and tells.
  canvasOf(element).getContext('2d').reset();
  canvasOf(element).dispatchEvent(new Event('contextrestored'));
  await shows(element, [51, 51, 51, 255]);
});

it('needs no extension for floats, and no mediump', async () => {
  const asked = [];
  const originals = { getExtension: prototype.getExtension, shaderSource: prototype.shaderSource };
  for (const [name, original] of Object.entries(originals)) {
    prototype[name] = function (...args) {
      asked.push(args.at(-1));
      return original.apply(this, args);
    };
  }
  await draw({ src: art.url, effect: 'blur bloom outline glow bevel cel' }).finally(() =>
    Object.assign(prototype, originals),
  );
  expect(asked.length).to.be.above(6);
  expect(asked.filter((text) => /(EXT|OES)_\w*float|mediump|lowp/.test(text))).to.eql([]);
});
