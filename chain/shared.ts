/**
 * One value for all copies of the library on a page. The number in the key names the shapes that copies
 * hand to each other (effects, sheet formats, the renderer): raise it when one of them changes.
 */
export function shared<T>(name: string, create: () => T): T {
  const globals = globalThis as Record<symbol, T>;
  const key = Symbol.for(`fx-elements 1 ${name}`);
  globals[key] ??= create();
  return globals[key];
}
