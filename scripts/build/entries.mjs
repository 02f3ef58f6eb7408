// The package's entries: each file in entries/, and one for each effect, sheet format and feature.
// An entry's name is its subpath: `sprite`, `effects/hue`.
import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { globSync } from 'tinyglobby';

/** The path of each entry that has a file, by name. */
export const writtenEntries = new Map(
  globSync('**/*.ts', { cwd: 'entries' })
    .sort()
    .map((file) => [file.slice(0, -'.ts'.length), `entries/${file}`]),
);

const effectEntry = (file) => [
  `effects/${basename(dirname(file))}`,
  `import { addBuiltIn } from '../../chain/registry.ts';
  import effect from '../../${file}';
  addBuiltIn(effect);`,
];

const sheetEntry = (file) => [
  `sheets/${basename(file, '.ts')}`,
  `import '../features/sheets.js';
  import { addSheetFormat } from '../../components/features/sheets/formats.ts';
  import format from '../../${file}';
  addSheetFormat(format);`,
];

/** For the autoloader. No page imports these: they are not among the package's exports. */
const featureEntry = (folder) => [
  `features/${folder}`,
  `import { addFeature } from '../../components/core/feature-set.ts';
  import feature from '../../components/features/${folder}/index.ts';
  addFeature(feature);`,
];

const ON_DEMAND_FEATURES = readFileSync('components/features/index.ts', 'utf8').match(
  /(?<='\.\/)[\w-]+/g,
);

/** The code of the entries that differ only in a name. A file in entries/ takes the place of one. */
const generatedCode = new Map(
  [
    ...globSync(['shaders/*/index.ts', '!shaders/lib/**']).sort().map(effectEntry),
    ...ON_DEMAND_FEATURES.map(featureEntry),
    ...globSync(['sources/sheets/*.ts', '!**/index.ts']).sort().map(sheetEntry),
  ].filter(([name]) => !writtenEntries.has(name)),
);

const generatedId = (name) => resolve('entries', `${name}.js`);
const codeById = new Map([...generatedCode].map(([name, code]) => [generatedId(name), code]));

/** The module id of every entry, by name. */
export const allEntries = new Map([
  ...writtenEntries,
  ...[...generatedCode.keys()].map((name) => [name, generatedId(name)]),
]);

/** The entries that the autoloader has no use for: they hold everything, or register nothing. */
const NOT_PARTS = ['index', 'built-ins', 'api', 'auto', 'bake', 'preload'];

/** The module id of each entry that the autoloader can fetch, by name. */
export const parts = new Map([...allEntries].filter(([name]) => !NOT_PARTS.includes(name)));

/** A Rollup plugin that builds every entry. As `input`, the list would flood the log. */
export const everyEntry = {
  name: 'every-entry',
  options: (options) => ({ ...options, input: [...allEntries.values()] }),
};

/** A Rollup plugin that gives the code of the entries that have no file. */
export const generatedEntries = {
  name: 'generated-entries',
  resolveId(id, importer) {
    const path = importer ? resolve(importer, '..', id) : id;
    return codeById.has(path) ? path : null;
  },
  load: (id) => codeById.get(id),
};

/** A Rollup plugin that writes their typings. They export nothing. */
export const generatedTypings = {
  name: 'generated-typings',
  generateBundle() {
    for (const name of generatedCode.keys()) {
      this.emitFile({ type: 'asset', fileName: `entries/${name}.d.ts`, source: 'export {};\n' });
    }
  },
};
