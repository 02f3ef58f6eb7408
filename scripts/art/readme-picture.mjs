// Writes the README's picture: a moment of the showcase. Run `npm run build:storybook` first.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launchHeadlessShell } from '../browsers.mjs';
import { serve } from '../serve.mjs';

const [catalog = 'storybook-static'] = process.argv.slice(2);

/** Runs in the page: strikes the goblin, and holds its damage number at the top of its rise. */
async function pose() {
  document.querySelector('.goblin').click();
  const slash = document.querySelector('[value=Slash]');
  slash.click();
  slash.getAnimations()[0].pause();
  slash.getAnimations()[0].currentTime = 400;
  const damage = document.querySelector('.damage');
  damage.getAnimations()[0].pause();
  damage.style.top = '-32%';
  const elements = document.querySelectorAll('fx-sprite, fx-button, fx-text, fx-group');
  for (const element of elements) element.time = '1300ms';
  await Promise.all([...elements].map((element) => element.rendered()));
}

const site = await serve((path) => readFile(join(catalog, path)));
const browser = await launchHeadlessShell();
const page = await browser.newPage({
  viewport: { width: 1200, height: 700 },
  reducedMotion: 'reduce',
});
await page.goto(`${site.origin}/iframe.html?id=start--showcase`);
await page.locator('.goblin fx-sprite:state(ready)').waitFor();
await page.evaluate(pose);
await page.locator('game-screen main').screenshot({ path: 'docs/images/showcase.png' });
await browser.close();
site.close();
