import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { glsl } from './scripts/glsl.mjs';

const effects = readdirSync('shaders', { withFileTypes: true }).filter((entry) => entry.isDirectory() && entry.name !== 'lib').map(({ name }) => name);
const formats = readdirSync('sources/sheets').filter((name) => name.endsWith('.ts') && name !== 'index.ts').map((name) => name.slice(0, -3));

const registering = (register, from, module) =>
  `import { ${register} } from '../../${from}.ts';\nimport part from '../../${module}.ts';\n${register}(part);`;

/** The entries of single effects and formats differ only in a name, so they are generated. */
const generated = new Map([
  ...effects.map((name) => [resolve(`entries/effects/${name}.js`), registering('addBuiltIn', 'chain/registry', `shaders/${name}/index`)]),
  ...formats.map((name) => [resolve(`entries/sheets/${name}.js`), registering('addSheetFormat', 'components/sheet-formats', `sources/sheets/${name}`)]),
]);

const generatedEntries = {
  name: 'generated-entries',
  resolveId: (id) => generated.has(id) ? id : null,
  load: (id) => generated.get(id),
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'entries/part.d.ts', source: 'export {};\n' });
  },
};

/** Lit has a build for Node, but the one file holds only its build for browsers. */
const importableUnderNode = {
  name: 'importable-under-node',
  transform: (code, id) => id.endsWith('reactive-element.js')
    ? { code: code.replace('extends HTMLElement', 'extends(globalThis.HTMLElement??class{})'), map: { mappings: '' } }
    : null,
};

export default [
  {
    input: [...['index', 'sprite', 'button', 'shader'].map((name) => `entries/${name}.ts`), ...generated.keys()],
    external: [/^@lit\//],
    plugins: [generatedEntries, glsl(), typescript({ outDir: 'dist', declaration: true, stripInternal: true, inlineSources: true, sourceMap: true })],
    output: { dir: 'dist', preserveModules: true, preserveModulesRoot: '.', sourcemap: true },
  },
  {
    input: 'entries/index.ts',
    plugins: [nodeResolve({ browser: true }), importableUnderNode, glsl(), typescript({ outDir: 'dist', inlineSources: true, sourceMap: true })],
    output: { file: 'dist/fx-elements.min.js', sourcemap: true, plugins: [terser({ ecma: 2022, module: true, compress: { passes: 2 } })] },
  },
];
