import { rmSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { dts } from 'rollup-plugin-dts';
import { minify } from 'vite';
import {
  allEntries,
  everyEntry,
  generatedEntries,
  generatedTypings,
  writtenEntries,
} from './scripts/build/entries.mjs';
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

/** For bundlers: a file for each module, so that `sideEffects` lets them drop what is not used. */
const modules = {
  input: allEntries.get('index'),
  external: isDependency,
  plugins: [clean, everyEntry, source, metadata],
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: '.', sourcemap: true },
};

/** For a script tag: everything in one file. */
const singleFile = {
  input: allEntries.get('index'),
  plugins: [source, nodeResolve({ browser: true }), minified],
  output: {
    file: 'dist/fx-elements.min.js',
    sourcemap: true,
    inlineDynamicImports: true,
    // The file holds Lit's build for browsers, which extends HTMLElement. Node has none.
    intro: 'const HTMLElement = globalThis.HTMLElement ?? Object;',
  },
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

export default [modules, singleFile, typings];
