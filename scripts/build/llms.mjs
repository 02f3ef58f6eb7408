// llms.txt: the manual's index for coding assistants, in the form of llmstxt.org.
import { readFileSync, writeFileSync } from 'node:fs';
import { effects } from './effects.mjs';
import { manualPages, readme } from './manual.mjs';

function entryOf({ title, path, holds }) {
  const headings = [...readFileSync(path, 'utf8').matchAll(/^## (.+)/gm)].map(([, text]) => text);
  const sections = headings.length > 0 ? ` Sections: ${headings.join('; ')}.` : '';
  return `- [${title}](${path}): ${holds}.${sections}`;
}

function llmsText() {
  const [title, summary] = readme().split('\n\n');
  const paragraphs = [
    title,
    `> ${summary.replaceAll('\n', ' ')}`,
    readme().match(/```html\n[^]*?```/)[0],
    `The built-in effects: ${effects.map(({ name }) => name).join(', ')}.`,
    '## Manual',
    manualPages().map(entryOf).join('\n'),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

/** A Rollup plugin that writes it at the package's root, where tools look for it. */
export const llms = { name: 'llms', writeBundle: () => writeFileSync('llms.txt', llmsText()) };
