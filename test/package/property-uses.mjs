import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';

/** These describe files that others write, so their types' names are not ours to change. */
const FOREIGN = /sources\/(sheets\/|load-sheet)/;

const isMember = (node) => (ts.isInterfaceDeclaration(node.parent) || ts.isClassLike(node.parent) || ts.isTypeLiteralNode(node.parent));
const isOurs = (node) => isMember(node) && !/node_modules/.test(node.getSourceFile().fileName) && !FOREIGN.test(node.getSourceFile().fileName);

/**
 * Every word of the library's source that may name a property, with how often it does, and with the places where it means
 * more than a member of one of our own types: a name of the platform, of a file format, of a uniform, or a text.
 */
export function propertyUses() {
  const { fileNames, options } = ts.parseJsonConfigFileContent(JSON.parse(readFileSync('tsconfig.json', 'utf8')), ts.sys, process.cwd());
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const uses = new Map();

  const note = (name, node, safe) => {
    if (!uses.has(name)) uses.set(name, { count: 0, unsafe: [] });
    const file = node.getSourceFile();
    uses.get(name).count++;
    if (!safe) uses.get(name).unsafe.push(`${relative('.', file.fileName)}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`);
  };
  const declarations = (type, name) => (type?.isUnion() ? type.types : type ? [type] : [])
    .flatMap((part) => checker.getApparentType(part).getProperty(name)?.declarations ?? []);
  const use = (name, node, type) => {
    const found = declarations(type, name);
    note(name, node, found.some(isOurs) && found.every((one) => isOurs(one) || ts.isObjectLiteralExpression(one.parent)));
  };
  const visit = (node) => {
    const name = (node.propertyName ?? node.name)?.text;
    if (ts.isPropertyAccessExpression(node)) use(name, node, checker.getTypeAtLocation(node.expression));
    else if (ts.isStringLiteralLike(node)) note(node.text, node, false);
    else if (name && ts.isObjectBindingPattern(node.parent)) use(name, node, checker.getTypeAtLocation(node.parent));
    else if (name && ts.isObjectLiteralExpression(node.parent)) use(name, node, checker.getContextualType(node.parent));
    else if (name && isMember(node)) note(name, node, isOurs(node));
    // An object of any type can be spread into uniforms.
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) {
      const text = node.text.endsWith('.glsl') ? readFileSync(new URL(node.text, `file://${node.getSourceFile().fileName}`), 'utf8') : node.text;
      for (const [, uniform] of text.matchAll(/\bu_(\w+?)(?:_at|_map)?\b/g)) note(uniform, node, false);
    }
    ts.forEachChild(node, visit);
  };
  for (const name of fileNames) if (!name.endsWith('.d.ts')) visit(program.getSourceFile(name));
  return uses;
}
