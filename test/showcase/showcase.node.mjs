// Slow: it plays the game through four times.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import axe from 'axe-core';
import { serveShowcase } from '../../scripts/art/showcase-site.mjs';
import { launchHeadlessShell } from '../../scripts/browsers.mjs';

const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 700 };
const NAME = '<i>Zoë';

let site, browser, page, faults;

before(async () => {
  [site, browser] = await Promise.all([serveShowcase(), launchHeadlessShell()]);
});

after(async () => {
  await browser?.close();
  site?.close();
});

/** A low density spares software GL. */
async function open(options) {
  await page?.close();
  page = await browser.newPage({ viewport: DESKTOP, deviceScaleFactor: 0.25, ...options });
  page.setDefaultTimeout(60_000);
  faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    const text = message.text();
    if (message.type() === 'error' || text.startsWith('fx-elements:')) faults.push(text);
  });
  await page.goto(site.origin);
}

const button = (name) => page.getByRole('button', { name });
const valueOf = (label) => page.getByLabel(label).evaluate(({ value }) => value);
const isOn = async (screen) => (await page.locator(`section.${screen}`).count()) > 0;
const PLAYABLE = '.card[aria-disabled=false]:not([inert])';

/** Waits for the player's turn, with a full hand. Gives `false` if the battle is over instead. */
async function nextTurn() {
  await page.locator(`${PLAYABLE}:nth-child(4 of ${PLAYABLE}), .loot, .defeat`).waitFor();
  return isOn('battle');
}

const MOUSE = { press: (control) => control.click(), aim: (radio) => radio.click() };
const TOUCH = { press: (control) => control.tap(), aim: (radio) => radio.tap() };

async function pressUntilFocused(key, control) {
  await control.waitFor();
  for (let presses = 0; presses < 12; presses++) {
    if (await control.evaluate((element) => element.matches(':focus-within'))) return;
    await page.keyboard.press(key);
  }
  assert.fail(`${key} does not reach ${control}`);
}

const KEYBOARD = {
  async press(control) {
    await pressUntilFocused('Tab', control);
    await page.keyboard.press('Enter');
  },
  async aim(radio) {
    await pressUntilFocused('Shift+Tab', page.getByRole('radio', { checked: true }));
    await pressUntilFocused('ArrowRight', radio);
  },
};

async function reachBattle({ press }, check = () => {}) {
  await page.getByLabel('Name your knight').fill(NAME);
  await check();
  await press(button('Begin'));
  await page.getByText(`So you are ${NAME}.`).waitFor();
  // The first line types itself out, and the others are skipped.
  await button('Next').waitFor();
  await check();
  while (await isOn('dialogue')) await press(button(/Skip|Next/));
  await nextTurn();
  await check();
}

async function win({ press, aim }, check = () => {}) {
  async function play(card, foe) {
    await aim(page.getByRole('radio', { name: foe }));
    await press(button(card).first());
    await nextTurn();
  }
  const health = () => valueOf(`Health of ${NAME}`);

  await play('Slash', 'Bat');
  await play('Inferno', 'Goblin');
  assert.deepEqual([await health(), await valueOf('Health of Goblin')], [12, 3]);
  await press(button('Heal'));
  await play('Slash', 'Slime King');
  assert.equal(await health(), 19);
  await play('Slash', 'Slime King');

  await button('Open the chest').waitFor();
  await check();
  await press(button('Open the chest'));
  await page.locator('.wallet', { hasText: '250' }).waitFor();
  await check();
  await press(button('Play again'));
  assert.equal(await page.getByLabel('Name your knight').inputValue(), NAME);
  assert.deepEqual(faults, []);
}

/** The screen's controls, meters and panels lie within the window, and no control covers another. */
async function checkLayout() {
  const misplaced = await page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(`main :is(${selector})`)];
    const isOutside = (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    };
    const isCovered = (control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const controls = all('button, input, fx-button:not([hidden])');
    return [
      ...[...controls, ...all('fx-meter, fx-panel, fx-text')].filter(isOutside),
      ...controls.filter(isCovered),
    ].map(({ outerHTML }) => outerHTML);
  });
  assert.deepEqual(misplaced, []);
}

async function checkAccessibility() {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}

/** The values of the meters, by their names, as a screen reader gets them. */
async function spokenMeters() {
  const devTools = await page.context().newCDPSession(page);
  const { nodes } = await devTools.send('Accessibility.getFullAXTree');
  const meters = nodes.filter(({ role }) => role?.value === 'meter');
  return Object.fromEntries(meters.map(({ name, value }) => [name.value, value.value]));
}

describe('the showcase', () => {
  it('plays through by mouse, on a desktop', async () => {
    await open();
    await reachBattle(MOUSE, checkLayout);
    await win(MOUSE, checkLayout);
  });

  it('pauses in mid-swing, and heals while a foe dissolves', async () => {
    await reachBattle(MOUSE);
    await page.getByRole('radio', { name: 'Goblin' }).click();
    await button('Inferno').click();
    await nextTurn();

    // In one task with the click, so that the swing cannot land first.
    await button('Slash')
      .first()
      .evaluate((card) => {
        card.click();
        document.querySelector('.pause').click();
      });
    const frameOfHero = () =>
      page.locator('.hero .figure').evaluate(async (figure) => {
        await figure.rendered();
        return figure.currentFrame.index;
      });
    const frame = await frameOfHero();
    // Longer than the swing.
    await page.evaluate(() => document.body.animate(null, 800).finished.then(() => {}));
    assert.equal(await frameOfHero(), frame);

    await page.locator('[role=radiogroup]').evaluate((foes) => {
      const drink = () => document.querySelector('.potion button').click();
      new MutationObserver(drink).observe(foes, { subtree: true, attributeFilter: ['hidden'] });
    });
    await button('Resume').click();
    await page.getByRole('log').getByText(`fells Goblin! ${NAME} heals 12.`).waitFor();
    assert.deepEqual(faults, []);
  });

  it('plays through by touch, on a phone', async () => {
    await open({ viewport: PHONE, hasTouch: true, isMobile: true });
    await reachBattle(TOUCH, checkLayout);
    await win(TOUCH, checkLayout);
  });

  it('plays through by keyboard, which also pauses it', async () => {
    await open({ viewport: PHONE });
    await reachBattle(KEYBOARD);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('.card:focus').waitFor();
    await win(KEYBOARD);
  });

  it('is lost, and then won, under reduced motion, and tells a screen reader all', async () => {
    await open({ reducedMotion: 'reduce' });
    await reachBattle(MOUSE, checkAccessibility);
    await button('Frost').click();
    await nextTurn();
    await button('Heal').click();
    await button('Venom').click();
    await nextTurn();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.deepEqual(await spokenMeters(), {
      [`Health of ${NAME}`]: 21,
      'Health of Goblin': 12,
      'Health of Slime King': 16,
      "Potion's charge": 1,
    });

    while (await nextTurn()) await page.locator('.card').last().click();
    await checkAccessibility();
    await button('Try again').click();
    await win(MOUSE, checkAccessibility);
  });
});
