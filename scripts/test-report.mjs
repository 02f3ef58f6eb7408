import { relative } from 'node:path';

/** Prints a test file's outcome, and the time since `start`. */
export function printFileResult({ passed, start, runtime, file }) {
  const seconds = ((performance.now() - start) / 1000).toFixed(1).padStart(6);
  const outcome = passed ? 'ok    ' : 'FAILED';
  // The runner takes over the console, and adds escape codes to what is logged.
  process.stdout.write(`${outcome}${seconds} s  ${runtime.padEnd(8)} ${relative('.', file)}\n`);
}

/** For Web Test Runner: a line for each file as it ends. */
export function fileReporter() {
  const starts = new Map();
  // The first files start before any reporter does.
  const firstStart = performance.now();
  function report({ id, status, passed, browser, testFile, request404s }) {
    if (status === 'INITIALIZING') starts.set(id, performance.now());
    // Tests ask for missing files on purpose, so only a failed one lists them.
    if (status === 'TEST_FINISHED' && passed) request404s.length = 0;
    if (status !== 'FINISHED') return;
    const start = starts.get(id) ?? firstStart;
    printFileResult({ passed, start, runtime: browser.name, file: testFile });
  }
  return { start: ({ sessions }) => sessions.on('session-status-updated', report) };
}
