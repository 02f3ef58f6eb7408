// An ESLint plugin. Unlike the usual rules against circles, its own counts imports of types.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { posix, relative, sep } from 'node:path';
import ts from 'typescript';
import { LAYERS } from './layers.mjs';

const isInside = (path, folder) => path.startsWith(`${folder}/`);

/** The source file that a relative import names. Paths start at the project's root. */
function targetOf(importer, specifier) {
  if (!specifier.startsWith('.')) return undefined;
  return posix.join(posix.dirname(importer), specifier).replace(/\.js$/, '.ts');
}

/** The visitors of a rule that checks each import and re-export of a file. */
function forEachImport(context, check) {
  const file = relative(context.cwd, context.filename).replaceAll(sep, '/');
  function visit(node) {
    const specifier = node.source?.value;
    const target = typeof specifier === 'string' && targetOf(file, specifier);
    if (target) check({ node, file, target });
  }
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportAllDeclaration: visit,
    ExportNamedDeclaration: visit,
  };
}

/** The first layer whose folder holds the file. A `*` at its end matches one more folder. */
function layerOf(file) {
  const pattern = Object.keys(LAYERS).find((folder) => isInside(file, folder.replace('/*', '')));
  const depth = Math.min(pattern.split('/').length, file.split('/').length - 1);
  return { folder: file.split('/').slice(0, depth).join('/'), ...LAYERS[pattern] };
}

const direction = {
  create: (context) =>
    forEachImport(context, ({ node, file, target }) => {
      const { folder, imports = [], types = [] } = layerOf(file);
      const isOnlyTypes = node.importKind === 'type' || node.exportKind === 'type';
      const allowed = [folder, ...imports, ...(isOnlyTypes ? types : [])];
      if (allowed.some((other) => isInside(target, other))) return;
      const what = types.some((other) => isInside(target, other)) ? 'more than types from ' : '';
      context.report({
        node,
        message: `${folder}/ may not import ${what}${target}: see docs/architecture.md.`,
      });
    }),
};

const importsByVersion = new Map();

function importsOf(file) {
  if (!file.endsWith('.ts') || !existsSync(file)) return [];
  // An editor keeps the linter running while files change.
  const version = `${file} ${statSync(file).mtimeMs}`;
  if (!importsByVersion.has(version)) {
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    const targets = importedFiles.flatMap(({ fileName }) => targetOf(file, fileName) ?? []);
    importsByVersion.set(version, targets);
  }
  return importsByVersion.get(version);
}

/** The shortest way of imports from one file to another, if there is one. */
function findRoute(from, to) {
  const routes = new Map([[from, [from]]]);
  for (const [file, route] of routes) {
    if (file === to) return route;
    for (const next of importsOf(file)) {
      if (!routes.has(next)) routes.set(next, [...route, next]);
    }
  }
  return undefined;
}

const noCircle = {
  create: (context) =>
    forEachImport(context, ({ node, file, target }) => {
      const route = findRoute(target, file);
      if (route) context.report({ node, message: `A circle: ${[file, ...route].join(' → ')}.` });
    }),
};

export const importRules = { rules: { direction, 'no-circle': noCircle } };
