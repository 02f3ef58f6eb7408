import { createHash } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { dts } from 'rollup-plugin-dts';
import { minify } from 'vite';
import { chunksOfParts, importsOfChunks, importsOfEntries } from './scripts/build/autoloader.mjs';
import {
  allEntries,
  everyEntry,
  generatedEntries,
  generatedTypings,
  writtenEntries,
} from './scripts/build/entries.mjs';
import { llms } from './scripts/build/llms.mjs';
import { metadata } from './scripts/build/metadata.mjs';
import { typescript } from './scripts/build/typescript.mjs';
import { rollupTextModules } from './scripts/text-modules.mjs';

const source = [generatedEntries, typescript, rollupTextModules];

/** Any import that names a package. */
const isDependency = (id) => /^[@a-z][^:]*$/.test(id);

const clean = {
  name: 'clean',
  generateBundle: () => rmSync('dist', { recursive: true, force: true }),
};

const minified = {
  name: 'minified',
  renderChunk: (code, { fileName }) =>
    minify(fileName, code, { module: true, sourcemap: true, compress: { target: 'es2022' } }),
};

const forBrowsers = [source, nodeResolve({ browser: true }), minified];

/** Only entries do anything on import, as `sideEffects` tells other bundlers. */
const treeshake = { moduleSideEffects: (id) => id.startsWith(resolve('entries')) };

/** For bundlers: a file for each module, so that `sideEffects` lets them drop what is not used. */
const modules = {
  input: allEntries.get('index'),
  external: isDependency,
  plugins: [clean, everyEntry, importsOfEntries, source, metadata, llms],
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: '.', sourcemap: true },
};

/** For a script tag: everything in one file. */
const singleFile = {
  input: allEntries.get('index'),
  treeshake,
  plugins: forBrowsers,
  output: {
    file: 'dist/fx-elements.min.js',
    sourcemap: true,
    inlineDynamicImports: true,
    // The file holds Lit's build for browsers, which extends HTMLElement. Node has none.
    intro: 'const HTMLElement = globalThis.HTMLElement ?? Object;',
  },
};

/**
 * Names the folder of the autoloader's parts, so that no cache mixes two builds. A hash in each
 * file's name would add a kilobyte to the autoloader.
 */
const buildId = () =>
  createHash('sha256').update(readFileSync(singleFile.output.file)).digest('hex').slice(0, 12);

/** What the autoloader of a script tag fetches. `api.js`, `bake.js` and `preload.js` give such a page the functions. */
const autoParts = {
  input: {
    api: allEntries.get('api'),
    bake: allEntries.get('bake'),
    preload: allEntries.get('preload'),
  },
  treeshake,
  plugins: [chunksOfParts(), forBrowsers],
  output: {
    dir: 'dist/auto',
    sourcemap: true,
    // What every sprite and button needs is one file: gzip does badly on many small ones.
    manualChunks: {
      core: [
        'components/base/sprite-element.ts',
        'components/dom/register.ts',
        'shaders/gray/index.ts',
      ],
    },
    chunkFileNames: ({ isEntry }) => `${buildId()}/${isEntry ? '' : 'shared/'}[name].js`,
  },
};

/** The autoloader itself. It names the parts' files, so it is built after them. */
const autoIndex = {
  input: allEntries.get('auto'),
  treeshake,
  plugins: [importsOfChunks, forBrowsers],
  output: { file: 'dist/auto/index.js', sourcemap: true },
};

const typings = {
  input: Object.fromEntries([...writtenEntries].map(([name, path]) => [`entries/${name}`, path])),
  external: isDependency,
  plugins: [dts({ compilerOptions: { stripInternal: true } }), generatedTypings],
  onwarn(warning, warn) {
    // The plugin warns of types that no entry exports. The elements' base classes are so on purpose.
    const isExpected =
      warning.message.includes('no public re-export') || warning.code === 'EMPTY_BUNDLE';
    if (!isExpected) warn(warning);
  },
  output: {
    dir: 'dist',
    chunkFileNames: 'entries/common/[name].d.ts',
    minifyInternalExports: false,
  },
};

export default [modules, singleFile, autoParts, autoIndex, typings];
