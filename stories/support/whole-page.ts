import layout from '../examples/layout.css?raw';

/** The catalog's art is in the package, since WebGL may not read it from a host without CORS. */
const PACKAGE = 'node_modules/fx-elements';

const HEAD = `<!doctype html>
<meta charset="utf-8">
<script type="module" src="${PACKAGE}/dist/auto/index.js"></script>`;

/** The rules of layout.css, a line each, whose classes the markup uses. */
function layoutFor(markup: string): string {
  const classes = [...markup.matchAll(/class="([^"]*)"/g)].flatMap(([, names]) => names.split(' '));
  const rules = layout
    .split('\n')
    .filter((rule) => classes.some((name) => rule.startsWith(`.${name} `)));
  return rules.length ? `\n<style>\n  ${rules.join('\n  ')}\n</style>` : '';
}

/** An example as a page that works by itself, in a project that has the package. */
export function wholePage(markup: string): string {
  const body = markup.trim().replace(/(?<=["'`(])art\//g, `${PACKAGE}/stories/art/`);
  return `${HEAD}${layoutFor(markup)}\n\n${body}`;
}
