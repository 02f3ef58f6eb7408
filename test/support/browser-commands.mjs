const devToolsSessions = new WeakMap();

async function devTools(page, { method, params }) {
  if (!devToolsSessions.has(page))
    devToolsSessions.set(page, await page.context().newCDPSession(page));
  return devToolsSessions.get(page).send(method, params);
}

/** Playwright's own screenshot sets the density back, and changes the page's style. */
async function screenshot(page, _, browser) {
  if (browser === 'Chromium') {
    const params = { optimizeForSpeed: true };
    return (await devTools(page, { method: 'Page.captureScreenshot', params })).data;
  }
  return Buffer.from(await page.screenshot()).toString('base64');
}

async function setScreen(page, screen, browser) {
  if (browser === 'Chromium') {
    const params = { ...screen, mobile: false };
    await devTools(page, { method: 'Emulation.setDeviceMetricsOverride', params });
  } else {
    await page.setViewport(screen);
  }
  return true;
}

const COMMANDS = { devtools: devTools, screenshot, 'set-screen': setScreen };

/** What a page cannot do to itself. Tests call these through browser.ts. */
export function browserCommands() {
  return {
    name: 'browser-commands',
    executeCommand: ({ command, payload, session: { browser, id } }) =>
      COMMANDS[command]?.(browser.getPage(id), payload, browser.name),
  };
}
