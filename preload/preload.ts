import { FEATURES } from '../components/base/feature-sources.js';
import { importFeature } from '../components/core/feature-set.js';
import { loadFile } from './files.js';
import { loadChain } from './programs.js';

export interface PreloadOptions {
  /** The URLs of images and sheets. A sheet's pages load with it. */
  files?: Iterable<string | URL>;
  /** Chains whose effects are fetched and compiled, with their images. */
  effects?: Iterable<string>;
  /** Called at the start, and whenever a file or a chain is done. `total` never changes. */
  onProgress?(progress: { loaded: number; total: number }): void;
  signal?: AbortSignal;
}

export interface Preloaded {
  /** Lets go of all that no element uses. */
  release(): void;
}

/** What each call holds until it is released, whether or not the page keeps its result. */
const held = new Set<unknown>();

const listOf = (items: Iterable<string | URL>): string[] => [
  ...new Set(Array.from(typeof items === 'string' ? [items] : items, String)),
];

/** The code that elements would otherwise fetch during the game. Each reports its own failure. */
function loadFeatures(): Promise<unknown> {
  const onDemand = Object.entries(FEATURES).filter(([, { load }]) => load);
  return Promise.allSettled(onDemand.map(([name, source]) => importFeature(name, source)));
}

function rejectionOf(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
}

/**
 * Loads files and compiles chains ahead of time, and holds them until `release()`. It rejects with an
 * `AggregateError` that names each failure, and then holds nothing.
 */
export async function preload(options: PreloadOptions = {}): Promise<Preloaded> {
  const { files = [], effects = [], onProgress, signal } = options;
  signal?.throwIfAborted();
  const holding = new AbortController();
  const tasks = [
    ...listOf(files).map((file) => loadFile(file, holding.signal)),
    ...listOf(effects).map((chain) => loadChain(chain, holding.signal)),
  ];

  let loaded = 0;
  const report = (): void => {
    const progress = { loaded, total: tasks.length };
    // What the page's callback throws is the page's error, and no failure of a file.
    queueMicrotask(() => holding.signal.aborted || onProgress?.(progress));
  };
  const countDone = (): void => {
    loaded++;
    report();
  };
  report();

  const release = (): void => {
    held.delete(tasks);
    tasks.length = 0;
    holding.abort();
  };
  const settled = Promise.allSettled(tasks.map((task) => task.finally(countDone)));
  const finished = Promise.all([settled, loadFeatures()]);
  try {
    const [results] = await (signal ? Promise.race([finished, rejectionOf(signal)]) : finished);
    const errors = results.flatMap((result) =>
      'reason' in result ? (result.reason as Error) : [],
    );
    if (errors.length)
      throw new AggregateError(errors, errors.map(({ message }) => message).join('\n'));
  } catch (error) {
    release();
    throw error;
  }
  held.add(tasks);
  return { release };
}
