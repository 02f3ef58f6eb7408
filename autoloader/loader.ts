import { AMOUNT } from '../chain/effect.js';
import type { PartLoader } from '../chain/parts.js';
import { addBuiltIn } from '../chain/registry.js';
import imports from './imports.js';

const EFFECTS = 'effects/';

const requests = new Map<string, Promise<void>>();

/** Elements that use the name are told the problem, unless the page defines it. */
export function defineAsProblem(name: string, { message }: Error): void {
  addBuiltIn({ name, description: message, parameters: [AMOUNT], chain: '', problem: message });
}

async function importPart(entry: string): Promise<void> {
  try {
    await imports[entry]();
  } catch (cause) {
    const error = new Error(
      `Could not load "fx-elements/${entry}" (${(cause as Error).message}). ` +
        'Check the connection, and that all files of the autoloader are on the server.',
      { cause },
    );
    if (entry.startsWith(EFFECTS)) defineAsProblem(entry.slice(EFFECTS.length), error);
    throw error;
  }
}

export const loader: PartLoader = {
  entries: Object.keys(imports),
  load(entry) {
    if (Object.hasOwn(imports, entry) && !requests.has(entry)) {
      const request = importPart(entry);
      // Whoever needs the part reports a failure. One that was only foretold may not be needed.
      request.catch(() => {});
      requests.set(entry, request);
    }
    return requests.get(entry);
  },
};
