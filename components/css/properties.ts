// `--fx-effect`, and a registered custom property for each parameter.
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

/** Computed values keep six digits, so they are compared by five. */
const PRECISION = 5;

interface Registration {
  type: ParameterType;
  /** Whether a computed value is other than the initial one, which a later definition may not share. */
  isSet(text: string): boolean;
}

/** By property. A registration cannot be changed. */
export const registered = shared('properties', () => new Map<string, Registration>());

/** The spellings of `EFFECT-PARAMETER`. */
export const spellings = memo((name) => {
  const attributes = new Set([name, name.replace(/^gray/, 'grey')]);
  return [...attributes].map((attribute) => ({ attribute, property: `--fx-${attribute}` }));
});

export function isSet(property: string, computed: string): boolean {
  return !!computed && (registered.get(property)?.isSet(computed) ?? true);
}

function syntaxOf({ type, colors }: Parameter): string {
  const item = colors ? '<color>' : '<number>';
  switch (type) {
    case 'number':
      return '<number>|<percentage>';
    case 'keyword':
    case 'boolean':
      return '<custom-ident>';
    case 'image':
      return '<url>|none';
    case 'vector':
      return `<number>+|<number>#|${item}`;
    case 'list':
      return `${item}+|${item}#|none`;
    default:
      return `<${type}>`;
  }
}

function initialValueOf({ type, default: value }: Parameter): string {
  if (typeof value === 'number') return `${value}${UNITS[type] ?? ''}`;
  return String(value) || 'none';
}

/** One text for all ways to write a value. */
function canonical(text: string, parameter: Parameter): string {
  const value = isContextual(text) ? text : (parseValue(text, parameter, parseColor) ?? text);
  const parts = [value].flat();
  return parts
    .map((part) => (typeof part === 'number' ? part.toPrecision(PRECISION) : part))
    .join();
}

function register(name: string, syntax: string, initialValue: string): void {
  try {
    CSS.registerProperty({ name, syntax, initialValue, inherits: true });
  } catch {
    // The page, or another copy of the library, has registered it.
  }
}

function registerParameter(property: string, parameter: Parameter): void {
  const initial = initialValueOf(parameter);
  const isSet = memo((text) => canonical(text, parameter) !== canonical(initial, parameter));
  registered.set(property, { type: parameter.type, isSet });
  register(property, syntaxOf(parameter), initial);
}

let started = false;
let upToDate = false;

/**
 * Registers the properties of all effects. It is put off until an element is about to be drawn, so
 * that a user's effect gets its own types, and not those of one that it shadows.
 */
export function registerProperties(): void {
  if (upToDate) return;
  upToDate = true;
  if (!started) {
    started = true;
    register(EFFECT_PROPERTY, '*', 'none');
    onDefinition(() => {
      upToDate = false;
    });
  }
  for (const { name, parameters } of allDefinitions()) {
    if (arrivalOf(name)) continue;
    for (const parameter of parameters) {
      for (const { property } of spellings(`${name}-${parameter.name}`)) {
        if (!registered.has(property)) registerParameter(property, parameter);
      }
    }
  }
}
