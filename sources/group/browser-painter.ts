// The code that has the browser paint content is loaded when content first needs it.
import type { Assets } from './assets.js';
import type * as Replicas from './replica/index.js';

let painter: typeof Replicas | undefined;

async function load(): Promise<void> {
  painter = await import('./replica/index.js').catch(() => {
    throw new Error('A part of the library did not load. Check the network, and call redraw().');
  });
}

/** Gives nothing until it has loaded. The content is then read again. */
export function browserPainter(element: Element, assets: Assets): typeof Replicas | undefined {
  if (painter) return painter;
  assets.load('browser painter', element, load);
  assets.waitFor(Promise.resolve());
  return undefined;
}
