import type { AttributeType, ParsedType } from './types.js';

/**
 * What a change of an attribute makes stale:
 * - `chain`, and `states` with it: the effects. These skip Lit's update, as scripts set them often.
 * - `clock`: the time. `timeline`: who shares it.
 * - `files`: what the source is loaded from. `frames`: what is chosen from that.
 * - `host`: only what every update does, which is layout, accessibility and a new picture.
 */
export type Invalidation = 'chain' | 'states' | 'clock' | 'timeline' | 'files' | 'frames' | 'host';

export interface ReflectedAttribute {
  readonly name: string;
  readonly type: AttributeType | ParsedType<unknown>;
  /** Its class writes the property's accessors itself. */
  readonly ownAccessors?: boolean;
}

export interface Attribute extends ReflectedAttribute {
  readonly invalidates: Invalidation;
  /** It is an effect's attribute instead, where one in the chain has a parameter of this name. */
  readonly yieldsToEffects?: boolean;
  /** The optional entry that gives it its meaning. Such an attribute yields to effects. */
  readonly entry?: string;
}

/** An element's attributes, by the name of their property. */
export type PropertyTable = Readonly<Record<string, ReflectedAttribute>>;
export type AttributeTable = Readonly<Record<string, Attribute>>;

/** The parsed values of a table's attributes. One that is absent, empty or bad is undefined. */
export type AttributeValues<Table extends AttributeTable> = {
  readonly [Property in keyof Table]?: Table[Property]['type'] extends ParsedType<infer Value>
    ? Value
    : never;
};

export function attributeNames(table: PropertyTable): string[] {
  return Object.values(table).map(({ name }) => name);
}
