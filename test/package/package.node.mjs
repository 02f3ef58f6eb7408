import assert from 'node:assert/strict';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { build } from 'vite';
import { colorOf, install, pack, root, run, siteOf, visit } from './consumer.mjs';

const SCRIPT =
  '<script type="module" src="/node_modules/fx-elements/dist/fx-elements.min.js"></script>';
const SPRITE = '<fx-sprite src="/orange.png" effect="invert"></fx-sprite>';
const INVERTED = [55, 155, 205];

const FUNCTIONS = ['configure', 'defineEffect', 'definePreset', 'listEffects', 'stats'];
const ELEMENTS = ['FxButton', 'FxGroup', 'FxMeter', 'FxPanel', 'FxShader', 'FxSprite', 'FxText'];
const EVERYTHING = [...ELEMENTS, 'bake', ...FUNCTIONS, 'preload'].sort();

/** What each entry exports. The entries in folders, such as `/effects/hue`, export nothing. */
const EXPORTS = {
  '': EVERYTHING,
  '/dist/fx-elements.min.js': EVERYTHING,
  '/sprite': ['FxSprite', ...FUNCTIONS],
  '/button': ['FxButton', ...FUNCTIONS],
  '/text': ['FxText', ...FUNCTIONS],
  '/panel': ['FxPanel', ...FUNCTIONS],
  '/meter': ['FxMeter', ...FUNCTIONS],
  '/preload': ['preload'],
  '/group': ['FxGroup', ...FUNCTIONS],
  '/shader': ['FxShader', ...FUNCTIONS],
  '/interaction': [],
  '/letters': [],
  '/auto': ['definePreset'],
  '/bake': ['bake'],
};

async function bundled(folder, code) {
  await writeFile(join(folder, 'app.js'), code);
  const { output } = await build({
    root: folder,
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      rollupOptions: {
        input: join(folder, 'app.js'),
        output: { entryFileNames: 'bundle.js', chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
  for (const { fileName, code } of output) await writeFile(join(folder, fileName), code);
  return output[0].code;
}

let project;
before(async () => {
  project = await install(await pack());
});

describe('the package', () => {
  const dist = (path) => join(project, 'node_modules/fx-elements/dist', path);

  it('draws by a script tag', async () => {
    const { page, faults } = await visit(siteOf(SCRIPT + SPRITE, project));
    assert.deepEqual([await colorOf(page, 'fx-sprite'), faults], [INVERTED, []]);
  });

  it('draws through a bundler, which leaves out what is not imported', async () => {
    const code = await bundled(
      project,
      `import 'fx-elements/sprite'; import 'fx-elements/effects/invert';`,
    );
    const { page, faults } = await visit(
      siteOf(`<script type="module" src="/bundle.js"></script>${SPRITE}`, project),
    );
    assert.deepEqual([await colorOf(page, 'fx-sprite'), faults], [INVERTED, []]);
    const everything = await bundled(project, `import 'fx-elements';`);
    for (const word of ['petrify', 'fx-button', 'SubTexture', 'CC_Texture0'])
      assert.deepEqual([word, code.includes(word), everything.includes(word)], [word, false, true]);
  });

  /** The entries in a folder, as `/effects/hue`. */
  async function entriesIn(folder) {
    const files = await readdir(dist(`entries/${folder}`));
    return files
      .filter((file) => file.endsWith('.js'))
      .map((file) => `/${folder}/${file.slice(0, -3)}`);
  }

  /** Runs a module under Node in the project, and gives the JSON that it prints. */
  async function printedBy(code) {
    await writeFile(join(project, 'print.js'), code);
    return JSON.parse(await run(project, 'node', 'print.js'));
  }

  it('exports just what it promises, and imports under Node', async () => {
    const { exports } = JSON.parse(await readFile(dist('../package.json'), 'utf8'));
    const folders = Object.entries(exports)
      .filter(([, target]) => /^\.\/dist\/entries\/.*\*/.test(target))
      .map(([subpath]) => subpath.split('/')[1]);
    const parts = (await Promise.all(folders.map(entriesIn))).flat();
    const expected = { ...EXPORTS, ...Object.fromEntries(parts.map((part) => [part, []])) };
    const exported = await printedBy(`
      const exported = {};
      for (const entry of ${JSON.stringify(Object.keys(expected))})
        exported[entry] = Object.keys(await import('fx-elements' + entry));
      console.log(JSON.stringify(exported));`);
    assert.deepEqual(exported, expected);
  });

  it('holds the whole manual, and an llms.txt that lists its pages', async () => {
    const index = await readFile(dist('../llms.txt'), 'utf8');
    const listed = [...index.matchAll(/^- \[.+?\]\(docs\/(.+?)\): \S/gm)].map(([, file]) => file);
    const pagesIn = async (folder) =>
      (await readdir(folder)).filter((file) => file.endsWith('.md'));
    assert.match(index, /^# fx-elements\n\n> \S/);
    assert.deepEqual(listed.sort(), await pagesIn(join(root, 'docs')));
    assert.deepEqual(listed, await pagesIn(dist('../docs')));
  });

  it('bakes with the autoloader, which fetches the effect, and in a worker', async () => {
    const folder = '/node_modules/fx-elements/dist';
    const worker = `import { bake, defineEffect } from '${folder}/fx-elements.min.js';
      defineEffect('swap', { glsl: 'vec4 fxColor(vec4 c, vec2 uv) { return c.bgra; }' });
      postMessage(await bake('/orange.png', 'swap'));`;
    await writeFile(join(project, 'worker.js'), worker);
    const html = `<script type="module" src="${folder}/auto/index.js"></script>
      <script type="module">
        import { bake } from '${folder}/auto/bake.js';
        const show = (id, blob) =>
          document.body.insertAdjacentHTML('beforeend', \`<fx-sprite id="\${id}" src="\${URL.createObjectURL(blob)}">\`);
        show('page', await bake('/orange.png', 'invert'));
        new Worker('/worker.js', { type: 'module' }).onmessage = ({ data }) => show('worker', data);
      </script>`;
    const { page, faults } = await visit(siteOf(html, project));
    assert.deepEqual(
      [await colorOf(page, '#worker'), await colorOf(page, '#page'), faults],
      [[50, 100, 200], INVERTED, []],
    );
  });

  it('has an entry for each effect', async () => {
    const names = await printedBy(`
      import { listEffects } from 'fx-elements';
      console.log(JSON.stringify(listEffects().map(({ name }) => name)));`);
    assert.ok(names.includes('hue'));
    assert.deepEqual(
      (await entriesIn('effects')).sort(),
      names.map((name) => `/effects/${name}`).sort(),
    );
  });

  it("tells editors of every effect's attributes and properties", async () => {
    for (const [file, word] of [
      ['custom-elements.json', '"hue-adjust"'],
      ['custom-elements.json', '"--fx-glow-radius"'],
      ['web-types.json', '"hue-adjust"'],
      ['vscode.html-data.json', '"hue-adjust"'],
      ['vscode.css-data.json', '"--fx-glow-radius"'],
    ])
      assert.ok(
        JSON.stringify(JSON.parse(await readFile(dist(file), 'utf8'))).includes(word),
        `${word} in ${file}`,
      );
  });

  it("reserves an element's size with its stylesheet", async () => {
    const { page } = await visit(
      siteOf(
        `<link rel="stylesheet" href="/node_modules/fx-elements/dist/fx-elements.css">
      <fx-sprite src="/orange.png" width="72" height="48"></fx-sprite><p>Below</p>`,
        project,
      ),
    );
    const boxes = () =>
      Promise.all(['fx-sprite', 'p'].map((selector) => page.locator(selector).boundingBox()));
    const reserved = await boxes();
    await page.addScriptTag({
      type: 'module',
      url: '/node_modules/fx-elements/dist/fx-elements.min.js',
    });
    await colorOf(page, 'fx-sprite');
    assert.deepEqual([reserved[0].width, reserved], [72, await boxes()]);
  });

  it('is harmless when loaded twice, and the copies share effects and contexts', async () => {
    await bundled(
      project,
      `import { defineEffect, stats } from 'fx-elements/sprite';
      defineEffect('swap', { glsl: 'vec4 fxColor(vec4 c, vec2 uv) { return c.bgra; }' });
      window.stats = stats;`,
    );
    const { page, faults } = await visit(
      siteOf(
        `<script type="module" src="/bundle.js"></script>${SCRIPT}${SPRITE}<fx-button src="/orange.png" effect="swap"></fx-button>`,
        project,
      ),
    );
    assert.deepEqual(
      [await colorOf(page, 'fx-sprite'), await colorOf(page, 'fx-button'), faults],
      [INVERTED, [50, 100, 200], []],
    );
    assert.equal(await page.evaluate(() => globalThis.stats().contexts), 1);
  });

  it('goes on drawing when its page comes back from the back-forward cache', async () => {
    const site = siteOf(
      `${SCRIPT}${SPRITE}<script>onpageshow = ({ persisted }) => persisted && back()</script>`,
      project,
    );
    let tell;
    const told = new Promise((resolve) => {
      tell = resolve;
    });
    // Automation loses sight of a page that is restored, so the page does the work and tells the server.
    const { page } = await visit((path) => {
      if (path.startsWith('/told/')) return tell(path);
      if (path === '/away') return '<script>setTimeout(() => history.back(), 200)</script>';
      return site(path);
    });
    await colorOf(page, 'fx-sprite');
    await page.evaluate(() => {
      const element = document.querySelector('fx-sprite');
      const pixel = () =>
        element.shadowRoot
          .querySelector('canvas')
          .getContext('2d')
          .getImageData(0, 0, 1, 1)
          .data.join('-');
      globalThis.back = async () => {
        const kept = pixel();
        element.effect = 'gray';
        while (pixel() === kept) await new Promise(requestAnimationFrame);
        await fetch(`/told/${kept}/${pixel()}`);
      };
      setTimeout(() => location.assign('/away'), 100);
    });
    assert.equal(
      await Promise.race([
        told,
        new Promise((resolve) => setTimeout(resolve, 60_000, 'never restored').unref()),
      ]),
      '/told/55-155-205-255/105-105-105-255',
    );
  });

  it('prints a sprite that has never been on the screen', async () => {
    const { page } = await visit(
      siteOf(`${SCRIPT}<div style="height:5000px"></div>${SPRITE}`, project),
    );
    await page.locator('fx-sprite:state(ready)').waitFor();
    assert.match(
      (await page.pdf()).toString('latin1'),
      /\/Subtype \/Image\s+\/Width 40\s+\/Height 40/,
    );
  });

  it('stays within its sizes', () => run(root, 'node', 'scripts/size.mjs'));
});
