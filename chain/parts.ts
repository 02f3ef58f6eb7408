import { shared } from './shared.js';

/** Fetches optional parts, each named as its entry is: `effects/hue`, `sheets/cocos`, `interaction`. */
export interface PartLoader {
  entries: readonly string[];
  /** Gives nothing for an entry that it does not have, and the same promise for an entry until it fails. */
  load(entry: string): Promise<void> | undefined;
}

const hook = shared('part loader', (): { loader?: PartLoader } => ({}));

export function setPartLoader(loader: PartLoader): void {
  hook.loader = loader;
}

/** The names of what the autoloader can fetch from a folder of entries, such as `effects`. */
export function loadableParts(folder: string): string[] {
  const entries = hook.loader?.entries.filter((entry) => entry.startsWith(`${folder}/`)) ?? [];
  return entries.map((entry) => entry.slice(folder.length + 1));
}

/**
 * Asks the autoloader for a part that is missing. Gives nothing on a page without one. The promise
 * resolves once the part has registered itself, or rejects with a message for the user.
 */
export function loadPart(entry: string): Promise<void> | undefined {
  return hook.loader?.load(entry);
}
