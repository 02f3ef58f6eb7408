import { readFile } from 'node:fs/promises';
import { bundle } from '../scripts/bundle.mjs';
import { serve } from '../scripts/serve.mjs';

const PAGE = `<!doctype html><style>
  html { scrollbar-width: none } body { margin: 0; font-size: 0; line-height: 0; background: white }
</style>`;

/** Serves the benchmark's page, the built library and the peers. Each build is a bundle's file. */
export async function serveBench({ library, baseline }) {
  const files = {
    '/': PAGE,
    '/fx-elements.js': await readFile(library),
    '/baseline.js': baseline && (await readFile(baseline)),
    '/knight.png': await readFile('stories/art/knight.png'),
    '/pixi.js': await bundle(
      `export * from 'pixi.js'; export { GlowFilter, OutlineFilter } from 'pixi-filters';`,
      { format: 'esm', minify: true },
    ),
  };
  return serve(
    (path) =>
      files[path] ?? (/^\/page\/\w+\.js$/.test(path) ? readFile(`bench${path}`) : undefined),
  );
}
