import { AMOUNT } from '../chain/effect.js';
import type { PartLoader } from '../chain/parts.js';
import { addBuiltIn, awaitDefinition } from '../chain/registry.js';
import imports from './imports.js';

const EFFECTS = 'effects/';

/** The requests that are under way or have succeeded. A part that has failed is fetched again. */
const requests = new Map<string, Promise<void>>();

/** The effects whose last request failed. Each is defined as its problem, so no element waits for it. */
export const failedEffects = new Set<string>();

/** Elements that use the name report the problem, unless the page defines the name. */
export function defineAsProblem(name: string, { message }: Error): void {
  addBuiltIn({ name, description: message, parameters: [AMOUNT], chain: '', problem: message });
}

async function importPart(entry: string): Promise<void> {
  try {
    await imports[entry]();
  } catch (cause) {
    requests.delete(entry);
    throw new Error(
      `Could not load "fx-elements/${entry}" (${(cause as Error).message}). ` +
        'Check the connection, and that all files of the autoloader are on the server.',
      { cause },
    );
  }
}

function importEffect(name: string): Promise<void> {
  const request = importPart(EFFECTS + name).catch((error: Error) => {
    failedEffects.add(name);
    defineAsProblem(name, error);
    throw error;
  });
  // While a retry is under way, elements wait for it and do not report the last failure.
  if (failedEffects.delete(name)) awaitDefinition(name, request);
  return request;
}

export const loader: PartLoader = {
  entries: Object.keys(imports),
  load(entry) {
    if (Object.hasOwn(imports, entry) && !requests.has(entry)) {
      const isEffect = entry.startsWith(EFFECTS);
      const request = isEffect ? importEffect(entry.slice(EFFECTS.length)) : importPart(entry);
      // Whoever needs the part reports a failure. One that was only preloaded may not be needed.
      request.catch(() => {});
      requests.set(entry, request);
    }
    return requests.get(entry);
  },
};
