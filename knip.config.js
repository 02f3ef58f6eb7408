// What `npm run lint` takes as used. Any other file or export must be imported by something.
export default {
  entry: [
    'entries/**/*.ts',
    'test/**/*.{test.ts,node.ts,node.mjs}',
    'scripts/art/{index,readme-picture}.mjs',

    // Generated modules import these.
    'shaders/*/index.ts',
    'sources/sheets/*.ts',
    'autoloader/import-files.ts',
    'stories/support/{effect-story,manual}.ts',

    // Pages and workers load these by their URLs.
    'bench/page/*.js',
    'test/bake/worker.ts',
    'test/playground/page.ts',
    'stories/device-check/{alone,draw-references}.ts',
    'test/package/apps/**/*.{ts,tsx,vue,svelte}',
  ],
  // bench/site.mjs bundles PixiJS and serves it. A test copies Attack from the manual.
  ignoreUnresolved: ['/pixi.js', './Attack.js'],
  ignoreDependencies: [
    'pixi.js',
    'pixi-filters',
    // Tests run these as commands.
    '@arethetypeswrong/cli',
    'publint',
    'svelte-check',
    'vue-tsc',
  ],
};
