import assert from 'node:assert/strict';
import { it } from 'node:test';
import { visit } from './consumer.mjs';
import { blocks, fileAt } from './manual.mjs';

it('the manual’s dialogue box is skipped and advanced by clicks and keys, under the autoloader', async () => {
  const recipe = blocks('docs/letters.md', 'html').find((html) => html.includes('.dialogue'));
  // Held, a line never ends by itself, however slow the machine is.
  const html = `<!doctype html><meta charset="utf-8"><body style="--fx-play-state: paused">
    <script type="module" src="node_modules/fx-elements/dist/auto/index.js"></script>${recipe}`;
  const { page, faults } = await visit((path) => (path === '/' ? html : fileAt(path)));
  const prompts = () => page.locator('.more').isVisible();

  await page.waitForFunction(() => document.querySelector('fx-text:state(revealing)'));
  assert.equal(await prompts(), false);
  await page.click('.dialogue');
  assert.equal(await prompts(), true);
  await page.keyboard.press('Enter');
  assert.match(await page.textContent('fx-text'), /dragon/);
  assert.equal(await prompts(), false);
  await page.keyboard.press('Space');
  assert.equal(await prompts(), true);
  await page.keyboard.press('Space');
  assert.equal(await page.locator('.dialogue').count(), 0);
  assert.deepEqual(faults, []);
  await page.close();
});
