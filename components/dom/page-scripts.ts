let scriptsHaveRun = false;

/** Some of the page's scripts have yet to run. While deferred ones do, `readyState` does not tell. */
export function scriptsPending(): boolean {
  if (scriptsHaveRun) return false;
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  scriptsHaveRun = document.readyState === 'complete' || timing?.domContentLoadedEventStart > 0;
  return !scriptsHaveRun;
}

export async function whenScriptsHaveRun(): Promise<void> {
  if (!scriptsPending()) return;
  await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
}
