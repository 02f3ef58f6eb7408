import type { Settings } from '../attributes/attributes.js';
import type { Attribute, AttributeTable, Invalidation } from '../attributes/table.js';
import { parseAttribute } from '../attributes/types.js';
import type { MutationListener } from '../dom/mutation-observer.js';
import { perOwner } from '../dom/per-owner.js';
import { reportRestyle } from '../dom/restyle-observer.js';
import type { Problems } from './problems.js';

export interface AttributeOptions {
  table: AttributeTable;
  problems: Problems;
  invalidate(what: Invalidation): void;
}

interface Row extends Attribute {
  property: string;
}

const rowsByName = perOwner((table: AttributeTable) => {
  const rows = Object.entries(table).map(([property, row]): Row => ({ ...row, property }));
  return new Map(rows.map((row) => [row.name, row]));
});

/** These change what assistive technology is told of an element. */
export const NAMING_ATTRIBUTES = [
  'role',
  'title',
  'aria-label',
  'aria-labelledby',
  'aria-describedby',
];

/** Keeps the parsed values of an element's attributes, and hears those that no table can list. */
export class AttributeController implements MutationListener {
  readonly values: Settings = {};
  readonly #host: Element;
  readonly #options: AttributeOptions;
  readonly #rows: ReadonlyMap<string, Row>;

  constructor(host: Element, options: AttributeOptions) {
    this.#host = host;
    this.#options = options;
    this.#rows = rowsByName(options.table);
  }

  rowOf(name: string): Row | undefined {
    return this.#rows.get(name);
  }

  /** Whether a name is free to mean `EFFECT-PARAMETER`. The element's own attributes never are. */
  maySetParameter(name: string): boolean {
    if (this.#rows.has(name)) return false;
    return name.includes('-') && !name.startsWith('aria-') && !name.startsWith('data-');
  }

  parse({ name, property, type }: Row, text: string | null): void {
    if (!('parse' in type)) return;
    const { value, problem } = parseAttribute(name, type, text);
    (this.values as Record<string, unknown>)[property] = value;
    this.#options.problems.set(name, problem);
  }

  attributeChanged(name: string): void {
    if (this.maySetParameter(name)) this.#options.invalidate('chain');
    else if (NAMING_ATTRIBUTES.includes(name)) this.#options.invalidate('host');
    else if (!this.#rows.has(name)) reportRestyle(this.#host);
  }

  childrenChanged(): void {
    this.#options.invalidate('frames');
  }
}
