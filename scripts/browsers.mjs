import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';

export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--enable-unsafe-swiftshader',
];

const onPath = (names) =>
  names.flatMap((name) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
  );

/** A program named in an environment variable, else on PATH, else at a known place. */
function find(variable, names, places, cure) {
  const named = process.env[variable];
  if (named && !existsSync(named))
    throw new Error(`${variable} is ${named}, but there is no such file.`);
  const path = named ?? [...onPath(names), ...places].find(existsSync);
  if (!path) throw new Error(`Found no ${names[0]}. ${cure}, or set ${variable} to its path.`);
  return path;
}

const chromiumPath = () =>
  find(
    'CHROMIUM_PATH',
    ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      chromium.executablePath(),
    ],
    'Run "npx playwright-core install chromium" (on Debian: "apt-get install chromium")',
  );

/** Chromium's engine without its user interface, which costs less to start. Else Chromium itself. */
export function headlessShellPath() {
  const shell = onPath(['chromium-headless-shell', 'chrome-headless-shell']).find(existsSync);
  return process.env.CHROMIUM_PATH || !shell ? chromiumPath() : shell;
}

const firefoxPath = () =>
  find(
    'FIREFOX_PATH',
    ['firefox', 'firefox-esr'],
    [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
    'Install it (on Debian: "apt-get install firefox-esr")',
  );

const webkitDriverPath = () =>
  find(
    'WEBKIT_DRIVER_PATH',
    ['WebKitWebDriver'],
    [],
    'Install it (on Debian: "apt-get install webkit2gtk-driver xvfb")',
  );

export function launchChromium(args = [], options = {}) {
  return chromium.launch({
    ...options,
    executablePath: options.executablePath ?? chromiumPath(),
    args: [...CHROMIUM_ARGS, ...args],
  });
}

/** For tests, which look only at pages. */
export function launchHeadlessShell(args = [], options = {}) {
  return launchChromium(args, { ...options, executablePath: headlessShellPath() });
}

/** For Puppeteer. The preferences give WebGL2 without a display, and keep Firefox off the network. */
export const firefoxOptions = () => ({
  browser: 'firefox',
  executablePath: firefoxPath(),
  headless: !process.env.HEADED,
  env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', MOZ_WEBGL_FORCE_EGL: '1' },
  extraPrefsFirefox: {
    'webgl.force-enabled': true,
    'network.dns.disabled': true,
    'services.settings.server': 'data:,#remote-settings-dummy/v1',
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'network.trr.mode': 5,
    'dom.push.connection.enabled': false,
    'app.normandy.enabled': false,
    'browser.region.network.url': '',
    'browser.region.update.enabled': false,
    'toolkit.telemetry.enabled': false,
    'extensions.systemAddon.update.enabled': false,
    'browser.topsites.contile.enabled': false,
  },
});

/** A WebDriver session with WebKitGTK, which starts on its first command. */
export function webkitDriver(variables = {}) {
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    throw new Error('WebKitGTK needs a display: use xvfb-run -a');
  let driver;
  let base;
  let session;
  const call = async (method, path, body) => {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKitWebDriver ${path}: ${value.message}`);
    return value;
  };
  const start = async () => {
    const port = await freePort();
    base = `http://127.0.0.1:${port}`;
    driver = spawn(webkitDriverPath(), [`--port=${port}`, '--host=127.0.0.1'], {
      stdio: 'ignore',
      env: { ...process.env, ...variables },
    });
    for (let tries = 0; !(await call('GET', '/status').catch(() => false)); tries++) {
      if (tries > 100) throw new Error('WebKitWebDriver did not start');
      await sleep(100);
    }
    return `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  };
  const command = async (method, path, body) => {
    session ??= start();
    return call(method, (await session) + path, body);
  };
  const stop = async () => {
    try {
      if (session) await command('DELETE', '');
    } finally {
      driver?.kill();
    }
  };
  return { command, stop };
}

export function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}
