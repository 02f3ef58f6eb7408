import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { effectNames } from '../support/effect-names.mjs';
import { button, copied, open, page, paste, show, shows, stories } from './support.mjs';

describe('the catalog', () => {
  it('has a story for every effect', async () => {
    const effects = effectNames().map((name) => `effects--${name}`);
    assert.deepEqual(stories.filter((id) => id.startsWith('effects--')).sort(), effects.sort());
  });

  it('has a first page that works when pasted', async () => {
    await open('start--welcome');
    await paste(await copied());
    assert.equal(await page.locator('fx-sprite, fx-text').count(), 2);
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

  it('the gallery shows the chosen picture alone', async () => {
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
    assert.deepEqual(showing, [false, true, false, false]);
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
