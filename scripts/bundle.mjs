import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { glslModule } from './glsl.mjs';

const glsl = {
  name: 'glsl',
  setup: (plugin) =>
    plugin.onLoad({ filter: /\.glsl$/ }, async ({ path }) => ({
      contents: glslModule(await readFile(path, 'utf8')),
    })),
};

/** A module's text, whose paths start at the project's root, bundled with all that it imports. */
export async function bundle(contents, { plugins = [], ...options } = {}) {
  const resolveDir = fileURLToPath(new URL('..', import.meta.url));
  const {
    outputFiles: [{ text }],
  } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    write: false,
    plugins: [...plugins, glsl],
    ...options,
  });
  return text;
}
