import layout from '../examples/layout.css?raw';

const HEAD = `<!doctype html>
<meta charset="utf-8">
<script type="module" src="node_modules/fx-elements/dist/auto/index.js"></script>`;

/** The rules of layout.css, a line each, whose classes the markup uses. */
function layoutFor(markup: string): string {
  const classes = [...markup.matchAll(/class="([^"]*)"/g)].flatMap(([, names]) => names.split(' '));
  const rules = layout
    .split('\n')
    .filter((rule) => classes.some((name) => rule.startsWith(`.${name} `)));
  return rules.length ? `\n<style>\n  ${rules.join('\n  ')}\n</style>` : '';
}

/** An example as a page that works by itself, in a project that has the package. Its art stays here. */
export function wholePage(markup: string): string {
  const art = new URL('art/', location.href).href;
  return `${HEAD}${layoutFor(markup)}\n\n${markup.trim().replace(/(?<=["'(])art\//g, art)}`;
}
