import { vscodeCss, vscodeHtml, webTypes } from './editors.mjs';
import { manifest } from './manifest.mjs';
import { stylesheet } from './stylesheet.mjs';
import { typings } from './typings.mjs';

/** A Rollup plugin that adds the files which tell editors, frameworks and pages about the elements. */
export const metadata = {
  name: 'metadata',
  generateBundle() {
    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    emit('custom-elements.json', JSON.stringify(manifest));
    emit('vscode.html-data.json', JSON.stringify(vscodeHtml));
    emit('vscode.css-data.json', JSON.stringify(vscodeCss));
    emit('web-types.json', JSON.stringify(webTypes));
    emit('fx-elements.css', stylesheet);
    for (const [framework, types] of Object.entries(typings)) {
      emit(`types/${framework}.d.ts`, types);
      emit(`types/${framework}.js`, 'export {};\n');
    }
  },
};
