import { readdirSync } from 'node:fs';

/** The built-in effects, in order, by their folders. Tests run in the project's root. */
export function effectNames() {
  return readdirSync('shaders', { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'lib')
    .map(({ name }) => name)
    .sort();
}
