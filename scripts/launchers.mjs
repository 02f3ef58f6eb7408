import { chromeLauncher } from '@web/test-runner';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { CHROMIUM_ARGS, chromiumPath, firefoxOptions, webkitDriver } from './browsers.mjs';

export function chromium() {
  return playwrightLauncher({
    product: 'chromium',
    launchOptions: { executablePath: chromiumPath(), args: CHROMIUM_ARGS },
  });
}

/** Stock Firefox, over WebDriver BiDi. */
export function firefox() {
  return Object.assign(chromeLauncher({ concurrency: 1, launchOptions: firefoxOptions() }), {
    name: 'Firefox',
  });
}

const KEYS = { Tab: '\uE004', Enter: '\uE007' };

export function webkit() {
  const { command, stop } = webkitDriver();
  let active;
  const act = (source) => command('POST', '/actions', { actions: [source] });
  const mouse = (...actions) =>
    act({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions });
  const press = (type, button = 'left') => ({
    type,
    button: ['left', 'middle', 'right'].indexOf(button),
  });
  return {
    name: 'WebKit',
    type: 'webdriver',
    concurrency: 1,
    // What @web/test-runner-commands calls on a launcher of type 'webdriver'.
    sendMouseMove: (_, x, y) => mouse({ type: 'pointerMove', x, y }),
    sendMouseDown: (_, button) => mouse(press('pointerDown', button)),
    sendMouseUp: (_, button) => mouse(press('pointerUp', button)),
    sendMouseClick: (_, x, y, button) =>
      mouse(
        { type: 'pointerMove', x, y },
        press('pointerDown', button),
        press('pointerUp', button),
      ),
    resetMouse: () => command('DELETE', '/actions'),
    sendKeys: (_, keys) =>
      act({
        type: 'key',
        id: 'keyboard',
        actions: keys.flatMap((key) =>
          ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
        ),
      }),
    async startSession(id, url) {
      active = id;
      await command('POST', '/url', { url });
    },
    async stopSession() {
      await command('POST', '/url', { url: 'about:blank' });
      active = undefined;
      return {};
    },
    isActive: (id) => id === active,
    getBrowserUrl: () => command('GET', '/url'),
    async startDebugSession() {
      throw new Error('not supported');
    },
    stop,
  };
}
