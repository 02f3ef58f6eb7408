import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import axe from 'axe-core';
import { preview } from 'vite';
import { launchHeadlessShell } from '../../scripts/browsers.mjs';
import { serve } from '../../scripts/serve.mjs';
import { effectNames } from '../support/effect-names.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));
const art = (name) => join(root, 'stories/art', name);

const DESKTOP = { width: 1280, height: 800 };

let site, server, origin, browser, page, stories;
/** Another site, which has the package and one page. */
let project, pasted;
/** Errors, warnings, failed requests and requests to other origins, since the story was opened. */
let faults = [];

before(async () => {
  site = await mkdtemp(join(tmpdir(), 'fx-catalog-'));
  await promisify(execFile)(
    'npm',
    ['run', 'build:storybook', '--', '--quiet', '--output-dir', site],
    { cwd: root, shell: process.platform === 'win32' },
  );
  stories = Object.keys(JSON.parse(await readFile(join(site, 'index.json'), 'utf8')).entries);
  // In a folder, as on GitHub Pages.
  server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/catalog/',
    build: { outDir: site },
    preview: { host: '127.0.0.1', port: 0, cors: true },
  });
  origin = `http://127.0.0.1:${server.httpServer.address().port}`;
  project = await serve((path) => {
    const [, inPackage] = path.split('/node_modules/fx-elements/');
    return inPackage ? readFile(join(root, inPackage)) : pasted;
  });
  browser = await launchHeadlessShell();
  page = await browser.newPage({
    viewport: DESKTOP,
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  page.setDefaultTimeout(120_000);
  await page.route(
    (url) => url.origin !== origin && url.origin !== project.origin,
    (route) => {
      faults.push(`Outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) =>
      (message.type() === 'error' || message.text().startsWith('fx-elements:')) &&
      faults.push(message.text()),
  );
  page.on(
    'response',
    (response) =>
      response.status() >= 400 && faults.push(`${response.status()} for ${response.url()}`),
  );
});

after(async () => {
  await browser?.close();
  await server?.close();
  project?.close();
  await rm(site, { recursive: true, force: true });
});

/** Waits until each of the story's elements has drawn, and gives their errors. */
async function settle() {
  await page.locator('main.manual, fx-sprite, fx-button').first().waitFor({ state: 'attached' });
  return page.evaluate(async () => {
    const elements = [...document.querySelectorAll('fx-sprite, fx-button')];
    await Promise.all(elements.map(({ localName }) => customElements.whenDefined(localName)));
    await Promise.all(elements.map((element) => element.rendered()));
    return elements.flatMap(
      (element) =>
        element.error?.message ??
        (element.matches(':state(ready)') ? [] : `Not ready: ${element.outerHTML}`),
    );
  });
}

async function open(id, query = '') {
  faults = [];
  await page.goto(`${origin}/catalog/iframe.html?id=${id}${query}`);
  assert.deepEqual([...(await settle()), ...faults], [], id);
}

/** Goes to another story as the sidebar does, which is far quicker than loading the page again. */
async function show(id) {
  faults = [];
  await page.evaluate(async (storyId) => {
    const channel = globalThis.__STORYBOOK_ADDONS_CHANNEL__;
    await new Promise((resolve) => {
      channel.on('storyFinished', (story) => story.storyId === storyId && resolve());
      channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
    });
  }, id);
  assert.deepEqual([...(await settle()), ...faults], [], id);
}

/** Waits until the element's text matches. */
const shows = (locator, pattern) => locator.filter({ hasText: pattern }).waitFor();
const button = (name) => page.getByRole('button', { name, exact: true });

describe('the catalog', () => {
  it('has a story for every effect', async () => {
    const effects = effectNames().map((name) => `effects--${name}`);
    assert.deepEqual(stories.filter((id) => id.startsWith('effects--')).sort(), effects.sort());
  });

  it('draws every story, with no error and no outside request', async () => {
    const [first, ...rest] = stories;
    await open(first);
    // A quarter of the pixels, to spare software GL.
    const devTools = await page.context().newCDPSession(page);
    const screen = { ...page.viewportSize(), mobile: false };
    const setDensity = (deviceScaleFactor) =>
      devTools.send('Emulation.setDeviceMetricsOverride', { ...screen, deviceScaleFactor });
    await setDensity(0.5);
    try {
      for (const id of rest) await show(id);
    } finally {
      await setDensity(1);
    }
  });

  it('opens on the welcome page, and leads through the gallery to an effect whose controls write its markup', async () => {
    faults = [];
    await page.goto(`${origin}/catalog/`);
    const story = page.frameLocator('#storybook-preview-iframe');
    await story.getByRole('link', { name: /Browse \d+ effects/ }).click();
    await story.getByRole('searchbox').fill('halft');
    assert.equal(await story.getByRole('listitem').count(), 1);
    await story.getByRole('link', { name: 'halftone' }).click();
    await page.locator('#control-mode').selectOption('mono');
    await shows(story.locator('.listing'), 'halftone-mode="mono"');
    assert.equal(await story.locator('fx-sprite[halftone-mode=mono]').count(), 4);
    assert.deepEqual(faults, []);
  });

  for (const id of [
    'buttons--skill-bar',
    'buttons--form',
    'buttons--toggles',
    'buttons--native-controls',
    'guides--css-inventory',
    'manual--bake',
    'start--welcome',
    'start--showcase',
    'start--playground',
  ]) {
    it(`passes axe in ${id}`, async () => {
      await open(id);
      await page.evaluate(axe.source);
      for (const theme of ['dark', 'light']) {
        // All that the toolbar's choice does.
        await page.evaluate(
          (name) => Object.assign(document.documentElement.dataset, { theme: name }),
          theme,
        );
        const { violations } = await page.evaluate(() => globalThis.axe.run('#storybook-root'));
        assert.deepEqual(
          violations.flatMap(({ id: rule, nodes }) =>
            nodes.map(({ html }) => `${theme}, ${rule}: ${html}`),
          ),
          [],
        );
      }
    });
  }

  it('finds effects by use, and lists no shader that another story has defined', async () => {
    await open('guides--own-shader');
    await show('start--gallery');
    const listed = async (query) => {
      await page.getByRole('searchbox').fill(query);
      return page.locator('.gallery li:visible code').allTextContents();
    };
    assert.deepEqual((await listed('')).sort(), effectNames().sort());
    const wanted = {
      ' Fire ': 'burning',
      selected: 'outline',
      damage: 'flash',
      'rgb-s': 'rgb-split',
    };
    for (const [query, name] of Object.entries(wanted)) {
      const names = await listed(query);
      assert.ok(names.includes(name) && names.length < 12, `${query}: ${names}`);
    }
    assert.deepEqual(await listed('zebra'), []);
    await shows(page.getByRole('status'), 'No effect matches');
  });

  it("shows an effect's error until it is cured, and which parameters must be named", async () => {
    await open('effects--outline');
    const setColor = (color) =>
      page.evaluate(
        (updatedArgs) => {
          const change = { storyId: 'effects--outline', updatedArgs };
          globalThis.__STORYBOOK_ADDONS_CHANNEL__.emit('updateStoryArgs', change);
        },
        { color },
      );
    await setColor('golden');
    await shows(page.locator('.problem'), 'Bad value "golden" for outline-color');
    await setColor('gold');
    await page.locator('.problem:empty').waitFor({ state: 'attached' });
    await show('effects--pixelate');
    await shows(page.locator('.note'), 'pixelate(size, amount, mode: …)');
  });

  it('has the manual, whose links lead to its pages and their headings', async () => {
    const pages = (await readdir(join(root, 'docs'))).filter((file) => file.endsWith('.md'));
    assert.deepEqual(
      stories.filter((id) => id.startsWith('manual--')).sort(),
      pages.map((file) => `manual--${file.slice(0, -3)}`).sort(),
    );
    await open('manual--bake');
    await page.locator('a[href$="#the-autoloader"]').click();
    const story = page.frameLocator('#storybook-preview-iframe');
    await story.locator('#the-autoloader').waitFor();
    await page.waitForFunction(() => frames[0].scrollY > 0);
  });

  it('has examples that fit a phone, and look the same pasted into an empty page', async (test) => {
    await page.setViewportSize({ width: 390, height: 700 });
    test.after(() => page.setViewportSize(DESKTOP));
    /** How each element in a container is laid out, and which ones reach outside it. */
    const layoutIn = (container) =>
      page.locator(container).evaluate((parent) => {
        const inner = [...parent.querySelectorAll(':not(script, style)')];
        const overflows = (element) =>
          element.getBoundingClientRect().right > parent.getBoundingClientRect().right + 1;
        return {
          displays: inner
            .filter(
              (element) => element.parentElement !== parent || element.matches('.row, .column'),
            )
            .map((element) => getComputedStyle(element).display),
          overflowing: inner.filter(overflows).map(({ outerHTML }) => outerHTML),
        };
      });
    const copied = async () => {
      await page.getByRole('button', { name: 'Copy' }).last().click();
      return page.evaluate(() => navigator.clipboard.readText());
    };

    await open('start--welcome');
    const examples = [{ id: 'start--welcome', code: await copied() }];
    for (const id of stories.filter((name) => /^(buttons|guides)--/.test(name))) {
      await show(id);
      examples.push({ id, code: await copied(), layout: await layoutIn('.example') });
    }
    for (const { id, code, layout } of examples) {
      pasted = code;
      await page.goto(project.origin);
      assert.deepEqual([...(await settle()), ...faults], [], id);
      if (!layout) continue;
      assert.deepEqual(layout.overflowing, [], id);
      assert.deepEqual(await layoutIn('body'), layout, id);
    }
  });

  it("runs an example's script, and only once", async () => {
    await open('buttons--skill-bar');
    const animations = await page
      .locator('[aria-label=Slash]')
      .first()
      .evaluate((skill) => {
        skill.click();
        return skill.getAnimations().length;
      });
    assert.equal(animations, 1);
    await show('buttons--form');
    await page.getByRole('textbox').fill('Ember');
    await button('Arena').click();
    await shows(page.locator('output'), 'Sent: hero=Ember&mode=arena');
  });

  it('plays the showcase: 200 items, and a foe that is frozen, killed and replaced', async () => {
    await open('start--showcase');
    assert.equal(await page.getByRole('radio').count(), 200);
    await page.locator('.goblin').click();
    await button('Freeze').click();
    await page.locator('.goblin fx-sprite[effect*=freeze]').waitFor();
    await button('Inferno').click();
    await page.locator('.goblin fx-sprite[effect=none]').waitFor();
    assert.deepEqual(faults, []);
  });
});

describe('the playground', () => {
  const markup = () => page.locator('.listing code');

  /** Opens it with nothing on the stack. */
  async function start() {
    await open('start--playground');
    await button('Remove outline').click();
    await button('Remove shine').click();
  }

  async function add(name) {
    await page.getByLabel('Effect to add').selectOption(name);
    await button('Add').click();
  }

  /** Drops a PNG of one colour on the picture. */
  function dropSquare(color) {
    return page.locator('.view').evaluate(async (view, fillStyle) => {
      const canvas = new OffscreenCanvas(20, 10);
      Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, 20, 10);
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([await canvas.convertToBlob()], 'my "square".png', { type: 'image/png' }),
      );
      view.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, color);
  }

  /** The size and the middle pixel of the PNG that it saves. */
  async function saved() {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button('Save PNG').click(),
    ]);
    return page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        return {
          size: [image.width, image.height],
          pixel: [...context.getImageData(image.width / 2, image.height / 2, 1, 1).data],
        };
      },
      [...(await readFile(await download.path()))],
    );
  }

  it('stacks and reorders effects on a dropped image, copies the HTML and saves the PNG', async () => {
    await start();
    await dropSquare('red');
    await add('flash');
    await page
      .getByRole('group', { name: 'flash' })
      .getByRole('textbox', { name: /^color/ })
      .fill('blue');
    await add('invert');
    assert.deepEqual(await saved(), { size: [20, 10], pixel: [255, 255, 0, 255] });
    await button('Move invert up').click();
    assert.deepEqual((await saved()).pixel, [0, 0, 255, 255]);

    await button('Copy').click();
    await button('Copied').waitFor();
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      '<fx-sprite alt="" src="my%20%22square%22.png" effect="invert flash(color: blue)"></fx-sprite>',
    );
    assert.deepEqual(faults, []);
  });

  it('shows a frame of a sheet, whose image may come after it', async () => {
    await start();
    await page.getByLabel('Image and sheet files').setInputFiles(art('knight-sheet.json'));
    await shows(page.getByLabel('Picture errors'), 'knight-sheet.png');
    await page.getByLabel('Image and sheet files').setInputFiles(art('knight-sheet.png'));
    await page.getByLabel('frame', { exact: true }).fill('knight 10');
    await shows(markup(), /src="knight-sheet.png"\s+sheet="knight-sheet.json"\s+frame="knight 10"/);
    assert.deepEqual((await saved()).size, [32, 32]);
    assert.deepEqual(await settle(), []);
  });

  it("reports a shader's error by line, and draws the shader once it is mended", async () => {
    await start();
    await dropSquare('red');
    const editor = page.getByRole('textbox', { name: 'Your shader' });
    const errors = page.getByLabel('Shader errors');
    await editor.fill('vec4 fxColor(vec4 color, vec2 uv) {\n  return colour.grba;\n}');
    await shows(errors, /2[^]*colour/);
    await editor.fill('vec4 fxColor(vec4 color, vec2 uv) {\n  return color.grba;\n}');
    await errors.filter({ hasNotText: /\S/ }).waitFor({ state: 'attached' });
    assert.deepEqual((await saved()).pixel, [0, 255, 0, 255]);
    assert.match(
      await markup().textContent(),
      /<fx-shader name="my-shader">[^]*color\.grba[^]*effect="my-shader"/,
    );
  });
});
