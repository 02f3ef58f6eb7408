// Prints the download sizes of the built package, and fails where one has grown past its bound.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

/** What a bundler ships for these entries, Lit included. */
async function bundled(...entries) {
  const code = entries
    .map((entry) => `import '${process.cwd()}/dist/entries/${entry}.js';`)
    .join('');
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'app' ? id : null),
        load: (id) => (id === 'app' ? code : null),
      },
    ],
    build: { write: false, modulePreload: false, rollupOptions: { input: 'app' } },
  });
  return output[0].code;
}

for (const [what, code, bound] of [
  ['<fx-sprite> with hue', await bundled('sprite', 'effects/hue'), 46],
  ['Everything', readFileSync('dist/fx-elements.min.js'), 110],
]) {
  const kB = gzipSync(code, { level: 9 }).length / 1000;
  console.log(`${what}: ${kB.toFixed(1)} kB gzip, of at most ${bound}`);
  if (kB > bound) process.exitCode = 1;
}
