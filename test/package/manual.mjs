// The manual's pages, their examples, and the files that those name.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import transitions from 'gl-transitions';
import { ORANGE, root } from './consumer.mjs';

export const textOf = (path) => readFileSync(join(root, path), 'utf8');

/** The code of a text's blocks in one language. */
export const blocksIn = (text, language) =>
  [...text.matchAll(RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g'))].map(([, code]) => code);

export const blocks = (path, language) => blocksIn(textOf(path), language);
