import puppeteer from 'puppeteer-core';
import { firefoxOptions, launchChromium, webkitDriver } from '../scripts/browsers.mjs';

const viewport = { width: 1100, height: 1100 };

const driving = (browser, page, version) => ({
  version,
  open: (url) => page.goto(url),
  evaluate: (expression) => page.evaluate(expression),
  screenshot: () => page.screenshot({ timeout: 0 }),
  close: () => browser.close(),
});

const chromium =
  (...args) =>
  async () => {
    const browser = await launchChromium(args);
    return driving(browser, await browser.newPage({ viewport }), `Chromium ${browser.version()}`);
  };

/** Each starts a browser, and gives the same few ways to drive it. */
export const BROWSERS = {
  // WebGL runs on SwiftShader, and the page is composited by the CPU.
  chromium: chromium('--disable-gpu'),
  // The page is composited through GL as it is on a GPU, though by SwiftShader.
  'chromium-gpu-style': chromium(
    '--use-gl=angle',
    '--use-angle=swiftshader',
    '--ignore-gpu-blocklist',
    '--enable-gpu',
  ),
  // The machine's own GPU. The report names the renderer, which shows whether there was one.
  'chromium-gpu': chromium(
    '--enable-gpu',
    '--ignore-gpu-blocklist',
    ...(process.platform === 'linux' ? ['--use-angle=gl-egl'] : []),
  ),

  async firefox() {
    const browser = await puppeteer.launch({
      ...firefoxOptions(),
      defaultViewport: viewport,
      protocolTimeout: 600_000,
    });
    return driving(
      browser,
      await browser.newPage(),
      (await browser.version()).replace('firefox/', 'Firefox '),
    );
  },

  async webkit() {
    const { command, stop } = webkitDriver();
    await command('POST', '/window/rect', { width: viewport.width, height: viewport.height + 40 });
    await command('POST', '/timeouts', { script: 280_000 });
    const evaluate = (expression) =>
      command('POST', '/execute/sync', { script: `return ${expression}`, args: [] });
    return {
      version: 'WebKitGTK',
      open: (url) => command('POST', '/url', { url }),
      evaluate,
      screenshot: async () => Buffer.from(await command('GET', '/screenshot'), 'base64'),
      close: stop,
    };
  },
};
