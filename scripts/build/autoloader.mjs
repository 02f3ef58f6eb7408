// Rollup plugins that write autoloader/imports.js: for each part, a function that imports it.
import { resolve } from 'node:path';
import { parts } from './entries.mjs';

const IMPORTS = resolve('autoloader/imports.js');

function importsModule(write) {
  return {
    name: 'autoloader-imports',
    resolveId: (id, importer) =>
      importer && resolve(importer, '..', id) === IMPORTS ? IMPORTS : null,
    load: (id) => (id === IMPORTS ? write() : null),
  };
}

/** For the user's bundler, which makes its own chunks. The empty `then` lets it drop an entry's exports. */
export const importsOfEntries = importsModule(() => {
  const rows = [...parts].map(
    ([name, id]) => `'${name}': () => import(${JSON.stringify(resolve(id))}).then(() => {}),`,
  );
  return `export default {\n${rows.join('\n')}\n};`;
});

/** The files of each part, by its name. */
const filesByPart = {};

function withDependencies(fileName, bundle, files = new Set()) {
  if (files.has(fileName)) return files;
  files.add(fileName);
  for (const imported of bundle[fileName].imports) withDependencies(imported, bundle, files);
  return files;
}

/** Starts the id of a module that imports an entry, and so leaves out its exports and what they need. */
const WITHOUT_EXPORTS = '\0without-exports:';

/** Makes a chunk of each part, and notes all the files that it needs. */
export function chunksOfParts() {
  const references = new Map();
  return {
    name: 'chunks-of-parts',
    resolveId: (id) => (id.startsWith(WITHOUT_EXPORTS) ? id : null),
    load(id) {
      if (!id.startsWith(WITHOUT_EXPORTS)) return null;
      return `import ${JSON.stringify(resolve(id.slice(WITHOUT_EXPORTS.length)))};`;
    },
    buildStart() {
      for (const [name, id] of parts) {
        references.set(name, this.emitFile({ type: 'chunk', id: WITHOUT_EXPORTS + id, name }));
      }
    },
    generateBundle(_options, bundle) {
      for (const [name, reference] of references) {
        filesByPart[name] = [...withDependencies(this.getFileName(reference), bundle)];
      }
    },
  };
}

/** For a script tag, after `chunksOfParts`. */
export const importsOfChunks = importsModule(() => {
  const rows = Object.entries(filesByPart).map(
    ([name, files]) => `'${name}': () => importFiles(${JSON.stringify(files)}),`,
  );
  return `
    import { importFiles } from ${JSON.stringify(resolve('autoloader/import-files.ts'))};
    export default {\n${rows.join('\n')}\n};`;
});
