import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromeLauncher } from '@web/test-runner';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { CHROMIUM_ARGS, chromiumPath, firefoxPath, freePort, webkitDriverPath } from './browsers.mjs';

export function chromium() {
  return playwrightLauncher({ product: 'chromium', launchOptions: { executablePath: chromiumPath(), args: CHROMIUM_ARGS } });
}

/** Stock Firefox over WebDriver BiDi, through the puppeteer-core that @web/test-runner already ships. */
export function firefox() {
  const launcher = chromeLauncher({ concurrency: 1, launchOptions: {
    browser: 'firefox', executablePath: firefoxPath(), headless: !process.env.HEADED,
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', MOZ_WEBGL_FORCE_EGL: '1' },
    extraPrefsFirefox: {
      'webgl.force-enabled': true, // with MOZ_WEBGL_FORCE_EGL: WebGL2 without a display
      'network.dns.disabled': true,
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
      'network.captive-portal-service.enabled': false, 'network.connectivity-service.enabled': false,
      'network.trr.mode': 5, 'dom.push.connection.enabled': false, 'app.normandy.enabled': false,
      'browser.region.network.url': '', 'browser.region.update.enabled': false, 'toolkit.telemetry.enabled': false,
      'extensions.systemAddon.update.enabled': false, 'browser.topsites.contile.enabled': false,
    } } });
  launcher.name = 'Firefox';
  return launcher;
}

const KEYS = { Tab: '\uE004', Enter: '\uE007', Escape: '\uE00C', Space: ' ', End: '\uE010', Home: '\uE011', ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015' };

/** WebKitGTK through WebKitWebDriver and plain fetch. Needs a display (xvfb-run). */
export function webkit() {
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) throw new Error('WebKitGTK needs a display: use xvfb-run -a');
  let driver, base, session, active;
  const call = async (method, path, body) => {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKitWebDriver ${path}: ${value.message}`);
    return value;
  };
  const start = async () => {
    const port = await freePort();
    base = `http://127.0.0.1:${port}`;
    driver = spawn(webkitDriverPath(), [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore' });
    for (let tries = 0; !(await call('GET', '/status').catch(() => false)); tries++) {
      if (tries > 100) throw new Error('WebKitWebDriver did not start');
      await sleep(100);
    }
    return `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  };
  const command = async (method, path, body) => call(method, (await (session ??= start())) + path, body);
  const act = (source) => command('POST', '/actions', { actions: [source] });
  const mouse = (...actions) => act({ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions });
  const press = (type, button = 'left') => ({ type, button: ['left', 'middle', 'right'].indexOf(button) });
  return {
    name: 'WebKit', type: 'webdriver', concurrency: 1,
    // What @web/test-runner-commands calls on a launcher of type 'webdriver'.
    sendMouseMove: (_, x, y) => mouse({ type: 'pointerMove', x, y }),
    sendMouseDown: (_, button) => mouse(press('pointerDown', button)),
    sendMouseUp: (_, button) => mouse(press('pointerUp', button)),
    sendMouseClick: (_, x, y, button) => mouse({ type: 'pointerMove', x, y }, press('pointerDown', button), press('pointerUp', button)),
    resetMouse: () => command('DELETE', '/actions'),
    sendKeys: (_, keys) => act({ type: 'key', id: 'keyboard', actions: keys.flatMap((key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }))) }),
    async startSession(id, url) { active = id; await command('POST', '/url', { url }); },
    async stopSession() { await command('POST', '/url', { url: 'about:blank' }); active = undefined; return {}; },
    isActive: (id) => id === active,
    getBrowserUrl: () => command('GET', '/url'),
    async startDebugSession() { throw new Error('not supported'); },
    async stop() { try { if (session) await command('DELETE', ''); } finally { driver?.kill(); } },
  };
}
