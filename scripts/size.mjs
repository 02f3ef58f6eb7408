// Prints the download sizes of the built package, and fails where one has grown past its bound.
import { readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseAst } from 'rollup/parseAst';
import { globSync } from 'tinyglobby';
import { build } from 'vite';

/** What a bundler that splits code ships for a program at first, Lit included. */
async function bundled(code) {
  const app = {
    name: 'app',
    resolveId: (id) => (id === 'app' ? id : null),
    load: (id) => (id === 'app' ? code : null),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [app],
    resolve: { alias: { 'fx-elements': resolve('dist/entries') } },
    build: { write: false, modulePreload: false, rollupOptions: { input: 'app' } },
  });
  const names = new Set([output[0].fileName]);
  const chunkOf = (name) => output.find(({ fileName }) => fileName === name);
  for (const name of names) for (const imported of chunkOf(name).imports) names.add(imported);
  return [...names].map((name) => chunkOf(name).code);
}

/** What a script tag fetches for these entries: the autoloader, their files, and all that those import. */
function autoloaded(...entries) {
  const chunks = entries.map((entry) => `dist/auto/*/${entry}.js`);
  const paths = new Set(['dist/auto/index.js', ...globSync(chunks)]);
  const files = [];
  for (const path of paths) {
    const code = readFileSync(path, 'utf8');
    files.push(code);
    for (const { source } of parseAst(code).body) {
      if (source) paths.add(posix.join(posix.dirname(path), source.value));
    }
  }
  return files;
}

const SPRITE_AND_HUE = ['sprite', 'effects/hue'];
const HUE = `import 'fx-elements/effects/hue';`;
const sprite = await bundled(`import 'fx-elements/sprite'; ${HUE}`);
const bake = await bundled(`import { bake } from 'fx-elements/bake'; ${HUE} bake('a.png', 'hue');`);
const everything = [readFileSync('dist/fx-elements.min.js')];

/** In kB. A bound keeps a size from growing unseen. */
const DOWNLOADS = [
  { what: '<fx-sprite> with hue', files: sprite, bound: 47 },
  { what: 'The same, autoloaded', files: autoloaded(...SPRITE_AND_HUE), bound: 53 },
  { what: 'bake() with hue', files: bake, bound: 22 },
  { what: 'Everything', files: everything, bound: 222 },
];

for (const { what, files, bound } of DOWNLOADS) {
  const kB = files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;
  const count = files.length > 1 ? ` in ${files.length} files` : '';
  console.log(`${what}: ${kB.toFixed(1)} kB gzip${count} (bound ${bound})`);
  if (kB > bound) process.exitCode = 1;
}
