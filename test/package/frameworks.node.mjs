// Slow: each of three frameworks compiles an app twice, and starts its type checker.
import assert from 'node:assert/strict';
import { cp, mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';
import { colorOf, install, pack, root, run, siteOf, visit } from './consumer.mjs';
import { blocks } from './manual.mjs';

// Frameworks warn of a bad hydration only in their builds for development.
process.env.NODE_ENV = 'development';

const FRAMEWORKS = {
  react: {
    app: 'App.tsx',
    checker: ['tsc'],
    plugins: () => [],
    recipes: { 'Attack.tsx': blocks('docs/frameworks.md', 'tsx')[1] },
  },
  vue: {
    app: 'App.vue',
    checker: ['vue-tsc'],
    plugins: () => [
      vue({ template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('fx-') } } }),
    ],
  },
  svelte: {
    app: 'App.svelte',
    checker: ['svelte-check', '--output', 'machine'],
    plugins: () => [svelte({ configFile: false })],
  },
};

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    noEmit: true,
    target: 'es2022',
    module: 'esnext',
    moduleResolution: 'bundler',
    jsx: 'react-jsx',
    types: [],
    skipLibCheck: true,
  },
};

/** How tsc and svelte-check start each error and warning. */
const COMPLAINT = /error TS\d+|^\d+ (ERROR|WARNING) /gm;

/** Plays the middle card of three, which must leave by its effect before the list drops it. */
async function playCard(page) {
  const card = page.locator('[alt=Frost]');
  const leftOfLast = async () => (await page.locator('[alt=Venom]').boundingBox()).x;
  await colorOf(page, '[alt=Frost]');
  const [place, before] = [await card.boundingBox(), await leftOfLast()];
  await card.click();
  await page.getByTitle('HIT').waitFor();
  assert.deepEqual(
    [await card.evaluate(({ hidden }) => hidden), await card.boundingBox(), await leftOfLast()],
    [true, place, before],
  );

  // The exit lasts a minute, so the page's animations are sped up.
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 1000 });
  await card.waitFor({ state: 'detached' });
  assert.deepEqual(
    [await leftOfLast(), await page.locator('fx-meter').evaluate(({ value }) => value)],
    [place.x, 2],
  );
}

let project;
before(async () => {
  project = await install(await pack());
  await mkdir(join(project, 'node_modules/@types'), { recursive: true });
  for (const name of [
    'react',
    'react-dom',
    '@types/react',
    '@types/react-dom',
    'vue',
    'svelte',
    'typescript',
  ]) {
    await symlink(
      join(root, 'node_modules', name),
      join(project, 'node_modules', name),
      'junction',
    );
  }
});

for (const [name, { app, checker, plugins, recipes = {} }] of Object.entries(FRAMEWORKS)) {
  const [command, ...flags] = checker;
  const hand = app.replace('App', 'Hand');
  describe(`a ${name} app`, () => {
    let folder;
    const check = () => run(folder, join(root, 'node_modules/.bin', command), ...flags);
    const compile = (options) =>
      build({
        root: folder,
        configFile: false,
        mode: 'development',
        logLevel: 'error',
        plugins: plugins(),
        build: options,
      });

    before(async () => {
      folder = join(project, name);
      await cp(join(root, 'test/package/apps', name), folder, {
        recursive: true,
      });
      for (const [file, code] of Object.entries(recipes)) await writeFile(join(folder, file), code);
      await writeFile(
        join(folder, 'tsconfig.json'),
        JSON.stringify({
          ...TSCONFIG,
          include: [app, hand].flatMap((file) => [file, `Wrong${file}`]),
        }),
      );
      await compile({
        outDir: 'client',
        rollupOptions: { input: join(folder, 'client.ts'), output: { entryFileNames: 'app.js' } },
      });
      await compile({ outDir: 'server', ssr: 'server.ts' });
    });

    for (const start of ['mounts', 'hydrates what the server rendered']) {
      it(`${start}, draws, hears events, disables its button and lets a card leave`, async () => {
        const markup =
          start === 'mounts' ? '' : (await run(folder, 'node', 'server/server.js')).trim();
        assert.equal(markup.includes('<fx-button'), start !== 'mounts');
        const { page, faults } = await visit(
          siteOf(
            `<main>${markup}</main><script type="module" src="/app.js"></script>`,
            join(folder, 'client'),
          ),
        );
        assert.deepEqual(
          [await colorOf(page, 'main > fx-sprite'), await colorOf(page, 'fx-button'), faults],
          [[200, 100, 50], [200, 100, 50], []],
        );

        // Before any click: a second render would attach what hydration left out.
        if (name === 'react') {
          await page.getByTitle('Ended').waitFor();
          assert.deepEqual(await colorOf(page, 'aside fx-sprite'), [200, 100, 50]);
        }

        await page.mouse.click(150, 100);
        await page.locator('output', { hasText: 'Unknown effect "nope"' }).waitFor();
        await page.mouse.click(150, 100);
        assert.deepEqual(
          [await colorOf(page, 'main > fx-sprite'), await colorOf(page, 'fx-button')],
          [
            [55, 155, 205],
            [105, 105, 105],
          ],
        );
        assert.equal((await page.locator('fx-button').textContent()).trim(), '1 clicks');
        await playCard(page);
        assert.deepEqual(
          faults.filter((fault) => !fault.includes('"nope"')),
          [],
        );
      });
    }

    it('type-checks, but not with a wrong type on any of the six elements', async () => {
      // One run for both, since a checker takes seconds to start.
      const spoil = async (file, tags, attribute) => {
        const code = await readFile(join(folder, file), 'utf8');
        await writeFile(join(folder, `Wrong${file}`), code.replace(tags, `$& ${attribute}`));
      };
      await spoil(app, /<fx-(sprite|button|text|group)\b/g, 'glow-position="wide"');
      await spoil(hand, /<fx-(panel|meter)\b/g, 'slice-repeat="twice"');
      const output = await check().catch(({ message }) => message);
      assert.equal(output.match(COMPLAINT)?.length, 6, output);
      assert.match(output, /WrongApp[^]*wide\\?"' is not assignable/);
      assert.match(output, /WrongHand[^]*twice\\?"' is not assignable/);
    });
  });
}
