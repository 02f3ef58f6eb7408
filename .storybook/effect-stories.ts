// Storybook finds stories by reading exports, without running code. These two give it one for each line of shaders/index.ts.
import { readFileSync } from 'node:fs';
import type { Indexer } from 'storybook/internal/types';
import type { Plugin } from 'vite';

const FILE = /every-effect\.ts$/;

function effects(): { exportName: string; name: string }[] {
  const list = readFileSync(new URL('../shaders/index.ts', import.meta.url), 'utf8');
  return [...list.matchAll(/default as (\w+) \} from '\.\/([\w-]+)\//g)].map(
    ([, exportName, name]) => ({ exportName, name }),
  );
}

export const effectIndexer: Indexer = {
  test: FILE,
  createIndex: async (importPath) =>
    effects().map((effect) => ({ type: 'story', importPath, title: 'Effects', ...effect })),
};

export const effectExports: Plugin = {
  name: 'effect-exports',
  enforce: 'pre',
  transform(code, id) {
    if (!FILE.test(id)) return null;
    const exports = effects().map(
      ({ exportName, name }) => `export const ${exportName} = effectStory('${name}');`,
    );
    const importLine = "import { effectStory } from './support/effect-story.js';";
    return { code: [code, importLine, ...exports].join('\n'), map: null };
  },
};
