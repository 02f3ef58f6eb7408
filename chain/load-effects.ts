import { parseChain } from './parse.js';
import { loadPart } from './parts.js';
import { arrivalOf, builtInSpelling, lookUp } from './registry.js';

/** Asks the autoloader for a built-in effect, unless its name is defined or about to be. */
export function loadEffect(name: string): Promise<void> | undefined {
  if (lookUp(name) || arrivalOf(name)) return undefined;
  return loadPart(`effects/${builtInSpelling(name)}`);
}

/**
 * Asks for what a chain lacks, presets' members included, and again for what has failed to load.
 * Gives a promise for each such effect.
 */
export function loadEffectsIn(chain: string, visited = new Set<string>()): Promise<void>[] {
  return parseChain(chain).calls.flatMap(({ name }) => {
    if (visited.has(name)) return [];
    visited.add(name);
    const definition = lookUp(name);
    if (definition && 'problem' in definition) return loadPart(`effects/${definition.name}`) ?? [];
    if (definition && 'chain' in definition) return loadEffectsIn(definition.chain, visited);
    return loadEffect(name) ?? [];
  });
}
