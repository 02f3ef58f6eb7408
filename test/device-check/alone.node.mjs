// Slow: it bundles the library, and compiles every effect.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchHeadlessShell } from '../../scripts/browsers.mjs';
import { root, run, scratch } from '../package/consumer.mjs';

it('the device check runs as one file on a phone, and requests nothing', async (test) => {
  const file = join(await scratch(), 'check.html');
  await run(root, 'node', 'scripts/device-check.mjs', file);
  const browser = await launchHeadlessShell();
  test.after(() => browser.close());
  const page = await browser.newPage({
    viewport: { width: 390, height: 780 },
    deviceScaleFactor: 2.625,
    reducedMotion: 'reduce',
  });
  await page.goto(pathToFileURL(file).href);
  const faults = [];
  page.on(
    'request',
    (request) => /^(blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));

  await page.getByRole('button', { name: 'Start the check' }).click();
  const report = await page.locator('.listing pre').textContent({ timeout: 300_000 });
  assert.match(report, /All \d+ pictures are right/);
  assert.doesNotMatch(report, /Not checked/);
  assert.deepEqual(faults, []);
});
