// Slow: it draws every effect, and pastes every example.
import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { effectNames } from '../support/effect-names.mjs';
import {
  copied,
  DESKTOP,
  faults,
  open,
  origin,
  page,
  paste,
  pixelsOf,
  root,
  show,
  shows,
  stories,
} from './support.mjs';

describe('the catalog', () => {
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
    faults.length = 0;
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
    'interaction--world-map',
    'interaction--slides',
    'interaction--layers',
    'manual--bake',
    'start--welcome',
    'start--showcase',
    'start--playground',
    'start--device-check',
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
      poisoned: 'poison',
      'red team': 'recolor',
      glowing: 'glow',
      blurred: 'blur',
      explosion: 'shatter',
      'black and white': 'grayscale',
    };
    for (const [query, name] of Object.entries(wanted)) {
      const names = await listed(query);
      assert.ok(names.includes(name) && names.length < 16, `${query}: ${names}`);
    }
    assert.deepEqual(await listed('color'), await listed('Colours'));
    assert.ok((await listed('color')).includes('hue'));
    assert.deepEqual(await listed('zebra'), []);
    await shows(page.getByRole('status'), 'No effect matches');
  });

  it("keeps the gallery's search, place and theme over a visit to a tile", async () => {
    await page.goto(`${origin}/catalog/?path=/story/start--gallery&globals=theme:light`);
    const story = page.frameLocator('#storybook-preview-iframe');
    await story.getByRole('searchbox').fill('color');
    const tile = story.getByRole('link', { name: /^tint/ });
    await tile.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => frames[0].scrollY);
    assert.ok(top > 0);
    await tile.click();
    await story.locator('[data-theme=light] .pictures').waitFor();
    await page.goBack();
    await story.locator('[data-theme=light] .gallery').waitFor();
    await page.waitForFunction((y) => frames[0].scrollY === y, top);
    assert.equal(await story.getByRole('searchbox').inputValue(), 'color');
  });

  it("keeps a list of colours that is typed into an effect's control over a reload", async () => {
    await page.goto(`${origin}/catalog/?path=/story/effects--gradient-map`);
    const listing = page.frameLocator('#storybook-preview-iframe').locator('.listing');
    await page.locator('#control-colors').fill('#102030 rgb(9, 9, 9) gold');
    await shows(listing, 'colors="#102030 rgb(9, 9, 9) gold"');
    await page.reload();
    await shows(listing, 'colors="#102030 rgb(9, 9, 9) gold"');
    await page.waitForFunction(() =>
      /^#102030/.test(document.querySelector('#control-colors').value),
    );
  });

  it("shows each sample in a room of its own, on light too, and the fox's maps on the fox alone", async () => {
    await open('effects--flash', '&globals=theme:light');
    const flashed = await pixelsOf(page.locator('fx-sprite').first());
    assert.ok(flashed.filter((pixel) => Math.min(...pixel) < 160).length > flashed.length / 5);
    for (const name of ['light', 'recolor']) {
      await show(`effects--${name}`);
      const mapped = page.locator('[light-normal], [recolor-mask]');
      assert.equal(await mapped.getAttribute('src'), 'art/hero.svg');
    }
    for (const id of ['effects--shatter', 'effects--reflection', 'start--gallery']) {
      await show(id);
      // Whole reflections fit, and what flies farther is clipped.
      const spilling = await page.locator('.frame').evaluateAll((rooms) =>
        rooms.flatMap((room) => {
          const { bottom, height } = room.firstElementChild.getBoundingClientRect();
          const end = room.querySelector('[effect=reflection]') ? bottom + 0.6 * height : 0;
          const isClipped = getComputedStyle(room).overflow === 'clip';
          return isClipped && end <= room.getBoundingClientRect().bottom ? [] : room.outerHTML;
        }),
      );
      assert.deepEqual(spilling, [], id);
    }
  });

  it('stays whole after a link to the same page, in the manual and in a guide', async () => {
    const story = page.frameLocator('#storybook-preview-iframe');
    for (const id of ['guides--text', 'manual--elements']) {
      await page.goto(`${origin}/catalog/?path=/story/${id}`);
      await story.locator('main a[href^="#"]').last().click();
      await page.waitForFunction(() => frames[0]?.location.hash);
    }
    await page.waitForFunction(() => frames[0].scrollY > 0);
    const sizeOf = (selector) =>
      story
        .locator(selector)
        .first()
        .evaluate((own) => parseFloat(getComputedStyle(own).fontSize));
    assert.ok((await sizeOf('h2 code')) > 1.3 * (await sizeOf('main p')));
  });

  it('has a story and a heading for every link of the manual', async () => {
    await open('start--device-check');
    const [places, links] = [new Set(stories), []];
    for (const id of stories.filter((name) => name.startsWith('manual--'))) {
      await show(id);
      const { anchors, hrefs } = await page.locator('main').evaluate((main) => ({
        anchors: [...main.querySelectorAll('[id]')].map((heading) => heading.id),
        hrefs: [...main.querySelectorAll('a')].map((link) => link.getAttribute('href')),
      }));
      for (const anchor of anchors) places.add(`${id}#${anchor}`);
      for (const href of hrefs.filter((each) => !each.startsWith('https:'))) {
        links.push(href.startsWith('#') ? id + href : href.replace('./?path=/story/', ''));
      }
    }
    assert.ok(links.length > 50);
    assert.deepEqual(
      links.filter((link) => !places.has(decodeURIComponent(link))),
      [],
    );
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
    await open('manual--bake');
    const examples = [];
    for (const id of stories.filter((name) => /^(buttons|interaction|guides)--/.test(name))) {
      await show(id);
      examples.push({ id, code: await copied(), layout: await layoutIn('.example') });
    }
    for (const { id, code, layout } of examples) {
      await paste(code);
      assert.deepEqual(layout.overflowing, [], id);
      assert.deepEqual(await layoutIn('body'), layout, id);
    }
  });
});
