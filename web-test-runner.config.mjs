import { relative } from 'node:path';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { freePort } from './scripts/browsers.mjs';
import * as launchers from './scripts/launchers.mjs';
import { serverTextModules } from './scripts/text-modules.mjs';
import { browserCommands } from './test/support/browser-commands.mjs';
import { fileServer } from './test/support/file-server.mjs';

/** A line for each file as it ends, for logs: the progress bar needs a terminal. */
function lineReporter() {
  return {
    start({ sessions }) {
      sessions.on('session-status-updated', ({ status, passed, browser, testFile }) => {
        if (status === 'FINISHED')
          console.log(`${passed ? 'ok    ' : 'FAILED'} ${browser.name} ${relative('.', testFile)}`);
      });
    },
  };
}

export default {
  files: 'test/**/*.test.ts',
  // The server listens on every interface when given 'localhost' or '127.0.0.1'; this spelling binds loopback only.
  hostname: '127.1',
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 60_000, fgrep: process.env.GREP } },
  browsers: (process.env.BROWSERS ?? 'chromium').split(',').map((name) => launchers[name]()),
  reporters: process.stdout.isTTY
    ? [defaultReporter()]
    : [defaultReporter({ reportTestProgress: false }), lineReporter()],
  middleware: [fileServer()],
  plugins: [
    serverTextModules,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    browserCommands(),
  ],
  // Tests provoke the library's warnings on purpose.
  filterBrowserLogs: ({ args }) => !String(args[0]).startsWith('fx-elements:'),
};
