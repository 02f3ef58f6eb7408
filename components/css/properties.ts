// `--fx-effect`, and a registered custom property for each parameter.
import type { Parameter, ParameterType } from '../../chain/effect.js';
import { memo } from '../../chain/memo.js';
import { allDefinitions, arrivalOf, onDefinition } from '../../chain/registry.js';
import { shared } from '../../chain/shared.js';
import { parseValue } from '../../chain/values.js';
import { renderer } from '../../renderer/display/renderer.js';
import { scriptsPending } from '../dom/page-scripts.js';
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
  /** It comes from an `@property` rule, which `CSS.registerProperty` overrides. */
  provisional: boolean;
  /** Whether a computed value is other than the initial one, which a later definition may not share. */
  isSet(text: string): boolean;
}

/** By property. Only a provisional registration can be changed. */
export const registered = shared('properties', () => new Map<string, Registration>());

/** The spellings of `EFFECT-PARAMETER`. */
export const spellings = memo((name) => {
  const attributes = new Set([name, name.replace(/^gray/, 'grey')]);
  return [...attributes].map((attribute) => ({ attribute, property: `--fx-${attribute}` }));
});

export function isSet(property: string, computed: string): boolean {
  return !!computed && (registered.get(property)?.isSet(computed) ?? true);
}

export function syntaxOf({ type, colors }: Parameter): string {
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

export function initialValueOf({ type, default: value }: Parameter): string {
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

export function register(name: string, syntax: string, initialValue: string): void {
  try {
    CSS.registerProperty({ name, syntax, initialValue, inherits: true });
  } catch {
    // The page, or another copy of the library, has registered it.
  }
}

let started = false;
let requested = false;
let upToDate = false;
let revision = 0;

/** Holds the provisional registrations. */
let rules: CSSStyleSheet | undefined;
let hasLooked = false;

function registerProvisionally(name: string, syntax: string, initialValue: string): void {
  rules ??= new CSSStyleSheet();
  rules.insertRule(
    `@property ${name} { syntax: "${syntax}"; inherits: true; initial-value: ${initialValue} }`,
  );
}

/** The page may have replaced the document's sheets. Looking is slow, so one look serves a batch. */
function adoptRules(): void {
  if (!rules || hasLooked) return;
  hasLooked = true;
  queueMicrotask(() => {
    hasLooked = false;
  });
  if (!document.adoptedStyleSheets.includes(rules)) document.adoptedStyleSheets.push(rules);
}

function registerParameter(property: string, parameter: Parameter, provisional: boolean): void {
  const known = registered.get(property);
  if (known && (provisional || !known.provisional)) return;
  const initial = initialValueOf(parameter);
  const canonicalOf = memo((text) => canonical(text, parameter));
  const isSet = (text: string): boolean => canonicalOf(text) !== canonicalOf(initial);
  registered.set(property, { type: parameter.type, provisional, isSet });
  if (provisional) registerProvisionally(property, syntaxOf(parameter), initial);
  else register(property, syntaxOf(parameter), initial);
  if (known) revision++;
}

function registerAll(): void {
  for (const definition of allDefinitions()) {
    const { name, parameters } = definition;
    if (arrivalOf(name)) continue;
    const provisional = 'yieldsName' in definition && !!definition.yieldsName;
    for (const parameter of parameters) {
      for (const { property } of spellings(`${name}-${parameter.name}`)) {
        registerParameter(property, parameter, provisional);
      }
    }
  }
}

/**
 * Registers the properties of all effects. It is put off until an element is about to be drawn, so
 * that a user's effect gets its own types, and not those of one that it shadows. It gives a number
 * that changes whenever a property has been given another type.
 */
export function registerProperties(): number {
  if (!started) {
    started = true;
    register(EFFECT_PROPERTY, '*', 'none');
    onDefinition(() => {
      upToDate = false;
    });
  }
  if (!upToDate) registerAll();
  upToDate = true;
  adoptRules();
  return revision;
}

/** Registering restyles the whole page, so for new elements it is best done ahead of their first frame. */
export function registerPropertiesSoon(): void {
  if (started || requested || scriptsPending()) return;
  requested = true;
  renderer().scheduler.requestFrame(registerProperties);
}
