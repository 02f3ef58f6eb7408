import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export const CHROMIUM_ARGS = [
  '--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic',
  '--no-first-run', '--enable-unsafe-swiftshader',
];

/** A program named in an environment variable, else on PATH, else at a known place. */
function find(variable, names, places, cure) {
  const named = process.env[variable];
  if (named && !existsSync(named)) throw new Error(`${variable} is ${named}, but there is no such file.`);
  const onPath = names.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)));
  const path = named ?? [...onPath, ...places].find(existsSync);
  if (!path) throw new Error(`Found no ${names[0]}. ${cure}, or set ${variable} to its path.`);
  return path;
}

export const chromiumPath = () => find(
  'CHROMIUM_PATH',
  ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
  ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome', 'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe', chromium.executablePath()],
  'Run "npx playwright-core install chromium" (on Debian: "apt-get install chromium")',
);

export const firefoxPath = () => find(
  'FIREFOX_PATH',
  ['firefox', 'firefox-esr'],
  ['/Applications/Firefox.app/Contents/MacOS/firefox', 'C:\\Program Files\\Mozilla Firefox\\firefox.exe'],
  'Install it (on Debian: "apt-get install firefox-esr")',
);

export const webkitDriverPath = () => find(
  'WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], [], 'Install it (on Debian: "apt-get install webkit2gtk-driver xvfb")',
);

export function launchChromium(args = []) {
  return chromium.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_ARGS, ...args] });
}

export function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, '127.0.0.1', () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}
