import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform } from 'esbuild';
import MagicString from 'magic-string';

const domTypes = readFileSync(new URL(import.meta.resolve('typescript/lib/lib.dom.d.ts')), 'utf8');
const GL_CONSTANTS = new Map(
  [...domTypes.matchAll(/^interface WebGL2?RenderingContextBase \{[^]*?^\}/gm)].flatMap(
    ([members]) =>
      [...members.matchAll(/readonly ([A-Z\d_]+): (\w+);/g)].map(([, name, value]) => [
        name,
        value,
      ]),
  ),
);

/** Rewrites the source so that it minifies and shakes better. */
const lighten = {
  name: 'lighten',
  transform(code, id) {
    if (!id.endsWith('.ts')) return null;
    const text = new MagicString(code);
    text.replaceAll(
      /(?<![.#\w])gl\.([A-Z\d_]+)\b/g,
      (read, name) => GL_CONSTANTS.get(name) ?? read,
    );
    // Only entries do anything on import, so elsewhere a constant that nothing uses need not be made.
    if (!/[\\/]entries[\\/]/.test(id))
      text.replaceAll(/^(?:export )?const \w+ = (?=(?:new )?\w+[<(])/gm, '$&/* @__PURE__ */ ');
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
};

const typescript = {
  name: 'typescript',
  resolveId: (id, importer) =>
    importer?.endsWith('.ts') && /^\..*\.js$/.test(id)
      ? resolve(dirname(importer), id.replace(/js$/, 'ts'))
      : null,
  transform: (code, id) =>
    id.endsWith('.ts')
      ? transform(code, { loader: 'ts', target: 'es2022', charset: 'utf8', sourcemap: true })
      : null,
};

/** The Rollup plugins that turn the source into what is published. `npm run typecheck` checks its types. */
export const compile = [lighten, typescript];
