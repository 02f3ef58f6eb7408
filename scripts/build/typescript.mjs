import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transform } from 'esbuild';

/** A Rollup plugin that strips types. `npm run typecheck` checks them. */
export const typescript = {
  name: 'typescript',
  /** The source imports `x.ts` as `x.js`. */
  resolveId(id, importer) {
    if (!importer || !id.startsWith('.') || !id.endsWith('.js')) return null;
    const path = resolve(dirname(importer), id.replace(/\.js$/, '.ts'));
    return existsSync(path) ? path : null;
  },
  transform(code, id) {
    if (!id.endsWith('.ts')) return null;
    return transform(code, { loader: 'ts', target: 'es2022', charset: 'utf8', sourcemap: true });
  },
};
