import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { esbuildTextModules } from './text-modules.mjs';

/** A module's text, whose paths start at the project's root, bundled with all that it imports. */
export async function bundle(contents, { plugins = [], ...options } = {}) {
  const resolveDir = fileURLToPath(new URL('..', import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    write: false,
    plugins: [...plugins, esbuildTextModules],
    ...options,
  });
  return outputFiles[0].text;
}
