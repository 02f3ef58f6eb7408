// `import glsl from './x.glsl'` and `import css from './x.css?inline'` give a file's minified text.
// Here is that rule as a plugin for each tool that reads the source.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { minifyCss, minifyGlsl } from './minify.mjs';

const GLSL = /\.glsl$/;
const INLINE_CSS = /\.css\?inline$/;

const withoutQuery = (id) => id.replace(/\?inline$/, '');

/** By a file's text. Each test file's bundle asks for the same ones again. */
const minified = new Map();

function textModule(path) {
  const minify = GLSL.test(path) ? minifyGlsl : minifyCss;
  const text = readFileSync(path, 'utf8');
  if (!minified.has(text)) minified.set(text, minify(text, path));
  return `export default ${JSON.stringify(minified.get(text))};`;
}

/**
 * A stylesheet's module is named `x.css.js`: a query cannot be part of a published file's name, and
 * Vite would take an id that ends in `.css` for its own, and lower its syntax.
 */
const CSS_MODULE = /\.css\.js$/;

/** For Rollup and Vite. */
export const rollupTextModules = {
  name: 'text-modules',
  enforce: 'pre',
  resolveId(id, importer) {
    if (!INLINE_CSS.test(id) || !id.startsWith('.')) return null;
    return `${resolve(dirname(importer), withoutQuery(id))}.js`;
  },
  load(id) {
    if (id.includes('/node_modules/') || !(GLSL.test(id) || CSS_MODULE.test(id))) return null;
    const path = id.replace(/\.js$/, '');
    this.addWatchFile(path);
    return { code: textModule(path), map: { mappings: '' } };
  },
};

export const esbuildTextModules = {
  name: 'text-modules',
  setup(build) {
    build.onLoad({ filter: /\.(glsl|css)$/ }, ({ path, suffix }) => {
      if (!GLSL.test(path) && !INLINE_CSS.test(path + suffix)) return undefined;
      return { contents: textModule(path), loader: 'js' };
    });
  },
};
