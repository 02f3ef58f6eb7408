import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';

const effects = readdirSync('shaders', { withFileTypes: true }).filter(
  (entry) => entry.isDirectory() && entry.name !== 'lib',
);
const formats = readdirSync('sources/sheets')
  .filter((file) => file.endsWith('.ts') && file !== 'index.ts')
  .map((file) => file.slice(0, -3));

const registering = (register, from, part) =>
  `import { ${register} } from '../../${from}.ts';\nimport part from '../../${part}.ts';\n${register}(part);\n`;

const CODE = new Map([
  ...effects.map(({ name }) => [
    `entries/effects/${name}`,
    registering('addBuiltIn', 'chain/registry', `shaders/${name}/index`),
  ]),
  ...formats.map((name) => [
    `entries/sheets/${name}`,
    registering('addSheetFormat', 'components/base/sheet-formats', `sources/sheets/${name}`),
  ]),
]);
const byId = new Map([...CODE].map(([path, code]) => [resolve(`${path}.js`), code]));

/** A Rollup plugin that writes the entries of single effects and sheet formats, which differ only in a name. */
export const parts = {
  name: 'parts',
  options: (options) => ({ ...options, input: [...options.input, ...byId.keys()] }),
  resolveId: (id) => (byId.has(id) ? id : null),
  load: (id) => byId.get(id),
  generateBundle() {
    for (const path of CODE.keys())
      this.emitFile({ type: 'asset', fileName: `${path}.d.ts`, source: 'export {};\n' });
  },
};
