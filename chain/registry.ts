import type { Effect, Preset } from './effect.js';
import { shared } from './shared.js';

export type Definition = Effect | Preset;

const { builtIn, custom, awaited, listeners } = shared('effects', () => ({
  builtIn: new Map<string, Definition>(),
  custom: new Map<string, Definition>(),
  awaited: new Map<string, Promise<unknown>>(),
  listeners: new Set<(name: string) => void>(),
}));

function announce(name: string): void {
  for (const listener of listeners) listener(name);
}

/** The first of a name stays, unless it only stands for a problem. */
export function addBuiltIn(definition: Definition): void {
  const earlier = builtIn.get(definition.name);
  if (earlier && !('problem' in earlier)) return;
  builtIn.set(definition.name, definition);
  announce(definition.name);
}

/** Adds or replaces a user's definition. It shadows a built-in of that name, whichever comes first. */
export function addCustom(definition: Definition): void {
  custom.set(definition.name, definition);
  announce(definition.name);
}

/** Until `arrival` settles, elements that use the name wait for it, and it is not unknown. */
export function awaitDefinition(name: string, arrival: Promise<unknown>): void {
  const settle = (): void => {
    if (awaited.get(name) !== settled) return;
    awaited.delete(name);
    announce(name);
  };
  const settled: Promise<void> = arrival.then(settle, settle);
  awaited.set(name, settled);
  announce(name);
}

export function arrivalOf(name: string): Promise<unknown> | undefined {
  return awaited.get(name);
}

export function findDefinition(name: string): Definition | undefined {
  return custom.get(name) ?? builtIn.get(name);
}

/** A name from a chain, as built-in effects spell it. */
export function builtInSpelling(name: string): string {
  return name.replace(/^grey/, 'gray');
}

/** The definition that a name in a chain stands for. */
export function lookUp(name: string): Definition | undefined {
  return findDefinition(name) ?? findDefinition(builtInSpelling(name));
}

export function allDefinitions(): Definition[] {
  return [...new Map([...builtIn, ...custom]).values()];
}

/** Calls back with each name whose meaning changes. */
export function onDefinition(listener: (name: string) => void): void {
  listeners.add(listener);
}
