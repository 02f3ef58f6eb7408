import { shared } from './shared.js';

/**
 * Loads an optional part, named as its entry is: `effects/hue`, `sheets/plist`, `dialects/godot`.
 * Gives nothing for a part that it does not have.
 */
export type PartLoader = (entry: string) => Promise<void> | undefined;

const hook = shared('part loader', (): { loader?: PartLoader } => ({}));

export function setPartLoader(loader: PartLoader): void {
  hook.loader = loader;
}

/**
 * Asks the autoloader for a part that is missing. Gives nothing on a page without one. The promise
 * resolves once the part has registered itself, or rejects with a message for the user.
 */
export function loadPart(entry: string): Promise<void> | undefined {
  return hook.loader?.(entry);
}
