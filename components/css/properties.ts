import type { Parameter, ParameterType } from '../../chain/effect.js';
import { memo } from '../../chain/memo.js';
import { allDefinitions, arrivalOf, onDefinition } from '../../chain/registry.js';
import { shared } from '../../chain/shared.js';
import { parseValue } from '../../chain/values.js';
import { isContextual, parseColor } from './color.js';

export const EFFECT_PROPERTY = '--fx-effect';
export const UNITS: Partial<Record<ParameterType, string>> = {
  length: 'px',
  angle: 'rad',
  time: 'ms',
};

interface Registration {
  type: ParameterType;
  /** Whether a computed value is other than the initial one, which a later definition of the effect need not share. */
  isSet(text: string): boolean;
}

/** By property. A registration cannot be changed. */
export const registered = shared('properties', () => new Map<string, Registration>());

/** The spellings of `EFFECT-PARAMETER`, each as an attribute and as a property. */
export const spellings = memo((name) =>
  [...new Set([name, name.replace(/^gray/, 'grey')])].map((attribute) => [
    attribute,
    `--fx-${attribute}`,
  ]),
);

export const isSet = (name: string, text: string): boolean =>
  !!text && (registered.get(name)?.isSet(text) ?? true);

function syntaxOf({ type, colors }: Parameter): string {
  const item = colors ? '<color>' : '<number>';
  return (
    {
      number: '<number>|<percentage>',
      keyword: '<custom-ident>',
      boolean: '<custom-ident>',
      image: '<url>|none',
      vector: `<number>+|<number>#|${item}`,
      list: `${item}+|${item}#|none`,
    }[type as string] ?? `<${type}>`
  );
}

function register(name: string, syntax: string, initialValue: string): void {
  try {
    CSS.registerProperty({ name, syntax, initialValue, inherits: true });
  } catch {
    // The page, or another copy of the library, has registered it.
  }
}

function registerParameter(name: string, parameter: Parameter): void {
  const { type } = parameter;
  const initial =
    `${parameter.default}${typeof parameter.default === 'number' ? (UNITS[type] ?? '') : ''}` ||
    'none';
  // Computed values keep six digits.
  const canonical = (text: string): string =>
    [(isContextual(text) ? text : parseValue(text, parameter, parseColor)) ?? text]
      .flat()
      .map((part) => (typeof part === 'number' ? part.toPrecision(5) : part))
      .join();
  registered.set(name, { type, isSet: memo((text) => canonical(text) !== canonical(initial)) });
  register(name, syntaxOf(parameter), initial);
}

let complete: boolean | undefined;

/** It waits until an element is about to be drawn, so that a user's effect gets its own types, not those of one that it shadows. */
export function registerProperties(): void {
  if (complete) return;
  if (complete === undefined) {
    register(EFFECT_PROPERTY, '*', 'none');
    onDefinition(() => (complete = false));
  }
  complete = true;
  for (const { name, parameters } of allDefinitions()) {
    for (const parameter of arrivalOf(name) ? [] : parameters) {
      for (const [, property] of spellings(`${name}-${parameter.name}`))
        if (!registered.has(property)) registerParameter(property, parameter);
    }
  }
}
