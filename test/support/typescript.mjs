// `node --import ./test/support/typescript.mjs` lets Node run a TypeScript file from source.
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.setSourceMapsEnabled(true);
  register(import.meta.url);
}

/** The module hook, which Node runs on a thread of its own. */
export async function load(url, context, nextLoad) {
  if (!url.endsWith('.ts')) return nextLoad(url, context);
  const { bundle } = await import('./bundler.mjs');
  const options = { platform: 'node', packages: 'external', sourcemap: 'inline' };
  const [source] = await bundle(fileURLToPath(url), options);
  return { format: 'module', source, shortCircuit: true };
}
