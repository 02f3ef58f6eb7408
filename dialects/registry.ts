import { shared } from '../chain/shared.js';
import type { Dialect } from './dialect.js';

interface Registry {
  /** The dialects that have entries of their own, once they are imported. */
  dialects: Map<string, Dialect>;
  /** The effects that wait for one, by name. */
  waiting: Map<string, { dialect: string; retry(): void }>;
}

function registry(): Registry {
  return shared('dialects', () => ({ dialects: new Map(), waiting: new Map() }));
}

export function findDialect(name: string): Dialect | undefined {
  return registry().dialects.get(name);
}

export function addDialect(dialect: Dialect): void {
  const { dialects, waiting } = registry();
  if (dialects.has(dialect.name)) return;
  dialects.set(dialect.name, dialect);
  for (const [effect, waiter] of waiting) {
    if (waiter.dialect !== dialect.name) continue;
    waiting.delete(effect);
    waiter.retry();
  }
}

/** Calls back when the dialect is added. Only the latest wait of an effect is kept. */
export function awaitDialect(effect: string, dialect: string, retry: () => void): void {
  registry().waiting.set(effect, { dialect, retry });
}
