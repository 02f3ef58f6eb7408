// The showcase as a page of its own, which is far quicker to build than the catalog.
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { serve } from '../serve.mjs';
import { esbuildTextModules } from '../text-modules.mjs';

const stories = fileURLToPath(new URL('../../stories', import.meta.url));

const PAGE = `<!doctype html>
<html lang="en">
<title>Emberfall</title>
<meta name="viewport" content="width=device-width">
<link rel="icon" href="art/coin.svg">
<link rel="stylesheet" href="game.css">
<script type="module" src="game.js"></script>
<body style="margin: 0"><game-screen></game-screen>`;

/** Gives the site's origin, and a way to stop it. */
export async function serveShowcase() {
  const contents = `import '../entries/index.js'; import './showcase/showcase.js';`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: stories },
    outfile: 'game.js',
    bundle: true,
    format: 'esm',
    target: 'esnext',
    write: false,
    plugins: [esbuildTextModules],
  });
  const built = new Map(outputFiles.map(({ path, text }) => [`/${basename(path)}`, text]));
  return serve((path) =>
    path === '/' ? PAGE : (built.get(path) ?? readFile(join(stories, path))),
  );
}
