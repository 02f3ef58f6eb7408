import { defaultReporter } from '@web/test-runner';
import { freePort } from './scripts/browsers.mjs';
import * as launchers from './scripts/launchers.mjs';
import { fileReporter } from './scripts/test-report.mjs';
import { browserCommands } from './test/support/browser-commands.mjs';
import { bundleServer } from './test/support/bundler.mjs';
import { fileServer } from './test/support/file-server.mjs';

/** The launchers for a list such as "firefox,webkit". */
export function launchersOf(list = '') {
  const names = list.toLowerCase().match(/\w+/g) ?? [];
  return names.map((name) => {
    if (!launchers[name])
      throw new Error(`Unknown browser "${name}". Name ${Object.keys(launchers).join(', ')}.`);
    return launchers[name]();
  });
}

export default {
  // The server listens on every interface when given 'localhost' or '127.0.0.1'; this spelling binds loopback only.
  hostname: '127.1',
  port: await freePort(),
  concurrentBrowsers: 3,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
  files: 'test/**/*.test.ts',
  browsers: launchersOf(process.env.BROWSERS ?? 'chromium'),
  staticLogging: true,
  reporters: [defaultReporter({ reportTestProgress: false }), fileReporter()],
  middleware: [fileServer()],
  plugins: [bundleServer(process.env.GREP), browserCommands()],
  // Tests provoke the library's warnings on purpose.
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('fx-elements:'),
};
