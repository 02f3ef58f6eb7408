// Builds the catalog, and opens its stories in one page. With CATALOG=FOLDER, it takes that build.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { decode } from 'fast-png';
import { preview } from 'vite';
import { launchHeadlessShell } from '../../scripts/browsers.mjs';
import { serve } from '../../scripts/serve.mjs';
import { install, pack } from '../package/consumer.mjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const DESKTOP = { width: 1280, height: 800 };

let site, server, browser;
export let origin, page, stories;
/** Another site: a fresh project with the package from `npm pack`, and the files of `pasted`. */
let project, installed, pasted;
/** Errors, warnings, failed requests and requests to other origins, since the story was opened. */
export const faults = [];

async function build() {
  const folder = await mkdtemp(join(tmpdir(), 'fx-catalog-'));
  await promisify(execFile)(
    'npm',
    ['run', 'build:storybook', '--', '--quiet', '--output-dir', folder],
    { cwd: root, shell: process.platform === 'win32' },
  );
  return folder;
}

before(async () => {
  site = process.env.CATALOG ?? (await build());
  stories = Object.keys(JSON.parse(await readFile(join(site, 'index.json'), 'utf8')).entries);
  // In a folder, on a host that sends no CORS headers.
  server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/catalog/',
    build: { outDir: site },
    preview: { host: '127.0.0.1', port: 0, cors: false },
  });
  origin = `http://127.0.0.1:${server.httpServer.address().port}`;
  project = await serve((path) => pasted[path] ?? readFile(join(installed, path)));
  browser = await launchHeadlessShell();
  page = await browser.newPage({
    viewport: DESKTOP,
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  page.setDefaultTimeout(120_000);
  await page.route(
    (url) => url.origin !== origin && url.origin !== project.origin,
    (route) => {
      faults.push(`Outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) =>
      (message.type() === 'error' || message.text().startsWith('fx-elements:')) &&
      faults.push(message.text()),
  );
  page.on(
    'response',
    (response) =>
      response.status() >= 400 && faults.push(`${response.status()} for ${response.url()}`),
  );
});

after(async () => {
  await browser?.close();
  await server?.close();
  project?.close();
  if (!process.env.CATALOG) await rm(site, { recursive: true, force: true });
});

/** Waits until each of the story's elements has drawn, and gives their errors. */
async function settle() {
  await page
    .locator('main.manual, device-check, game-screen, fx-sprite, fx-button, fx-text, fx-panel')
    .first()
    .waitFor({ state: 'attached' });
  // The showcase's loading screen replaces itself.
  await page.locator('game-screen:not(:has(form))').waitFor({ state: 'detached' });
  return page.evaluate(async () => {
    const elements = [
      ...document.querySelectorAll('fx-sprite, fx-button, fx-text, fx-group, fx-panel, fx-meter'),
    ];
    await Promise.all(elements.map(({ localName }) => customElements.whenDefined(localName)));
    await Promise.all(elements.map((element) => element.rendered()));
    return elements.flatMap(
      (element) =>
        element.error?.message ??
        (element.matches(':state(ready)') ? [] : `Not ready: ${element.outerHTML}`),
    );
  });
}

export async function open(id, query = '') {
  faults.length = 0;
  await page.goto(`${origin}/catalog/iframe.html?id=${id}${query}`);
  assert.deepEqual([...(await settle()), ...faults], [], id);
}

/** Goes to another story as the sidebar does, which is far quicker than loading the page again. */
export async function show(id) {
  faults.length = 0;
  await page.evaluate(async (storyId) => {
    const channel = globalThis.__STORYBOOK_ADDONS_CHANNEL__;
    await new Promise((resolve) => {
      channel.on('storyFinished', (story) => story.storyId === storyId && resolve());
      channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
    });
  }, id);
  assert.deepEqual([...(await settle()), ...faults], [], id);
}

/** Presses the story's last Copy button, and gives the code. */
export async function copied() {
  await page.getByRole('button', { name: 'Copy' }).last().click();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Opens the code as the page of another site, where it must draw with no fault. */
export async function paste(code, files = {}) {
  installed ??= await install(await pack());
  pasted = { '/': code, ...files };
  await page.goto(project.origin);
  assert.deepEqual([...(await settle()), ...faults], [], code);
}

/** Waits until the element's text matches. */
export const shows = (locator, pattern) => locator.filter({ hasText: pattern }).waitFor();
export const button = (name) => page.getByRole('button', { name, exact: true });

/** The `[r, g, b]` of each pixel that the screen shows in an element's box, and `margin` around it. */
export async function pixelsOf(locator, margin = 0) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  const clip = {
    x: x - margin,
    y: y - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  };
  const { data, channels } = decode(await page.screenshot({ clip }));
  return Array.from({ length: data.length / channels }, (_, i) => [
    ...data.subarray(i * channels, i * channels + 3),
  ]);
}
