// Slow: it builds the catalog, and installs the package.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { ORANGE } from '../package/consumer.mjs';
import { blocks } from '../package/manual.mjs';
import { effectNames } from '../support/effect-names.mjs';
import {
  button,
  copied,
  open,
  page,
  paste,
  pixelsOf,
  root,
  show,
  shows,
  stories,
} from './support.mjs';

const atLeast = (value, least) => assert.ok(value >= least, `${value} is below ${least}`);

describe('the catalog', () => {
  it('has a story for every effect', async () => {
    const effects = effectNames().map((name) => `effects--${name}`);
    assert.deepEqual(stories.filter((id) => id.startsWith('effects--')).sort(), effects.sort());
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
    await shows(page.locator('.note'), 'pixelate(size, amount, mode: …, within: …)');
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
});

describe('pasted into a fresh project,', () => {
  const isGold = ([red, green, blue]) =>
    red > 180 && green > 110 && green <= red && blue < green - 40;
  const isGray = (pixel) => Math.max(...pixel) - Math.min(...pixel) < 4;
  const isVivid = (pixel) => Math.max(...pixel) - Math.min(...pixel) > 100;
  const isDark = (pixel) => Math.max(...pixel) < 60;
  const isPureGold = (pixel) => `${pixel}` === '255,215,0';
  const count = async (selector, test, margin) =>
    (await pixelsOf(page.locator(selector).first(), margin)).filter(test).length;

  it("the welcome page's code shows an outlined fox, and an outlined headline in colour", async () => {
    await open('start--welcome');
    await paste(await copied());
    // The fox is over 300 pixels around, and has no such gold of its own.
    atLeast(await count('fx-sprite', isPureGold, 4), 300);
    atLeast(await count('fx-text', isVivid), 400);
    atLeast(await count('fx-text', isDark, 3), 500);
  });

  it("the README's code shows each of its effects", async () => {
    const art = (name) => readFile(join(root, 'stories/art', name));
    await paste(`<!doctype html>${blocks('README.md', 'html')[0]}`, {
      '/hero.png': ORANGE,
      '/attack.png': ORANGE,
      '/items.json': await art('items.json'),
      '/items.webp': await art('items.webp'),
    });
    // A turn of 1.2 takes the square's orange to purple, and its outline is 2 pixels wide.
    assert.equal(
      await count('fx-sprite', ([red, green, blue]) => blue > red && red > green),
      40 * 40,
    );
    atLeast(await count('fx-sprite', isPureGold, 2), 4 * 2 * 40);
    atLeast(await count('[sheet]', ([red, green]) => red > 2 * green), 100);
    assert.equal(await count('fx-button', (pixel) => !isGray(pixel)), 0);
    atLeast(await count('fx-button', ([red]) => red < 200), 800);
    atLeast(await count('fx-text', isGold), 150);
  });
});

describe('with no script, and a real pointer,', () => {
  before(() => open('manual--bake'));

  async function showPlain(id) {
    await show(id);
    assert.equal(await page.locator('.example script').count(), 0);
  }

  /** Where a share of an element's width and height lies. */
  async function pointIn(selector, across, down) {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return [x + across * width, y + down * height];
  }

  it('the card tilts toward each side', async () => {
    await showPlain('interaction--foil-card');
    const [left, right] = [
      await pointIn('fx-group', 0.1, 0.5),
      await pointIn('fx-group', 0.9, 0.5),
    ];
    for (const [point, sign] of [
      [left, 1],
      [right, -1],
    ]) {
      await page.mouse.move(...point);
      await page.waitForFunction((way) => {
        const { transform } = getComputedStyle(document.querySelector('fx-group'));
        return new DOMMatrix(transform).m13 * way > 0.2;
      }, sign);
    }
  });

  it('a click on the map picks the land beneath it, and none at sea', async () => {
    await showPlain('interaction--world-map');
    for (const [across, down, name] of [
      [0.2, 0.4, 'Old Wood'],
      [0.8, 0.25, 'Ash Wastes'],
      [0.03, 0.05, 'Ash Wastes'],
    ]) {
      await page.mouse.click(...(await pointIn('.realm', across, down)));
      assert.equal(await page.locator('.realm :checked ~ span').textContent(), name);
    }
  });

  it('the gallery takes away the pictures above the chosen one', async () => {
    await showPlain('interaction--slides');
    await page.getByText('Night', { exact: true }).click();
    const showing = await page.locator('.slide').evaluateAll((slides) =>
      Promise.all(
        slides.map(async (slide) => {
          const context = new OffscreenCanvas(32, 32).getContext('2d');
          context.drawImage(await createImageBitmap(await slide.toBlob()), 0, 0, 32, 32);
          return context.getImageData(0, 0, 32, 32).data.some(Boolean);
        }),
      ),
    );
    assert.deepEqual(showing, [false, true, true, true, true]);
  });

  it('the gallery goes on from what shows, when a slide is picked during a swap', async (test) => {
    await open('interaction--slides');
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    test.after(() => page.emulateMedia({ reducedMotion: 'reduce' }));
    /** Picks a slide, and holds the transitions that this starts at a time. */
    async function pickAndHold(index, time) {
      await page.locator('.slides').evaluate(
        async (slides, [index, time]) => {
          const earlier = slides.getAnimations({ subtree: true });
          slides.querySelectorAll('input')[index].click();
          for (const animation of slides.getAnimations({ subtree: true })) {
            if (earlier.includes(animation)) continue;
            animation.pause();
            animation.currentTime = time;
          }
          await Promise.all([...slides.querySelectorAll('.slide')].map((each) => each.rendered()));
        },
        [index, time],
      );
      return pixelsOf(page.locator('.slide').first(), -20);
    }
    const changedShare = (a, b) =>
      a.filter((pixel, i) => pixel.some((value, c) => Math.abs(value - b[i][c]) > 8)).length /
      a.length;
    const start = await pickAndHold(0, 0);
    const halfway = await pickAndHold(1, 600);
    atLeast(changedShare(start, halfway), 0.2);
    for (const index of [2, 0])
      atLeast(1 - changedShare(halfway, await pickAndHold(index, 0)), 0.99);
  });

  it('a layer that is put on later is in step', async () => {
    await showPlain('interaction--layers');
    await page.getByLabel('Sword').uncheck();
    await page.locator('.cape').evaluate((cape) => (cape.time = '1500ms'));
    await page.getByLabel('Sword').check();
    const frames = await page
      .locator('.doll fx-sprite')
      .evaluateAll((layers) =>
        Promise.all(layers.map((layer) => layer.rendered().then(() => layer.currentFrame.index))),
      );
    // Four frames of 220 ms and four of 140 come before it.
    assert.deepEqual(frames, [8, 8, 8]);
  });
});
