// Storybook finds stories by reading exports, without running code. The indexer and the plugin here
// give it a story for each effect, and for each page of the manual.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Indexer } from 'storybook/internal/types';
import type { Plugin } from 'vite';
import { manualPages } from '../scripts/build/manual.mjs';

interface Family {
  title: string;
  /** The module whose function `make` gives the story for a key. */
  module: string;
  make: string;
  stories(): { key: string; name: string }[];
}

function effects(): { key: string; name: string }[] {
  const list = readFileSync(new URL('../shaders/index.ts', import.meta.url), 'utf8');
  return [...list.matchAll(/from '\.\/([\w-]+)\//g)].map(([, name]) => ({ key: name, name }));
}

/** By the file that stands for them. */
const FAMILIES: Record<string, Family> = {
  'every-effect.ts': {
    title: 'Effects',
    module: './support/effect-story.js',
    make: 'effectStory',
    stories: effects,
  },
  'every-page.ts': {
    title: 'Manual',
    module: './support/manual.js',
    make: 'manualStory',
    stories: () =>
      manualPages().map(({ path, title }) => ({ key: basename(path, '.md'), name: title })),
  },
};

const FILE = /every-(effect|page)\.ts$/;

const exportNameOf = (key: string): string => key.replaceAll('-', '_');
/** Left to Storybook, an id would be split at digits: `cocos-2-d-x`. */
const idOf = (title: string, key: string): string => `${title.toLowerCase()}--${key}`;

export const storyIndexer: Indexer = {
  test: FILE,
  async createIndex(importPath) {
    const { title, stories } = FAMILIES[basename(importPath)];
    return stories().map(({ key, name }) => ({
      type: 'story',
      importPath,
      title,
      name,
      exportName: exportNameOf(key),
      __id: idOf(title, key),
    }));
  },
};

export const storyExports: Plugin = {
  name: 'story-exports',
  enforce: 'pre',
  transform(code, id) {
    if (!FILE.test(id)) return null;
    const { title, module, make, stories } = FAMILIES[basename(id)];
    const exports = stories().map(({ key, name }) => {
      const own = { name, parameters: { __id: idOf(title, key) } };
      return `export const ${exportNameOf(key)} = { ...${make}('${key}'), ...${JSON.stringify(own)} };`;
    });
    return {
      code: [code, `import { ${make} } from '${module}';`, ...exports].join('\n'),
      map: null,
    };
  },
};
