// Runs the browser tests (test/**/*.test.ts), then those that Node drives (test/**/*.node.mjs), and counts both.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { startTestRunner } from '@web/test-runner';

const total = { passed: 0, failed: 0, skipped: 0 };

function countSuite({ tests, suites }) {
  for (const { passed, skipped } of tests)
    total[skipped ? 'skipped' : passed ? 'passed' : 'failed']++;
  suites.forEach(countSuite);
}

const runner = await startTestRunner({ autoExitProcess: false, readCliArgs: false });
// It has printed why it could not start.
if (!runner) process.exit(1);
const browsersPassed = await new Promise((resolve) => runner.on('stopped', resolve));
for (const { testResults, errors } of runner.sessions.all()) {
  if (testResults) countSuite(testResults);
  // A file that did not load, or did not finish.
  if (errors.length || !testResults) total.failed++;
}

const files = readdirSync('test', { recursive: true })
  .filter((file) => file.endsWith('.node.mjs'))
  .map((file) => join('test', file));
const events = run({ files, concurrency: 1 });
events.on(
  'test:pass',
  ({ details, skip }) => details.type === 'suite' || total[skip ? 'skipped' : 'passed']++,
);
events.on(
  'test:fail',
  ({ details }) => details.error.failureType === 'subtestsFailed' || total.failed++,
);
const report = events.compose(new spec());
report.pipe(process.stdout);
await finished(report);

if (total.skipped)
  console.log(`${total.skipped} skipped in a browser that cannot run them; each title says why`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exit(browsersPassed && !total.failed ? 0 : 1);
