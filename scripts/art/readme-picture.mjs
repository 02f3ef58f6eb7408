// Writes the README's picture: a moment of the showcase's battle.
import { launchHeadlessShell } from '../browsers.mjs';
import { serveShowcase } from './showcase-site.mjs';

/** Runs in the page: holds the hero on the frame of the strike, with the damage that it does. */
async function pose() {
  const shown = document.querySelector('.goblin .popup');
  for (const popup of document.querySelectorAll('.popup')) popup.hidden = popup !== shown;
  for (const later of document.querySelectorAll('[role=log] span + span')) later.hidden = true;
  shown.style.translate = '64px -24px';
  Object.assign(document.querySelector('.hero .figure'), { animation: null, frame: 'strike' });
  const elements = [...document.querySelectorAll('main *')].filter(({ rendered }) => rendered);
  for (const element of elements) element.time = '1300ms';
  await Promise.all(elements.map((element) => element.rendered()));
}

const site = await serveShowcase();
const browser = await launchHeadlessShell();
const page = await browser.newPage({
  viewport: { width: 1200, height: 675 },
  reducedMotion: 'reduce',
});
page.setDefaultTimeout(120_000);
const press = (name) => page.getByRole('button', { name }).first().click();

async function play(card, foe) {
  await page.getByRole('radio', { name: foe }).click();
  await press(card);
}

await page.goto(site.origin);
await press('Begin');
while (await page.locator('.dialogue').count()) await press(/Skip|Next/);
// Holds the damage numbers, for pose() to pick from.
await page.addStyleTag({ content: 'game-screen .popup { animation-play-state: paused }' });
await play('Frost', 'Slime King');
await play('Venom', 'Slime King');
await press('Heal');
await play('Gaze', 'Bat');
await play('Inferno', 'Goblin');
await page.locator('.card[aria-disabled=false]').nth(3).hover();
await page.evaluate(pose);
await page.screenshot({ path: 'docs/images/showcase.png' });
await browser.close();
site.close();
