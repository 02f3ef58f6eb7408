import type { AttributeType, ParsedType } from './types.js';

/**
 * What a change makes stale:
 * - `chain`: the effects. `time`: the clock was set. These skip Lit's update, as scripts set them often.
 * - `files`: what the source is loaded from. `frames`: what is chosen from those files.
 * - `host`: only what every update does, which is layout, accessibility and a new picture.
 */
export type Invalidation = 'chain' | 'time' | 'files' | 'frames' | 'host';

export interface ReflectedAttribute {
  readonly name: string;
  readonly type: AttributeType | ParsedType<unknown>;
  /** Its class writes the property's accessors itself. */
  readonly ownAccessors?: boolean;
}

export interface Attribute extends ReflectedAttribute {
  readonly invalidates: Invalidation;
  /** The folder in components/features/ that gives the attribute its meaning. */
  readonly feature?: string;
  /** A picture without that feature would be wrong, so none is drawn while it loads. */
  readonly holdsPicture?: boolean;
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
