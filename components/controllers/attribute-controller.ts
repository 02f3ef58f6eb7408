import type { ReactiveController } from '@lit/reactive-element';
import type {
  Attribute,
  AttributeTable,
  AttributeValues,
  Invalidation,
} from '../attributes/table.js';
import { parseAttribute } from '../attributes/types.js';
import { type MutationListener, observeMutations } from '../dom/mutation-observer.js';
import { perOwner } from '../dom/per-owner.js';
import type { Host } from './host.js';
import type { Problems } from './problems.js';

export interface AttributeOptions<Table> {
  table: Table;
  problems: Problems;
  /** With `repeated`, the attribute was set to the text that it had. */
  invalidate(what: Invalidation, repeated?: boolean): void;
  /** Whether an effect in the chain has a parameter with this attribute. */
  isClaimed(name: string): boolean;
}

interface Row extends Attribute {
  property: string;
}

const rowsByName = perOwner((table: AttributeTable) => {
  const rows = Object.entries(table).map(([property, row]): Row => ({ ...row, property }));
  return new Map(rows.map((row) => [row.name, row]));
});

/** They change what assistive technology is told of an element. */
export const NAMING_ATTRIBUTES = [
  'role',
  'title',
  'aria-label',
  'aria-labelledby',
  'aria-describedby',
];

/** A parameter's attribute is `EFFECT-PARAMETER`. */
const couldBeParameter = (name: string): boolean =>
  name.includes('-') && !name.startsWith('aria-') && !name.startsWith('data-');

/** Keeps the parsed values of an element's attributes, and invalidates what its table says. */
export class AttributeController<Table extends AttributeTable>
  implements ReactiveController, MutationListener
{
  readonly values: AttributeValues<Table> = {};
  readonly #host: Host;
  readonly #options: AttributeOptions<Table>;
  /** Those that are set and yield to effects, with whether an effect has claimed each. */
  #yielding?: Map<Row, boolean>;

  constructor(host: Host, options: AttributeOptions<Table>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** Those that are set and would yield to an effect, but that none has claimed. */
  get unclaimed(): Attribute[] {
    if (!this.#yielding) return [];
    return [...this.#yielding].flatMap(([row, claimed]) => (claimed ? [] : row));
  }

  hostConnected(): void {
    observeMutations(this.#host, this);
  }

  hostUpdate(): void {
    this.reviewClaims();
  }

  /** For the element's `attributeChangedCallback`. One that is not in the table updates the host. */
  set(name: string, old: string | null, text: string | null): void {
    const row = rowsByName(this.#options.table).get(name);
    if (row && text !== old) this.#parse(row, text);
    this.#options.invalidate(row?.invalidates ?? 'host', text === old);
  }

  /** The chain has changed, so an effect may have taken an attribute or given it back. */
  reviewClaims(): void {
    for (const [row, claimed] of this.#yielding ?? []) {
      if (claimed === this.#options.isClaimed(row.name)) continue;
      this.#parse(row, this.#host.getAttribute(row.name));
      this.#options.invalidate(row.invalidates);
    }
  }

  attributeChanged(name: string): void {
    if (couldBeParameter(name)) this.#options.invalidate('chain');
    else if (NAMING_ATTRIBUTES.includes(name)) this.#options.invalidate('host');
  }

  childrenChanged(): void {
    this.#options.invalidate('frames');
  }

  #parse(row: Row, written: string | null): void {
    const { name, property, type } = row;
    const isClaimed = this.#isClaimed(row, written);
    if (!('parse' in type)) return;
    const { value, problem } = parseAttribute(name, type, isClaimed ? null : written);
    (this.values as Record<string, unknown>)[property] = value;
    this.#options.problems.set(name, problem);
  }

  #isClaimed(row: Row, written: string | null): boolean {
    if (!row.yieldsToEffects) return false;
    const claimed = this.#options.isClaimed(row.name);
    this.#yielding ??= new Map();
    if (written === null) this.#yielding.delete(row);
    else this.#yielding.set(row, claimed);
    return claimed;
  }
}
