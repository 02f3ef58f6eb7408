import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { build } from 'vite';
import { colorOf, root, scratch, siteOf, visit } from './consumer.mjs';

const SCRIPT = '<script type="module" src="/dist/auto/index.js"></script>';
const ORANGE = [200, 100, 50];
const INVERTED = [55, 155, 205];
const SWAPPED = [50, 100, 200];
const SWAP = 'vec4 fxColor(vec4 c, vec2 uv) { return c.bgra; }';
const SHEET =
  '<TextureAtlas imagePath="orange.png"><SubTexture name="a" x="0" y="0" width="20" height="20"/></TextureAtlas>';

const sprite = (attributes = '') => `<fx-sprite src="/orange.png" ${attributes}></fx-sprite>`;

/** `effects/hue` for that part's file, `shared/core` for a common one, and nothing for any other. */
const partAt = (path) => /\/dist\/auto\/\w+\/(.*)\.js$/.exec(path)?.[1];

/**
 * Opens a page with the autoloader. `fetched()` gives the entries that it has requested. The server
 * lacks the part `missing`, and for now those that match `outage.parts`.
 */
async function open(html, { missing, outage = {} } = {}) {
  const requested = [];
  const site = siteOf(SCRIPT + html, root);
  const { page, faults } = await visit((path) => {
    const part = partAt(path);
    if (part) requested.push(part);
    if (part && (part === missing || outage.parts?.test(part))) return undefined;
    return path.startsWith('/sheet') ? SHEET : site(path);
  });
  const fetched = () => requested.filter((part) => !part.startsWith('shared/')).sort();
  return { page, faults, requested, fetched };
}

/** Loads the page again, and answers no request for a part until all of these have been made. */
async function reloadInOneRound(page, parts) {
  const outstanding = new Set(parts);
  // The renderer fetches these for pictures that change or rest, and no first picture waits for them.
  outstanding.delete('shared/motion');
  outstanding.delete('shared/still');
  const held = [];
  await page.route(
    (url) => !!partAt(url.pathname),
    (route) => {
      outstanding.delete(partAt(route.request().url()));
      held.push(route);
      if (outstanding.size === 0) held.splice(0).forEach((each) => each.continue());
    },
  );
  await page.reload({ waitUntil: 'domcontentloaded' });
  await page
    .locator('fx-sprite:defined')
    .first()
    .waitFor({ state: 'attached' })
    .catch(() => assert.fail(`A third round fetches ${[...outstanding].join(', ')}.`));
}

const errorOf = (page) =>
  page
    .locator('fx-sprite')
    .first()
    .evaluate(async (element) => {
      await element.rendered();
      return element.error?.message;
    });

describe('the autoloader', () => {
  it('fetches nothing for a page without our elements, and an element when one is added', async () => {
    const { page, faults, requested, fetched } = await open('<main></main>');
    assert.deepEqual(requested, []);
    await page
      .locator('main')
      .evaluate((main, html) => main.setHTMLUnsafe(html), sprite('effect="invert"'));
    assert.deepEqual(await colorOf(page, 'fx-sprite'), INVERTED);
    assert.deepEqual([fetched(), faults], [['effects/invert', 'sprite'], []]);
  });

  it('fetches just what markup, CSS and presets name, all in its second round', async () => {
    const { page, faults, requested, fetched } = await open(`
      <script type="module">
        import { definePreset } from '/dist/auto/index.js';
        definePreset('old', 'sepia(0)');
      </script>
      <div style="--fx-effect: Invert">${sprite('effect="old greyscale(0)" focus-effect="glow"')}</div>
      <fx-button sheet="/sheet.xml" frame="a"></fx-button>`);
    const colors = async () => [await colorOf(page, 'fx-sprite'), await colorOf(page, 'fx-button')];
    assert.deepEqual(await colors(), [INVERTED, ORANGE]);
    const effects = ['glow', 'grayscale', 'invert', 'sepia'].map((name) => `effects/${name}`);
    assert.deepEqual(fetched(), [
      'button',
      ...effects,
      'features/sheets',
      'features/states',
      'sheets/starling',
      'sprite',
    ]);

    await reloadInOneRound(page, requested);
    assert.deepEqual([await colors(), faults], [[INVERTED, ORANGE], []]);
  });

  it('fetches the features that markup and corners need in its second round', async () => {
    const { page, faults, requested, fetched } = await open(`
      <a href="/">${sprite('style="border-radius: 0 0 4px" clock="a" effect-duration="1ms"')}</a>
      <fx-sprite><img src="/orange.png"></fx-sprite>
      <fx-sprite fill="red"></fx-sprite>`);
    await page
      .locator('fx-sprite')
      .evaluateAll((all) => Promise.all(all.map((each) => each.rendered())));
    const features = ['corners', 'fill', 'media-child', 'shared-clock', 'states', 'transitions'];
    assert.deepEqual(
      [fetched(), faults],
      [[...features.map((name) => `features/${name}`), 'sprite'], []],
    );
    await reloadInOneRound(page, requested);
  });

  it('draws a crowd before the code of stills has come, and ahead of the view after that', async () => {
    const { page, faults } = await open('<main></main>');
    const held = [];
    await page.route(
      (url) => partAt(url.pathname) === 'shared/still',
      (route) => held.push(route),
    );
    const crowd = `${sprite('effect="invert"').repeat(20)}<p style="margin-top: 9000px">${sprite()}`;
    await page.locator('main').evaluate((main, html) => main.setHTMLUnsafe(html), crowd);
    await page.locator('main > fx-sprite canvas').nth(19).waitFor();
    assert.equal(await page.locator('p [part=canvas]').count(), 0);

    await held[0].continue();
    await page.locator('p .still').waitFor();
    await page.locator('main > fx-sprite .still').nth(19).waitFor();
    assert.deepEqual([await colorOf(page, 'fx-sprite >> nth=0'), faults], [INVERTED, []]);
  });

  it('lets a script await rendered() before the element is defined', async () => {
    const { page } = await open(`${sprite('effect="invert"')}
      <script type="module">
        const element = document.querySelector('fx-sprite');
        const before = element.matches(':defined');
        window.states = element.rendered().then(() => [before, element.matches(':state(ready)')]);
      </script>`);
    assert.deepEqual(await page.evaluate(() => globalThis.states), [false, true]);
  });

  it('fetches an effect that is named later, with no error meanwhile', async () => {
    const { page, faults, fetched } = await open(sprite());
    assert.deepEqual(await colorOf(page, 'fx-sprite'), ORANGE);
    await page.addStyleTag({ content: 'fx-sprite { --fx-effect: invert; --fx-invert-amount: 1 }' });
    assert.deepEqual(await colorOf(page, 'fx-sprite'), INVERTED);
    await page.locator('fx-sprite').evaluate((element) => {
      element.effect = 'invert hue(0)';
    });
    assert.deepEqual(await colorOf(page, 'fx-sprite'), ORANGE);
    assert.deepEqual([fetched(), faults], [['effects/hue', 'effects/invert', 'sprite'], []]);
  });

  it('fetches the format of a sheet whose URL does not tell it', async () => {
    const { page, faults, fetched } = await open(
      '<fx-sprite sheet="/sheet" frame="a"></fx-sprite>',
    );
    assert.deepEqual(await colorOf(page, 'fx-sprite'), ORANGE);
    assert.deepEqual([fetched(), faults], [['features/sheets', 'sheets/starling', 'sprite'], []]);
  });

  it('fetches what plays an animated image in its second round', async () => {
    const { page, faults, requested, fetched } = await open(
      '<fx-sprite src="/stories/art/knight.gif" frame="2"></fx-sprite>',
    );
    assert.equal(await errorOf(page), undefined);
    assert.deepEqual(
      [fetched(), faults],
      [['features/sheets', 'sheets/animated-image', 'sprite'], []],
    );
    await reloadInOneRound(page, requested);
  });

  it("fetches the dialect that a shader's text tells", async () => {
    const godot = 'shader_type canvas_item; void fragment() { COLOR = COLOR.bgra; }';
    const { page, faults, fetched } = await open(
      `${sprite('effect="swap"')}<fx-shader name="swap">${godot}</fx-shader>`,
    );
    assert.deepEqual(await colorOf(page, 'fx-sprite'), SWAPPED);
    assert.deepEqual([fetched(), faults], [['dialects/godot', 'shader', 'sprite'], []]);
  });

  it('plays a chain from its start once its effects have come', async () => {
    const { page, faults } = await open(sprite());
    await colorOf(page, 'fx-sprite');
    const states = await page.locator('fx-sprite').evaluate(async (element) => {
      const animation = element.playEffect('invert', { duration: 1e9 });
      const waiting = [animation.playState, animation.currentTime];
      await element.rendered();
      while (animation.playState === 'paused') await new Promise(requestAnimationFrame);
      return [...waiting, animation.playState];
    });
    assert.deepEqual(states, ['paused', 0, 'running']);
    assert.deepEqual([await colorOf(page, 'fx-sprite'), faults], [INVERTED, []]);
  });

  for (const [kind, script] of Object.entries({
    'an open root that is older than itself': `<div><template shadowrootmode="open">${sprite('effect="invert"')}</template></div>`,
    'a closed root': `<div></div><script type="module">
      const root = document.querySelector('div').attachShadow({ mode: 'closed' });
      setTimeout(() => root.setHTMLUnsafe('${sprite('effect="invert"')}'));
      window.root = root;
    </script>`,
  })) {
    it(`finds an element in ${kind}`, async () => {
      const { page, faults, fetched } = await open(script);
      const isReady = await page.evaluate(async () => {
        await customElements.whenDefined('fx-sprite');
        const { firstChild } = globalThis.root ?? document.querySelector('div').shadowRoot;
        await firstChild.rendered();
        return firstChild.matches(':state(ready)');
      });
      assert.deepEqual([isReady, fetched(), faults], [true, ['effects/invert', 'sprite'], []]);
    });
  }

  it("gives way to the page's shader of a built-in's name", async () => {
    const { page, faults, fetched } = await open(
      `${sprite('effect="invert"')}<fx-shader name="invert">${SWAP}</fx-shader>`,
    );
    assert.deepEqual(await colorOf(page, 'fx-sprite'), SWAPPED);
    assert.deepEqual([fetched(), faults], [['shader', 'sprite'], []]);
  });

  it("gives way to a script's effect of a built-in's name", async () => {
    const { page, faults } = await open(`${sprite('effect="invert"')}
      <script type="module">
        import { defineEffect } from '/dist/auto/api.js';
        defineEffect('invert', { glsl: '${SWAP}' });
      </script>`);
    assert.deepEqual([await colorOf(page, 'fx-sprite'), faults], [SWAPPED, []]);
  });

  it('suggests an effect that it has not fetched, for a name that is none', async () => {
    const { page, fetched } = await open(sprite('effect="invret"'));
    assert.equal(await errorOf(page), 'Unknown effect "invret". Did you mean "invert"?');
    assert.deepEqual(fetched(), ['sprite']);
  });

  it('names an effect that cannot be fetched, and draws the rest', async () => {
    const { page } = await open(sprite('effect="sepia invert"'), { missing: 'effects/sepia' });
    assert.match(await errorOf(page), /^Could not load "fx-elements\/effects\/sepia"/);
    assert.deepEqual(await colorOf(page, 'fx-sprite'), INVERTED);
  });

  it('names a format that cannot be fetched', async () => {
    const { page } = await open('<fx-sprite sheet="/sheet.xml"></fx-sprite>', {
      missing: 'sheets/starling',
    });
    assert.match(await errorOf(page), /Could not load "fx-elements\/sheets\/starling"/);
  });

  it('names an element that cannot be fetched, and ends the wait for it', async () => {
    const listener = `<script>
      window.told = new Promise((resolve) => addEventListener('fx-error', resolve));
    </script>`;
    const { page } = await open(listener + sprite(), { missing: 'sprite' });
    const message = await page.evaluate(async () => {
      await document.querySelector('fx-sprite').rendered();
      return (await globalThis.told).detail.message;
    });
    assert.match(message, /^Could not load "fx-elements\/sprite"/);
  });

  for (const [title, parts, attributes] of [
    ['an effect', /^effects\/invert/, 'src="/orange.png"'],
    ['an element', /^sprite/, 'src="/orange.png"'],
    ['a format', /^sheets/, 'sheet="/sheet.xml"'],
    ['every file', /./, 'src="/orange.png"'],
  ]) {
    it(`fetches ${title} again for each new element, and mends the earlier ones`, async () => {
      const outage = { parts };
      const { page, requested } = await open('<main></main>', { outage });
      const add = (id) =>
        page.locator('main').evaluate(async (main, html) => {
          main.insertAdjacentHTML('beforeend', html);
          await new Promise(requestAnimationFrame);
          await main.lastChild.rendered();
        }, `<fx-sprite id="${id}" ${attributes} effect="invert"></fx-sprite>`);
      await add('first');
      await add('second');
      assert.ok(requested.length < 50, 'nothing retries in a loop');
      outage.parts = undefined;
      await add('third');
      for (const id of ['#third', '#first']) assert.deepEqual(await colorOf(page, id), INVERTED);
      assert.equal(await errorOf(page), undefined);
    });
  }

  it('fetches an effect again for playEffect()', async () => {
    const outage = { parts: /^effects/ };
    const { page } = await open(sprite('effect="invert"'), { outage });
    assert.match(await errorOf(page), /^Could not load/);
    outage.parts = undefined;
    await page.locator('fx-sprite').evaluate((element) => element.playEffect('invert', 1).finished);
    assert.deepEqual(await colorOf(page, 'fx-sprite'), INVERTED);
  });

  it('works through a bundler, which makes a chunk for each part', async () => {
    const folder = await scratch();
    const entry = JSON.stringify(join(root, 'dist/entries/auto.js'));
    await writeFile(
      join(folder, 'index.html'),
      `<script type="module">import ${entry};</script>${sprite('effect="invert"')}`,
    );
    await build({ root: folder, configFile: false, logLevel: 'error' });
    let served = '';
    const { page, faults } = await visit(async (path) => {
      const text = await readFile(join(folder, 'dist', path === '/' ? 'index.html' : path), 'utf8');
      served += text;
      return text;
    });
    assert.deepEqual([await colorOf(page, 'fx-sprite'), faults], [INVERTED, []]);
    for (const word of ['SubTexture', 'CC_Texture0', 'formnovalidate']) {
      assert.ok(!served.toLowerCase().includes(word.toLowerCase()), `${word} was fetched`);
    }
  });
});
