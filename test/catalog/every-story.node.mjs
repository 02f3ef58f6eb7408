// Slow: it draws every effect, and pastes every example.
import assert from 'node:assert/strict';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { effectNames } from '../support/effect-names.mjs';
import {
  button,
  copied,
  DESKTOP,
  faults,
  open,
  origin,
  page,
  paste,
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

  it('keeps the parts of the showcase apart, on a phone and on a desktop', async () => {
    await open('start--showcase');
    for (const width of [390, 980, DESKTOP.width]) {
      await page.setViewportSize({ ...DESKTOP, width });
      const parts = await page
        .locator('header, .hero, .foe, .skills, .inventory')
        .filter({ visible: true })
        .all();
      const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
      const spans = (a, b, start, size) =>
        a[start] < b[start] + b[size] - 1 && b[start] < a[start] + a[size] - 1;
      const overlap = (a, b) => a !== b && spans(a, b, 'x', 'width') && spans(a, b, 'y', 'height');
      const misplaced = boxes.filter(
        (a) => a.x + a.width > width || boxes.some((b) => overlap(a, b)),
      );
      assert.deepEqual([boxes.length, misplaced], [8, []], `at ${width}`);
    }
  });

  it('plays the showcase: 200 items, and a foe that is frozen, killed and replaced', async () => {
    await open('start--showcase');
    assert.equal(await page.getByRole('radio').count(), 200);
    await page.locator('.goblin').click();
    // The page prefers reduced motion, which must not skip a cooldown.
    const halfway = await page.locator('[value=Freeze]').evaluate((skill) => {
      skill.click();
      skill.getAnimations()[0].currentTime = 3000;
      return getComputedStyle(skill).getPropertyValue('--fx-cooldown-progress');
    });
    assert.equal(halfway, '0.5');
    await page.locator('.goblin fx-sprite[effect*=freeze]').waitFor();
    await button('Inferno').click();
    await page.locator('.goblin fx-sprite[effect=none]').waitFor();
    assert.deepEqual(faults, []);
  });
});
