import { readFile } from 'node:fs/promises';
import { bundle } from '../scripts/bundle.mjs';
import { serve } from '../scripts/serve.mjs';

const PAGE = `<!doctype html><style>
  html { scrollbar-width: none } body { margin: 0; font-size: 0; line-height: 0; background: white }
</style>`;

/** Takes CSS out of the library, to show what that feature costs. */
const withoutCss = {
  name: 'without-css',
  setup: (plugin) =>
    plugin.onLoad({ filter: /css-controller\.ts$/ }, () => ({
      contents: `export class CssController { get() { return ''; } update() {} listen() {} doubt() {} dropUnusedColors() {} }`,
    })),
};

/** Serves the benchmark's page, the built library and the peers. */
export async function serveBench() {
  const files = {
    '/': PAGE,
    '/fx-elements.js': await readFile('dist/fx-elements.min.js'),
    '/without-css.js': await bundle(`export * from './entries/index.ts';`, {
      format: 'esm',
      minify: true,
      plugins: [withoutCss],
    }),
    '/pixi.js': await bundle(
      `export * from 'pixi.js'; export { GlowFilter } from 'pixi-filters';`,
      { format: 'esm', minify: true },
    ),
  };
  return serve(
    (path) =>
      files[path] ?? (/^\/page\/\w+\.js$/.test(path) ? readFile(`bench${path}`) : undefined),
  );
}
