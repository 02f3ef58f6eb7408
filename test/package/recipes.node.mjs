// Slow: Vite builds two projects, one of them with PixiJS.
import assert from 'node:assert/strict';
import { mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { decode } from 'fast-png';
import { build } from 'vite';
import { colorOf, root, scratch, visit } from './consumer.mjs';
import { blocks, blocksIn, fileAt, textOf } from './manual.mjs';

/** The plain image of every recipe is 200, 100, 50. */
const ORANGE = [200, 100, 50];
const INVERTED = [55, 155, 205];

const [, ...sections] = textOf('docs/recipes.md').split('\n## ');
const untested = new Set(sections);

/** A test of the recipe under a heading. It gets the recipe's code by language. */
function recipe(heading, test) {
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  untested.delete(section);
  it(heading, () => test({ html: blocksIn(section, 'html')[0], js: blocksIn(section, 'js')[0] }));
}

/** Gives `use` a site with this page, and fails on any error or warning there. */
async function onPage(html, use, read = fileAt) {
  const { page, faults } = await visit((path) =>
    path === '/' ? `<!doctype html>${html}` : read(path),
  );
  await use(page, faults);
  assert.deepEqual(faults, []);
  await page.close();
}

/** The colours on the screen in an element's box. */
async function colorsIn(page, selector) {
  await colorOf(page, selector);
  const clip = await page.locator(selector).boundingBox();
  const { data, channels, width } = decode(await page.screenshot({ clip }));
  const colors = Array.from({ length: data.length / channels }, (_, i) => [
    ...data.slice(i * channels, i * channels + 3),
  ]);
  return { colors, at: (x, y) => colors[y * width + x] };
}

/** Builds a project of these files, with the package and PixiJS in it. Gives its output's folder. */
async function builtByVite(files) {
  const project = await scratch();
  await Promise.all(['art', 'node_modules'].map((folder) => mkdir(join(project, folder))));
  const packages = { 'fx-elements': root, 'pixi.js': join(root, 'node_modules/pixi.js') };
  for (const [name, folder] of Object.entries(packages)) {
    await symlink(folder, join(project, 'node_modules', name), 'junction');
  }
  await writeFile(join(project, 'package.json'), '{ "type": "module" }');
  for (const [name, body] of Object.entries(files))
    await writeFile(join(project, name), await body);
  await build({ root: project, logLevel: 'error', build: { assetsInlineLimit: 0, minify: false } });
  return join(project, 'dist');
}

describe('the recipes', () => {
  recipe('An inventory', ({ html }) =>
    onPage(html, async (page) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      const has = async (name, isIt) => (await colorsIn(page, `[alt=${name}]`)).colors.some(isIt);
      const isGold = (color) => `${color}` === '255,215,0';
      const isColoured = ([red, green]) => Math.abs(red - green) > 2;
      await page.locator('[alt=Sword]').click();
      assert.deepEqual([await has('Sword', isGold), await has('Staff', isGold)], [true, false]);
      await page.keyboard.press('ArrowRight');
      assert.deepEqual([await has('Sword', isGold), await has('Staff', isGold)], [false, true]);
      assert.deepEqual(
        [await has('Sword', isColoured), await has('Potion', isColoured)],
        [true, false],
      );
    }),
  );

  recipe('A health orb', ({ html }) =>
    onPage(html, async (page) => {
      /** The share of the orb's middle column that is red. */
      async function level() {
        await page.waitForFunction(() => !document.getAnimations().length);
        const { at } = await colorsIn(page, '#orb');
        const column = Array.from({ length: 120 }, (_, y) => at(60, y));
        return column.filter(([red]) => red > 70).length / 120;
      }
      await page.emulateMedia({ reducedMotion: 'reduce' });
      assert.ok((await level()) > 0.95);
      await page.getByRole('button').dblclick();
      assert.ok(Math.abs((await level()) - 0.5) < 0.06);
      assert.equal(await page.getByRole('meter').getAttribute('aria-valuenow'), '50');
    }),
  );

  recipe('A card reveal', ({ html }) =>
    onPage(html, async (page) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      assert.deepEqual((await colorsIn(page, 'fx-button')).at(10, 110), ORANGE);
      await page.getByRole('button', { name: 'Reveal the card' }).press('Enter');
      await page.locator('fx-group:focus:not(:state(fallback))').waitFor();
      const [red, , blue] = (await colorsIn(page, 'fx-group')).at(10, 110);
      assert.ok(blue > red, `${red} red and ${blue} blue`);
    }),
  );

  recipe('A stage scaled to the window', ({ html }) =>
    onPage(html, async (page) => {
      for (const [width, height, expected] of [
        [1280, 1000, { x: 0, y: 140, width: 1280, height: 720 }],
        [500, 180, { x: 90, y: 0, width: 320, height: 180 }],
      ]) {
        await page.setViewportSize({ width, height });
        await page.evaluate(() => new Promise(requestAnimationFrame));
        assert.deepEqual(await page.locator('#stage').boundingBox(), expected);

        // Where the outline meets the art, enlarged pixels would be a blend of the two.
        await colorOf(page, 'fx-sprite');
        const { x, y } = await page.locator('fx-sprite').boundingBox();
        const clip = { x: x - 1, y: y + 20, width: 2, height: 1 };
        const { data, channels } = decode(await page.screenshot({ clip }));
        const pixels = [0, channels].map((start) => [...data.slice(start, start + 3)]);
        assert.deepEqual(pixels, [[255, 255, 255], ORANGE]);
      }
    }),
  );

  recipe('A loading screen', async ({ html }) => {
    let sendAtlas;
    const atlasSent = new Promise((resolve) => (sendAtlas = resolve));
    const requests = [];
    async function readSlowly(path) {
      requests.push(path);
      if (path === '/items.json') await atlasSent;
      return fileAt(path);
    }
    const checkPage = async (page) => {
      await page.locator('fx-meter[value="0.75"]').waitFor();
      const { at } = await colorsIn(page, 'fx-meter');
      assert.deepEqual(at(175, 8), [255, 215, 0]);
      assert.ok(at(185, 8)[0] < 80);
      sendAtlas();
      assert.deepEqual(await colorOf(page, '[effect]'), INVERTED);
      await colorOf(page, '[sheet]');
      const art = requests.filter((path) => /^\/(hero|items)/.test(path));
      assert.deepEqual(art.sort(), ['/hero.png', '/items.json', '/items.webp']);
    };
    await onPage(html, checkPage, readSlowly);

    const checkFailure = async (page, faults) => {
      await page.getByRole('alert').getByText('hero.png').waitFor();
      faults.length = 0;
    };
    await onPage(html, checkFailure, (path) => (path === '/hero.png' ? undefined : fileAt(path)));
  });

  recipe('A cooldown', ({ html }) =>
    onPage(html, async (page) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      const skill = page.getByRole('button', { name: 'Fireball' });
      await skill.press('Enter');
      await skill.evaluate((button) => {
        const [cooldown] = button.getAnimations();
        cooldown.pause();
        cooldown.currentTime = 2500;
      });
      await page.keyboard.press('Enter');
      const { at } = await colorsIn(page, 'fx-sprite');
      assert.deepEqual(at(56, 32), ORANGE);
      assert.ok(at(8, 32)[0] < 100);
      assert.deepEqual(
        [await skill.isDisabled(), await page.locator('output').textContent()],
        [true, '1'],
      );
      await skill.evaluate((button) => button.getAnimations()[0].finish());
      await page.keyboard.press('Enter');
      assert.equal(await page.locator('output').textContent(), '2');
    }),
  );

  recipe('Coins that fly to a wallet', ({ html }) =>
    onPage(html, async (page) => {
      await colorOf(page, '#chest');
      const distances = await page.locator('#chest').evaluate((chest) => {
        chest.click();
        const wallet = document.querySelector('#wallet').getBoundingClientRect();
        return [...document.querySelectorAll('.coin')].map((coin) => {
          const [flight] = coin.getAnimations();
          flight.currentTime = flight.effect.getComputedTiming().endTime - 0.01;
          const { x, y, width, height } = coin.getBoundingClientRect();
          const across = x + width / 2 - (wallet.x + wallet.width / 2);
          return Math.round(Math.hypot(across, y + height / 2 - (wallet.y + wallet.height / 2)));
        });
      });
      assert.deepEqual(distances, Array(8).fill(0));
      await page.locator('#wallet', { hasText: '8' }).waitFor();

      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.locator('#chest').click();
      assert.deepEqual(
        [await page.locator('#wallet').textContent(), await page.locator('.coin').count()],
        ['16', 0],
      );
    }),
  );

  recipe('A link and a form that work with no script', async ({ html }) => {
    const read = (path) => (/^\/(rules|play)$/.test(path) ? 'Arrived' : fileAt(path));
    const layouts = [];
    async function use(page) {
      const panels = await page.locator('fx-panel').all();
      layouts.push(await Promise.all(panels.map((panel) => panel.boundingBox())));
      await page.getByLabel('Name').fill('Ember');
      await page.getByRole('button', { name: 'Play' }).click();
      await page.waitForURL('/play?hero=Ember');
      await page.goto('/');
      await page.getByRole('link', { name: 'Rules' }).click();
      await page.waitForURL('/rules');
    }
    await onPage(html.replace(/<script.*<\/script>/, ''), use, read);
    const useDrawn = async (page) => {
      assert.deepEqual(await colorOf(page, 'a fx-panel'), ORANGE);
      await use(page);
    };
    await onPage(html, useDrawn, read);
    assert.deepEqual(layouts[1], layouts[0]);
  });

  recipe('A cursor and a PixiJS texture', async ({ js }) => {
    const site = await builtByVite({ 'index.html': `<script type="module">${js}</script>` });
    const read = (path) => (path.endsWith('.png') ? fileAt(path) : readFile(join(site, path)));
    const poisoned = '<fx-sprite src="hero.png" effect="poison"></fx-sprite>';
    const library = '<script type="module" src="fx-elements.min.js"></script>';
    let expected;
    await onPage(library + poisoned, async (page) => {
      expected = await colorOf(page, 'fx-sprite');
    });

    const checkPage = async (page) => {
      const { data } = decode(await page.locator('canvas').screenshot());
      assert.deepEqual([...data.slice(0, 3)], expected);
      const cursor = await page.evaluate(async () => {
        const [url] = getComputedStyle(document.body).cursor.match(/blob:[^"]+/);
        return [...(await (await fetch(url)).bytes())];
      });
      const image = decode(Uint8Array.from(cursor));
      const at = (x, y) => [...image.data.slice((y * image.width + x) * 4).slice(0, 3)];
      assert.deepEqual([image.width, at(1, 16), at(2, 16)], [32, [255, 255, 255], ORANGE]);
    };
    await onPage(await readFile(join(site, 'index.html')), checkPage, read);
  });

  recipe('Vite with hashed assets', async ({ html, js }) => {
    const art = ['hero.png', 'items.json', 'items.webp'].map((name) => [
      `art/${name}`,
      fileAt(name),
    ]);
    const files = { 'index.html': html, 'vite.config.js': js, ...Object.fromEntries(art) };
    const site = await builtByVite(files);
    const assets = await readdir(join(site, 'assets'));
    assert.equal(assets.filter((name) => /^(hero|items)-[\w-]{8}\./.test(name)).length, 3);

    const checkPage = async (page) => {
      // The taller sprite moves the other down when it arrives.
      await colorOf(page, '[sheet]');
      assert.deepEqual(await colorOf(page, '[effect]'), INVERTED);
      const { colors } = await colorsIn(page, '[sheet]');
      assert.ok(colors.some(([red, green]) => red > 2 * green));
    };
    await onPage(await readFile(join(site, 'index.html')), checkPage, (path) =>
      readFile(join(site, path)),
    );
  });

  recipe('A strict Content Security Policy', async ({ html }) => {
    const canvas = (page) => page.locator('fx-sprite canvas');
    await onPage(html, async (page) => {
      await colorOf(page, 'fx-sprite');
      await canvas(page).waitFor({ state: 'detached' });
      assert.deepEqual(await colorOf(page, 'fx-sprite'), INVERTED);
      const { colors } = await colorsIn(page, 'fx-text');
      assert.ok(colors.some((color) => `${color}` === '255,215,0'));
    });

    await onPage(html.replace(' blob:', ''), async (page, faults) => {
      while (!faults.length) await page.waitForEvent('console');
      assert.deepEqual(
        [await colorOf(page, 'fx-sprite'), await canvas(page).count()],
        [INVERTED, 1],
      );
      assert.match(faults.pop(), /blob:.*img-src/s);
    });
  });

  it('each have a test', () => assert.deepEqual([...untested], []));
});

describe('the first page of the manual', () => {
  it('adds up to a screen that plays', () =>
    onPage(blocks('docs/start.md', 'html').join(''), async (page) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      const barEnds = async () => {
        const { at } = await colorsIn(page, '#health');
        return [at(10, 10), at(190, 10)];
      };
      const DIMMED = [60, 30, 15];
      assert.deepEqual(await barEnds(), [ORANGE, ORANGE]);
      await colorOf(page, '#hit');
      await page.locator('#hit').click();
      assert.deepEqual(await barEnds(), [ORANGE, DIMMED]);
      await page.locator('#hit').dblclick();
      assert.deepEqual(await barEnds(), [DIMMED, DIMMED]);
      await page.getByRole('heading', { name: 'Defeat' }).waitFor();
      assert.notDeepEqual(await colorOf(page, '#hero'), ORANGE);
    }));
});
