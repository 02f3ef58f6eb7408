import { html, type TemplateResult } from 'lit';
import { wholePage } from './whole-page.js';

/** Text in which `backticks` mark code. */
function prose(text: string): unknown[] {
  return text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

export function page(title: string, intro: string, body: unknown): TemplateResult {
  return html`<main class="page">
    <h1>${title}</h1>
    <p class="intro">${prose(intro)}</p>
    ${body}
  </main>`;
}

/** The address of a story, in the theme that shows now, for a link with `target="_top"`. */
export function storyUrl(id: string): string {
  const isLight = document.documentElement.dataset.theme === 'light';
  return `./?path=/story/${id}${isLight ? '&globals=theme:light' : ''}`;
}

async function copy(button: HTMLElement, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(button.nextElementSibling!);
    button.textContent = 'Press Ctrl+C';
  }
  setTimeout(() => (button.textContent = 'Copy'), 2000);
}

/** Coloured code, with a button that copies it. */
export function listing(code: string): TemplateResult {
  const tokens = code
    .split(/(<\/?[a-z][\w-]*|(?<=[\w"])>|"[^"]*"|--fx-[\w-]+)/)
    .map((token, index) =>
      index % 2 ? html`<span class=${token[0] === '"' ? 'string' : 'name'}>${token}</span>` : token,
    );
  return html`<div class="listing">
    <button
      type="button"
      aria-live="polite"
      @click=${(event: Event) => copy(event.currentTarget as HTMLElement, code)}
    >
      Copy
    </button>
    <pre><code>${tokens}</code></pre>
  </div>`;
}

/** A page that runs some markup, above that same markup as a page of its own. */
export function example(title: string, intro: string, markup: string): TemplateResult {
  // Scripts that are parsed so do not run by themselves: Storybook runs those of a story.
  const live = Object.assign(document.createElement('template'), { innerHTML: markup });
  return page(
    title,
    intro,
    html`<div class="stage example">${live.content}</div>
      ${listing(wholePage(markup))}`,
  );
}
