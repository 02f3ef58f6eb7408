import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { Marked } from 'marked';
import { storyUrl } from './page.js';

const PAGES = import.meta.glob<string>('../../docs/*.md', { query: '?raw', import: 'default' });

/** A heading's id, as GitHub makes it. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');

/** Points a link to a page of the manual at that page's story. */
function relink(link: HTMLAnchorElement, ownName: string): void {
  const [, name, anchor = ''] = /^([\w-]+)\.md(#.*)?$/.exec(link.getAttribute('href')!) ?? [];
  if (name === ownName && anchor) link.href = anchor;
  else if (name) link.href = storyUrl(`manual--${name}`) + anchor;
  if (!link.getAttribute('href')!.startsWith('#')) link.target = '_top';
}

function article(name: string, markdown: string): DocumentFragment {
  const template = document.createElement('template');
  template.innerHTML = new Marked().parse(markdown) as string;
  const { content } = template;
  for (const heading of content.querySelectorAll('h1, h2, h3, h4'))
    heading.id = anchorOf(heading.textContent);
  // What scrolls sideways must be in reach of the keyboard.
  for (const block of content.querySelectorAll<HTMLElement>('pre, table')) block.tabIndex = 0;
  for (const link of content.querySelectorAll('a')) relink(link, name);
  return content;
}

/** A page of docs/, by its file's name. */
export function manualStory(name: string): StoryObj {
  return {
    loaders: [async () => ({ markdown: await PAGES[`../../docs/${name}.md`]() })],
    render: (_args, { loaded }) =>
      html`<main class="page manual">${article(name, loaded.markdown)}</main>`,
    play: () =>
      document.getElementById(decodeURIComponent(parent.location.hash.slice(1)))?.scrollIntoView(),
  };
}
