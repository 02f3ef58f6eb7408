// The browsers that Web Test Runner drives. Playwright drives Chromium. It cannot drive a stock Firefox
// or WebKitGTK, so those two have a launcher of our own.
import { availableParallelism } from 'node:os';
import { playwright, playwrightLauncher } from '@web/test-runner-playwright';
import puppeteer from 'puppeteer-core';
import { CHROMIUM_ARGS, firefoxOptions, headlessShellPath, webkitDriver } from './browsers.mjs';
import { webDriverPage } from './webdriver-page.mjs';

const VIEWPORT = { width: 800, height: 600 };
/** Where the pointer waits between files, clear of what tests put on the page. */
const POINTER_REST = [VIEWPORT.width - 20, VIEWPORT.height - 100];

const jobs = (usual) => Number(process.env.JOBS ?? usual);

/**
 * Pages that serve file after file, since a new window takes longer than many files do. Each is in a
 * browser of its own, so that files share neither focus nor a GPU process. `open` gives `{ page, close }`.
 */
function pagePool(open) {
  const opened = [];
  const idle = [];
  return {
    async take() {
      if (idle.length > 0) return idle.pop();
      const browser = await open();
      opened.push(browser);
      return browser.page;
    },
    async giveBack(page) {
      // This throws if the page has crashed, which then serves no other file.
      await page.mouse.move(...POINTER_REST);
      idle.push(page);
    },
    async close() {
      idle.length = 0;
      // The session of a crashed WebKit cannot be ended, but its driver still can.
      await Promise.allSettled(opened.splice(0).map(({ close }) => close()));
    },
  };
}

/** For a browser whose pages have Puppeteer's API. */
function launcher(name, open) {
  const pool = pagePool(open);
  const busy = new Map();
  return {
    name,
    type: 'puppeteer',
    concurrency: jobs(1),
    getPage: (id) => busy.get(id),
    isActive: (id) => busy.has(id),
    // The runner asks when a page disconnects, and would itself crash on a crashed page's rejection.
    getBrowserUrl: (id) => Promise.resolve(busy.get(id).url()).catch(() => undefined),
    async startSession(id, url) {
      const page = await pool.take();
      busy.set(id, page);
      await page.goto(url);
    },
    async stopSession(id) {
      const page = busy.get(id);
      busy.delete(id);
      await pool.giveBack(page);
      return {};
    },
    async startDebugSession() {
      throw new Error('To debug a test, run it with --manual and open it in your own browser.');
    },
    stop: () => pool.close(),
  };
}

/** Chromium otherwise encodes a PNG only when it is idle, which can take a fifth of a second. */
const CHROMIUM_TEST_ARGS = ['--enable-blink-features=NoIdleEncodingForWebTests'];

export function chromium() {
  const launchOptions = {
    executablePath: headlessShellPath(),
    args: [...CHROMIUM_ARGS, ...CHROMIUM_TEST_ARGS],
  };
  let pool;

  /** The launcher's own browser gives the first page, and takes the others with it when it closes. */
  function poolAround(first) {
    const unused = [first];
    first.once('disconnected', () => pool.close());
    return pagePool(async () => {
      const browser = unused.pop() ?? (await playwright.chromium.launch(launchOptions));
      return { page: await browser.newPage({ viewport: VIEWPORT }), close: () => browser.close() };
    });
  }

  return playwrightLauncher({
    product: 'chromium',
    // Tests spend most of their time waiting for frames.
    concurrency: jobs(Math.min(8, 2 * availableParallelism())),
    launchOptions,
    // The launcher closes a file's context when the file ends. This one hands its page on instead.
    async createBrowserContext({ browser }) {
      pool ??= poolAround(browser);
      const page = await pool.take();
      return { newPage: () => page, close: () => pool.giveBack(page) };
    },
  });
}

/** Stock Firefox, over WebDriver BiDi. */
export function firefox() {
  return launcher('Firefox', async () => {
    const browser = await puppeteer.launch({ ...firefoxOptions(), defaultViewport: VIEWPORT });
    return { page: await browser.newPage(), close: () => browser.close() };
  });
}

/** Painting through software GL, WebKitGTK 2.50 now and then leaves a layer with a CSS filter white. */
const WEBKIT_TEST_VARIABLES = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };

export function webkit() {
  return launcher('WebKit', async () => {
    const { command, stop } = webkitDriver(WEBKIT_TEST_VARIABLES);
    return { page: webDriverPage(command), close: stop };
  });
}
