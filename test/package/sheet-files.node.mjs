import assert from 'node:assert/strict';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { it } from 'node:test';
import { encode } from 'fast-png';
import { build } from 'vite';
import { colorOf, root, scratch, visit } from './consumer.mjs';

const COLORS = [
  [200, 100, 50],
  [20, 160, 220],
];

const PAGE = `<!doctype html>
<fx-sprite id="first" frame="tile0"></fx-sprite>
<fx-sprite id="second" frame="tile1"></fx-sprite>
<script type="module">
  import 'fx-elements/sprite';
  import 'fx-elements/sheets/texturepacker';

  const sheetFiles = import.meta.glob('./art/*', { query: '?url', import: 'default', eager: true });
  for (const sprite of document.querySelectorAll('fx-sprite')) {
    Object.assign(sprite, { sheet: sheetFiles['./art/tiles-0.json'], sheetFiles });
  }
</script>`;

/** A project with a sheet of two files that link each other, each with an image. */
async function writeProject() {
  const project = await scratch();
  await mkdir(join(project, 'art'));
  await writeFile(join(project, 'index.html'), PAGE);
  for (const [i, color] of COLORS.entries()) {
    const data = Uint8Array.from({ length: 8 * 8 * 3 }, (_, at) => color[at % 3]);
    const sheet = {
      frames: { [`tile${i}`]: { frame: { x: 0, y: 0, w: 8, h: 8 } } },
      meta: { image: `tiles-${i}.png`, related_multi_packs: [`tiles-${1 - i}.json`] },
    };
    await writeFile(
      join(project, `art/tiles-${i}.png`),
      encode({ width: 8, height: 8, channels: 3, data }),
    );
    await writeFile(join(project, `art/tiles-${i}.json`), JSON.stringify(sheet));
  }
  return project;
}

for (const [how, assetsInlineLimit, hashedFiles] of [
  ['renamed', 0, 4],
  ['inlined', 4096, 0],
]) {
  it(`a sheet of several pages draws when Vite has ${how} its files`, async () => {
    const project = await writeProject();
    await build({
      root: project,
      configFile: false,
      logLevel: 'error',
      resolve: { alias: { 'fx-elements': join(root, 'dist/entries') } },
      build: { assetsInlineLimit },
    });
    const assets = await readdir(join(project, 'dist/assets'));
    assert.equal(assets.filter((name) => /^tiles-\d-[\w-]{8}\./.test(name)).length, hashedFiles);

    const { page, faults } = await visit((path) =>
      readFile(join(project, 'dist', path === '/' ? 'index.html' : path)),
    );
    assert.deepEqual([await colorOf(page, '#first'), await colorOf(page, '#second')], COLORS);
    assert.deepEqual(faults, []);
    await page.close();
  });
}
