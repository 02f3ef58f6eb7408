import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { decode, encode } from 'fast-png';
import { launchHeadlessShell } from '../../scripts/browsers.mjs';
import { serve } from '../../scripts/serve.mjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const cleanups = [];
after(async () => {
  for (const cleanup of cleanups.reverse()) await cleanup();
});

/** Gives a command's output. When it fails, the error holds that output. */
export function run(cwd, command, ...args) {
  return promisify(execFile)(command, args, {
    cwd,
    maxBuffer: 2 ** 26,
    shell: process.platform === 'win32',
  }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );
}

export async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), 'fx-'));
  cleanups.push(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** Packs what has been built. */
export async function pack() {
  const folder = await scratch();
  return join(
    folder,
    (await run(root, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', folder))
      .trim()
      .split('\n')
      .at(-1),
  );
}

/** A new project outside the checkout, with the package installed from `source`. */
export async function install(source, ...flags) {
  const folder = await scratch();
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  await run(
    folder,
    'npm',
    'install',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    ...flags,
    source,
  );
  return folder;
}

/** 40 × 40, in the colour 200, 100, 50. */
export const ORANGE = encode({
  width: 40,
  height: 40,
  channels: 3,
  data: Uint8Array.from({ length: 4800 }, (_, i) => [200, 100, 50][i % 3]),
});

let browser;

/** Opens a site whose files come from `read`. `faults` gathers its errors and warnings. */
export async function visit(read) {
  if (!browser) {
    browser = await launchHeadlessShell(['--enable-bfcache'], {
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
    });
    cleanups.push(() => browser.close());
  }
  const site = await serve((path) =>
    path === '/orange.png' || path === '/favicon.ico' ? ORANGE : read(path),
  );
  cleanups.push(site.close);
  const page = await browser.newPage({ baseURL: site.origin });
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (message) =>
      /error|warning/.test(message.type()) &&
      !/GL Driver Message|^Lit is in dev mode/.test(message.text()) &&
      faults.push(message.text()),
  );
  await page.goto('/');
  return { page, faults };
}

/** A site of one page, and of a folder's files. */
export const siteOf = (html, folder) => (path) =>
  path === '/' ? `<!doctype html>${html}` : readFile(join(folder, path));

/** The colour on the screen near an element's top-left corner, once it has drawn. */
export async function colorOf(page, selector) {
  const element = page.locator(selector);
  await element.evaluate(async (own) => {
    await customElements.whenDefined(own.localName);
    await own.rendered();
  });
  const { x, y } = await element.boundingBox();
  return [
    ...decode(
      await page.screenshot({ clip: { x: x + 3, y: y + 3, width: 1, height: 1 } }),
    ).data.slice(0, 3),
  ];
}
