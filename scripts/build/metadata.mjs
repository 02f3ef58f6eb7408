import { vscodeCss, vscodeHtml, webTypes } from './editors.mjs';
import { manifest } from './manifest.mjs';
import { stylesheet } from './stylesheet.mjs';
import { typings } from './typings.mjs';

const FILES = {
  'custom-elements.json': JSON.stringify(manifest),
  'vscode.html-data.json': JSON.stringify(vscodeHtml),
  'vscode.css-data.json': JSON.stringify(vscodeCss),
  'web-types.json': JSON.stringify(webTypes),
  'fx-elements.css': stylesheet,
  ...Object.fromEntries(
    Object.entries(typings).flatMap(([name, types]) => [
      [`types/${name}.d.ts`, types],
      [`types/${name}.js`, 'export {};\n'],
    ]),
  ),
};

/** A Rollup plugin that adds the files which tell editors, frameworks and pages about the elements. */
export const metadata = {
  name: 'metadata',
  generateBundle() {
    for (const [fileName, source] of Object.entries(FILES))
      this.emitFile({ type: 'asset', fileName, source });
  },
};
