import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { esbuildTextModules } from '../../scripts/text-modules.mjs';

/** A TypeScript file with all the source that it imports: an ES module, after its map if any. */
export async function bundle(path, options) {
  const { outputFiles } = await build({
    entryPoints: [path],
    outfile: `${path}.js`,
    write: false,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    sourcesContent: false,
    // What package.json says of side effects is about the built files.
    ignoreAnnotations: true,
    logLevel: 'silent',
    plugins: [esbuildTextModules],
    ...options,
  });
  return outputFiles.map((file) => file.text);
}

const FOR_BROWSERS = {
  conditions: ['production'],
  external: ['/__web-dev-server__web-socket.js'],
};

/** Runs in the page. Mocha's own `grep` leaves tests that the runner then counts as failed. */
function keepMatching(suite, text) {
  suite.tests = suite.tests.filter((test) => test.fullTitle().includes(text));
  for (const inner of suite.suites) keepMatching(inner, text);
}

/**
 * Serves each `.ts` URL as a bundle: a test file would otherwise wait for hundreds of modules. With
 * `grep`, a test file keeps only the tests whose titles hold that text.
 */
export function bundleServer(grep) {
  const filter = grep ? `(${keepMatching})(mocha.suite, ${JSON.stringify(grep)});\n` : '';
  return {
    name: 'bundle-server',
    async serve({ path }) {
      if (path.endsWith('.ts')) {
        const [code] = await bundle(resolve(`.${path}`), FOR_BROWSERS);
        const footer = path.endsWith('.test.ts') ? filter : '';
        return { body: `${code}${footer}//# sourceMappingURL=${basename(path)}.map`, type: 'js' };
      }
      if (path.endsWith('.ts.map')) {
        const source = resolve(`.${path.replace(/\.map$/, '')}`);
        const [map] = await bundle(source, { ...FOR_BROWSERS, sourcemap: 'external' });
        return { body: map, type: 'json' };
      }
      return undefined;
    },
  };
}
