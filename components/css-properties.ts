import type { Parameter, ParameterType } from '../chain/effect.js';
import type { Definition } from '../chain/registry.js';
import { shared } from '../chain/shared.js';
import { parseValue } from '../chain/values.js';
import { parseColor } from './color.js';

export const EFFECT_PROPERTY = '--fx-effect';

const NUMBER = '<number>|<percentage>';
const UNITS: Partial<Record<ParameterType, string>> = { length: 'px', angle: 'rad', time: 'ms' };

/** Each property with the parameter that it was registered for. A registration cannot be changed. */
const registered = shared('properties', () => new Map<string, Parameter>());

export const propertyOf = (definition: Definition, parameter: Parameter): string => `--fx-${definition.name}-${parameter.name}`;

function syntaxOf({ type, colors }: Parameter): string {
  if (type === 'list') return colors ? '<color>+|none' : '<number>+|none';
  if (type === 'vector') return colors ? '<number>+|<color>' : '<number>+';
  return type === 'number' ? NUMBER : type === 'image' ? '<url>|none' : type === 'keyword' || type === 'boolean' ? '<custom-ident>' : `<${type}>`;
}

export function registerProperty(name: string, syntax: string, initialValue: string): void {
  try {
    CSS.registerProperty({ name, syntax, initialValue, inherits: true });
  } catch {
    // The page, or another copy of the library, has registered it.
  }
}

export function registerParameters(definition: Definition): void {
  for (const parameter of definition.parameters) {
    const name = propertyOf(definition, parameter);
    const initial = parameter.default;
    if (registered.has(name)) continue;
    registered.set(name, parameter);
    registerProperty(name, syntaxOf(parameter), typeof initial === 'number' ? initial + (UNITS[parameter.type] ?? '') : String(initial) || 'none');
  }
}

/** Whether a computed value is more than the registered default, which a later definition of the effect need not share. */
export function isSet(name: string, text: string): boolean {
  const parameter = registered.get(name);
  if (!text || !parameter) return !!text;
  // Computed values keep six digits.
  const [value, initial] = [text, String(parameter.default) || 'none'].map((written) =>
    [parseValue(written, parameter, parseColor) ?? written].flat().map((part) => typeof part === 'number' ? part.toPrecision(5) : part).join());
  return value !== initial;
}
