import { readFileSync } from 'node:fs';

export const readme = () => readFileSync(new URL('../../README.md', import.meta.url), 'utf8');

/** The manual's pages, as the README's table lists them. */
export function manualPages() {
  const rows = readme().matchAll(/^\| \[(.+?)\]\((docs\/.+?)\) \| (.+) \|$/gm);
  return [...rows].map(([, title, path, holds]) => ({ title, path, holds }));
}
