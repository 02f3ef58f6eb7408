// Runs the tests in the given files and folders, or else all: *.test.ts in browsers and, at the same
// time, *.node.ts and *.node.mjs under Node. See docs/testing.md.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { printFileResult } from './test-report.mjs';

const BROWSER_TEST = /\.test\.ts$/;
const NODE_TEST = /\.node\.(ts|mjs)$/;
const DIFFERS_BY_BROWSER = /^\/\/ Differs by browser:/m;
const SLOW = /^\/\/ Slow:/m;
const SLOWEST_SHOWN = Number(process.env.SLOWEST ?? 0);

/** Every test that has ended, as `{ outcome, title, duration }`. */
const results = [];

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true }).map((file) => join(path, file));
}

const isMarked = (file, mark) => mark.test(readFileSync(file, 'utf8'));

/** A slow file runs when it is named, or with `SLOW`. */
function testFilesIn(path) {
  const files = filesIn(path).filter((file) => BROWSER_TEST.test(file) || NODE_TEST.test(file));
  return files.filter((file) => file === path || process.env.SLOW || !isMarked(file, SLOW));
}

function outcomeOf({ passed, skipped }) {
  if (skipped) return 'skipped';
  return passed ? 'passed' : 'failed';
}

function recordSuite({ tests, suites }, place) {
  for (const test of tests)
    results.push({ ...test, outcome: outcomeOf(test), title: `${place} ${test.name}` });
  for (const suite of suites) recordSuite(suite, `${place} ${suite.name}`);
}

/** Gives whether the runner found all well. */
async function runInBrowsers(files) {
  if (files.length === 0) return true;
  const { startTestRunner } = await import('@web/test-runner');
  const { default: config, launchersOf } = await import('../web-test-runner.config.mjs');
  const differing = {
    name: 'differs by browser',
    files: files.filter((file) => isMarked(file, DIFFERS_BY_BROWSER)),
    browsers: launchersOf(process.env.ALSO_IN),
  };
  const hasGroup = differing.files.length > 0 && differing.browsers.length > 0;
  const runner = await startTestRunner({
    config: { ...config, files, groups: hasGroup ? [differing] : [] },
    readFileConfig: false,
    readCliArgs: false,
    autoExitProcess: false,
  });
  // It has printed why it could not start.
  if (!runner) return false;
  const passed = await new Promise((resolve) => runner.on('stopped', resolve));
  for (const { testResults, errors, browser, testFile } of runner.sessions.all()) {
    const place = `${browser.name} ${relative('.', testFile)}:`;
    if (testResults) recordSuite(testResults, place);
    // A file that did not load, or did not finish.
    if (errors.length > 0 || !testResults) results.push({ outcome: 'failed', title: place });
  }
  return passed;
}

async function runNodeFile(file) {
  const start = performance.now();
  const events = run({ files: [file], testNamePatterns: process.env.GREP });
  const record = (outcome, { name, details }) =>
    results.push({ outcome, title: `Node ${file}: ${name}`, duration: details.duration_ms });
  let passed = true;
  events.on('test:pass', (test) => {
    if (test.details.type !== 'suite') record(test.skip ? 'skipped' : 'passed', test);
  });
  events.on('test:fail', (test) => {
    passed = false;
    if (test.details.error.failureType !== 'subtestsFailed') record('failed', test);
  });
  const report = await text(events.compose(new spec()));
  if (!passed) console.log(report);
  printFileResult({ passed, start, runtime: 'Node', file });
}

async function runUnderNode(files) {
  // Each file's process inherits these arguments.
  process.execArgv.push('--import', import.meta.resolve('../test/support/typescript.mjs'));
  const queue = files.values();
  async function work() {
    for (const file of queue) await runNodeFile(file);
  }
  await Promise.all(Array.from({ length: Math.min(4, availableParallelism()) }, work));
}

function printSlowest() {
  const timed = results.filter(({ duration }) => duration).sort((a, b) => b.duration - a.duration);
  for (const { duration, title } of timed.slice(0, SLOWEST_SHOWN))
    console.log(`${(duration / 1000).toFixed(2).padStart(7)} s  ${title}`);
}

// Playwright and Puppeteer would only close their browsers, and the runner would open new ones.
process.once('SIGTERM', () => process.exit(1));

const paths = process.argv.length > 2 ? process.argv.slice(2) : ['test'];
const files = paths.flatMap(testFilesIn).sort();
const [browsersPassed] = await Promise.all([
  runInBrowsers(files.filter((file) => BROWSER_TEST.test(file))),
  runUnderNode(files.filter((file) => NODE_TEST.test(file))),
]);

printSlowest();
const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map(
  (outcome) => results.filter((result) => result.outcome === outcome).length,
);
if (skipped) console.log(`${skipped} skipped in a browser that cannot run them`);
console.log(`${passed} passed, ${failed} failed`);
process.exit(browsersPassed && passed > 0 && failed === 0 ? 0 : 1);
