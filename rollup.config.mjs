import { rmSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import MagicString from 'magic-string';
import { dts } from 'rollup-plugin-dts';
import { minify } from 'vite';
import { compile } from './scripts/build/compile.mjs';
import { metadata } from './scripts/build/metadata.mjs';
import { parts } from './scripts/build/parts.mjs';
import { rollupTextModules } from './scripts/text-modules.mjs';

const ENTRIES = ['index', 'sprite', 'button', 'shader'].map((name) => `entries/${name}.ts`);

const clean = {
  name: 'clean',
  generateBundle: () => rmSync('dist', { recursive: true, force: true }),
};

/** Lit has a build for Node, but the one file holds only its build for browsers. */
const importableUnderNode = {
  name: 'importable-under-node',
  transform(code, id) {
    if (!id.endsWith('reactive-element.js')) return null;
    const text = new MagicString(code).replace(
      'extends HTMLElement',
      'extends(globalThis.HTMLElement??Object)',
    );
    return { code: text.toString(), map: text.generateMap({ hires: 'boundary' }) };
  },
};

const minified = {
  name: 'minified',
  renderChunk: (code, { fileName }) =>
    minify(fileName, code, { module: true, sourcemap: true, compress: { target: 'es2022' } }),
};

/** That the elements are built on Lit is no part of their contract. */
const withoutLit = {
  name: 'without-lit',
  renderChunk: (code) =>
    code
      .replace(/^import .*'@lit\/.*\n/gm, '')
      .replaceAll('extends ReactiveElement', 'extends HTMLElement'),
};

export default [
  {
    input: ENTRIES[0],
    plugins: [
      clean,
      compile,
      rollupTextModules,
      nodeResolve({ browser: true }),
      importableUnderNode,
      minified,
    ],
    output: { file: 'dist/fx-elements.min.js', sourcemap: true },
  },
  {
    input: ENTRIES,
    external: [/^@lit\//],
    plugins: [parts, compile, rollupTextModules, metadata],
    output: { dir: 'dist', preserveModules: true, preserveModulesRoot: '.', sourcemap: true },
  },
  {
    input: ENTRIES,
    external: [/^@lit\//],
    plugins: [dts({ compilerOptions: { stripInternal: true } }), withoutLit],
    // The plugin warns of types that no entry exports. The elements' base class is one on purpose.
    onwarn: (warning, warn) => /no public re-export/.test(warning.message) || warn(warning),
    output: {
      dir: 'dist',
      chunkFileNames: 'entries/common/[name].d.ts',
      minifyInternalExports: false,
    },
  },
];
