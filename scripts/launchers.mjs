// The browsers that Web Test Runner drives. Its own launchers open a new window for each test file,
// which takes longer than most files do, and none of them knows WebKitGTK.
import { availableParallelism } from 'node:os';
import puppeteer from 'puppeteer-core';
import { firefoxOptions, launchHeadlessShell, webkitDriver } from './browsers.mjs';
import { webDriverPage } from './webdriver-page.mjs';

const VIEWPORT = { width: 800, height: 600 };
/** Where the pointer waits between files, clear of what tests put on the page. */
const POINTER_REST = [VIEWPORT.width - 20, VIEWPORT.height - 100];

/**
 * Runs up to `concurrency` files at a time, each in a browser of its own, so that they share neither
 * focus nor a GPU process. `open` gives `{ page, close }`; the page then serves file after file.
 * `type` tells the runner's input commands whose API the page has.
 */
function launcher({ name, type, concurrency, open }) {
  const opened = [];
  const idle = [];
  const busy = new Map();

  async function takePage() {
    if (idle.length > 0) return idle.pop();
    const browser = await open();
    opened.push(browser);
    return browser.page;
  }

  return {
    name,
    type,
    concurrency: Number(process.env.JOBS ?? concurrency),
    getPage: (id) => busy.get(id),
    isActive: (id) => busy.has(id),
    getBrowserUrl: (id) => busy.get(id).url(),
    async startSession(id, url) {
      const page = await takePage();
      busy.set(id, page);
      await page.goto(url);
    },
    async stopSession(id) {
      const page = busy.get(id);
      busy.delete(id);
      // This throws if the page has crashed, which then serves no other file.
      await page.mouse.move(...POINTER_REST);
      idle.push(page);
      return {};
    },
    async startDebugSession() {
      throw new Error('To debug a test, run it with --manual and open it in your own browser.');
    },
    async stop() {
      idle.length = 0;
      await Promise.all(opened.splice(0).map(({ close }) => close()));
    },
  };
}

/** Chromium otherwise encodes a PNG only when it is idle, which can take a fifth of a second. */
const CHROMIUM_TEST_ARGS = ['--enable-blink-features=NoIdleEncodingForWebTests'];

export function chromium() {
  return launcher({
    name: 'Chromium',
    type: 'playwright',
    // Tests spend most of their time waiting for frames.
    concurrency: Math.min(8, 2 * availableParallelism()),
    async open() {
      const browser = await launchHeadlessShell(CHROMIUM_TEST_ARGS);
      return { page: await browser.newPage({ viewport: VIEWPORT }), close: () => browser.close() };
    },
  });
}

/** Stock Firefox, over WebDriver BiDi. */
export function firefox() {
  return launcher({
    name: 'Firefox',
    type: 'puppeteer',
    concurrency: 1,
    async open() {
      const browser = await puppeteer.launch({ ...firefoxOptions(), defaultViewport: VIEWPORT });
      return { page: await browser.newPage(), close: () => browser.close() };
    },
  });
}

/** Painting through software GL, WebKitGTK now and then leaves a layer with a CSS filter white. */
const WEBKIT_TEST_VARIABLES = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };

export function webkit() {
  return launcher({
    name: 'WebKit',
    type: 'puppeteer',
    concurrency: 1,
    async open() {
      const { command, stop } = webkitDriver(WEBKIT_TEST_VARIABLES);
      return { page: webDriverPage(command), close: stop };
    },
  });
}
