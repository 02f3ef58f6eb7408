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
export const PLAY_STATE_PROPERTY = '--fx-play-state';
export const POINTER_PROPERTIES = ['--fx-pointer-x', '--fx-pointer-y'];
/** The library's own, which set no effect's parameter. */
const OWN_PROPERTIES = [EFFECT_PROPERTY, PLAY_STATE_PROPERTY, ...POINTER_PROPERTIES];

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

/** By property. CSS allows no second registration. */
export const registered = shared('properties', () => new Map<string, Registration>());

/** The spellings of `EFFECT-PARAMETER`, each with its CSS property if that name is free. */
export const spellings = memo((name) => {
  const attributes = new Set([name, name.replace(/^gray/, 'grey')]);
  return [...attributes].map((attribute) => {
    const property = `--fx-${attribute}`;
    return { attribute, property: OWN_PROPERTIES.includes(property) ? undefined : property };
  });
});

export function isSet(property: string, computed: string): boolean {
  return !!computed && (registered.get(property)?.isSet(computed) ?? true);
}

/** @public scripts/build/effects.mjs writes the editors' data with this and the next. */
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

/** @public */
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

function registerParameter(property: string, parameter: Parameter): void {
  if (registered.has(property)) return;
  const initial = initialValueOf(parameter);
  const canonicalOf = memo((text) => canonical(text, parameter));
  const isSet = (text: string): boolean => canonicalOf(text) !== canonicalOf(initial);
  registered.set(property, { type: parameter.type, isSet });
  register(property, syntaxOf(parameter), initial);
}

function registerAll(): void {
  for (const { name, parameters } of allDefinitions()) {
    if (arrivalOf(name)) continue;
    for (const parameter of parameters) {
      for (const { property } of spellings(`${name}-${parameter.name}`)) {
        if (property) registerParameter(property, parameter);
      }
    }
  }
}

/**
 * Registers the properties of all effects. That is put off until an element is about to be drawn, so
 * that a page's effect gets its own types, and not those of a built-in of its name.
 */
export function registerProperties(): void {
  if (!started) {
    started = true;
    register(EFFECT_PROPERTY, '*', 'none');
    register(PLAY_STATE_PROPERTY, '*', 'running');
    onDefinition(() => {
      upToDate = false;
    });
  }
  if (!upToDate) registerAll();
  upToDate = true;
}

/** Registering restyles the whole page, so for new elements it is best done ahead of their first frame. */
export function registerPropertiesSoon(): void {
  if (started || requested || scriptsPending()) return;
  requested = true;
  renderer().scheduler.requestFrame(registerProperties);
}
