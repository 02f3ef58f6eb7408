import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { decode, encode } from 'fast-png';
import { launchHeadlessShell } from '../../scripts/browsers.mjs';
import { serve } from '../../scripts/serve.mjs';
import { root } from '../package/consumer.mjs';
import { bundle } from '../support/bundler.mjs';

const PAGE = `<!doctype html>
<html lang="en">
<title>Playground</title>
<meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="page.css">
<body style="margin: 0">
<script type="module" src="page.js"></script>`;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2.625 };

let browser, site;
/** Uncaught errors, and requests for what is not the playground's, in the present test. */
let faults = [];

before(async () => {
  const [js, css] = await bundle(join(root, 'test/playground/page.ts'), {
    conditions: ['production'],
  });
  const files = { '/': PAGE, '/page.js': js, '/page.css': css, '/blank': '<!doctype html>' };
  site = await serve((path) => files[path] ?? readFile(join(root, 'stories', path)));
  browser = await launchHeadlessShell();
});

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(faults.splice(0), []);
});

after(async () => {
  await browser?.close();
  site?.close();
});

/** The playground's own server. A URL on it that does not exist is a fault once it is asked for. */
export const origin = () => site.origin;

/** A browser that has never seen the playground. Reduced motion keeps the stage still. */
export async function newProfile(options = DESKTOP) {
  const context = await browser.newContext({
    ...options,
    baseURL: site.origin,
    reducedMotion: 'reduce',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  context.setDefaultTimeout(60_000);
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('response', (response) => {
    if (!response.ok()) faults.push(`${response.status()} for ${response.url()}`);
  });
  return context;
}

/** Opens the playground in a new tab. */
export async function open(profile, url = '/') {
  const page = await (profile ?? (await newProfile())).newPage();
  await page.goto(url);
  await stage(page).waitFor({ state: 'attached' });
  return page;
}

export const stage = (page) => page.locator('.subject :is(fx-sprite, fx-text)');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const radio = (page, name) => page.getByRole('radio', { name, exact: true });
export const notice = (page) => page.getByLabel('Picture problems');
export const code = (page) => page.locator('playground-code pre').first();

/** Waits until the element's text matches. */
export const shows = (locator, hasText) => locator.filter({ hasText }).waitFor();
export const isSaved = (page) => shows(page.locator('.saved'), 'Saved in this browser');

export async function addEffect(page, name) {
  await radio(page, 'Effects').check();
  await button(page, 'Add an effect').click();
  await page.getByRole('searchbox', { name: 'Find an effect' }).fill(name);
  await button(page.getByRole('dialog'), name).click();
}

export async function removeFirstEffects(page) {
  await radio(page, 'Effects').check();
  await button(page, 'Remove shine').click();
  await button(page, 'Remove outline').click();
}

/** A PNG file, for a picker. `colorAt` gives `[r, g, b, a]`. */
export function png(name, width, height, colorAt) {
  const data = new Uint8Array(width * height * 4);
  for (let i = 0; i < width * height; i++)
    data.set(colorAt(i % width, Math.floor(i / width)), i * 4);
  const buffer = encode({ width, height, data }, { zlib: { level: 1 } });
  return { name, mimeType: 'image/png', buffer: Buffer.from(buffer) };
}

export const json = (name, content) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(content)),
});

export async function pick(page, ...files) {
  await radio(page, 'Art').check();
  await page.getByLabel('Add your files').setInputFiles(files);
}

/** Brings a file as the system does: by `drop` or by `paste`. */
export function bring(page, how, { name, mimeType, buffer }) {
  return page.evaluate(
    ([how, name, type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      const event =
        how === 'drop'
          ? new DragEvent(how, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(how, { clipboardData: data, bubbles: true });
      document.querySelector('h1').dispatchEvent(event);
    },
    [how, name, mimeType, [...buffer]],
  );
}

/** The files that an action saves, by name. */
export async function downloads(page, count, action) {
  const started = [];
  const all = page.waitForEvent('download', (download) => started.push(download) === count);
  await Promise.all([all, action()]);
  const read = async (download) => [
    download.suggestedFilename(),
    await readFile(await download.path()),
  ];
  return Object.fromEntries(await Promise.all(started.map(read)));
}

/** A PNG's size and pixels. */
export function picture(bytes) {
  const { width, height, data, channels } = decode(bytes);
  const at = (x, y) => [...data.subarray((y * width + x) * channels).subarray(0, channels)];
  return { size: [width, height], at, middle: at(width >> 1, height >> 1) };
}

export async function savePng(page) {
  const files = await downloads(page, 1, () => button(page, 'Save PNG').click());
  return picture(Object.values(files)[0]);
}

/** What an element draws, overhang included. */
export async function drawn(element) {
  const bytes = await element.evaluate(async (own) => {
    await customElements.whenDefined(own.localName);
    return [...new Uint8Array(await (await own.toBlob()).arrayBuffer())];
  });
  return picture(Uint8Array.from(bytes));
}

/** Writes records as a release would have, and gives the works that are there now. */
export async function useDatabase(profile, { works = [], files = [] } = {}, version = 1) {
  const page = await profile.newPage();
  await page.goto('/blank');
  const found = await page.evaluate(
    async ({ works, files, version }) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const request = indexedDB.open('fx-playground', version);
      request.onupgradeneeded = ({ oldVersion }) => {
        if (oldVersion) return;
        request.result.createObjectStore('works', { keyPath: 'id', autoIncrement: true });
        request.result.createObjectStore('files', { keyPath: ['work', 'name'] });
      };
      const transaction = (await done(request)).transaction(['works', 'files'], 'readwrite');
      for (const work of works) transaction.objectStore('works').put(work);
      for (const file of files) {
        transaction.objectStore('files').put({ ...file, bytes: Uint8Array.fromBase64(file.bytes) });
      }
      const all = transaction.objectStore('works').getAll();
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      return all.result;
    },
    { works, files, version },
  );
  await page.close();
  return found;
}
