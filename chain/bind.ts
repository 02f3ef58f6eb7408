import type { Parameter, Value, Values } from './effect.js';
import { split } from './parse.js';
import type { Definition } from './registry.js';
import { quote, suggest } from './suggest.js';
import { type ColorResolver, describe, hold, MAX_LENGTH, parseValue } from './values.js';

/** A value from outside the chain, with the name that it was set under. */
export type Setting = readonly [label: string, text: string];

export interface Binding {
  color: ColorResolver;
  problems: string[];
  /** A parameter's attribute and CSS property, strongest first. */
  settings?(definition: Definition, parameter: Parameter): Setting[];
}

/** Each parameter's value: its argument, else its first good setting, else its default. */
export function bind(
  definition: Definition,
  args: string,
  { color, problems, settings }: Binding,
): Values {
  const { name, parameters } = definition;
  const values: Record<string, Value> = Object.create(null);
  const taken = new Set<Parameter>();

  const set = (
    parameter: Parameter,
    text: string,
    label = `${parameter.name} in ${name}()`,
  ): boolean => {
    const value = parseValue(text, parameter, color);
    const tooLong = parameter.type === 'length' && Math.abs(value as number) > MAX_LENGTH;
    taken.add(parameter);
    if (value === undefined || tooLong) {
      problems.push(
        `Bad value ${quote(text)} for ${label}. Write ${tooLong ? `a length of at most ${MAX_LENGTH}` : describe(parameter)}.`,
      );
      return false;
    }
    values[parameter.name] = typeof value === 'number' ? hold(value, parameter) : value;
    return true;
  };
  const signature = (): string =>
    parameters.map((parameter) => `${parameter.name} (${parameter.type})`).join(', ');

  // Named arguments go first, so that a bare one never takes a parameter that is named later.
  const bare = (args ? split(args, /,/) : []).map((group) => {
    const words = split(group, /\s/);
    const at = words.findIndex((word, i) => /^[\w-]+:/.test(word) || words[i + 1]?.[0] === ':');
    if (at < 0) return words;
    const [written, ...rest] = words.slice(at).join(' ').split(':');
    const key = written.trim().toLowerCase();
    const parameter = parameters.find((candidate) => candidate.name === key);
    if (parameter) set(parameter, rest.join(':').trim());
    else
      problems.push(
        `${name}() has no parameter ${quote(key)}.${suggest(
          key,
          parameters.map((p) => p.name),
          2,
        )} It takes ${signature()}.`,
      );
    return words.slice(0, at);
  });

  for (const words of bare) {
    while (words.length) {
      const count = ({ type }: Parameter): number =>
        type === 'list' || type === 'vector' ? words.length : 1;
      const parameter = parameters.find(
        (candidate) =>
          !taken.has(candidate) &&
          !candidate.named &&
          (candidate.type !== 'image' || /^url\(/i.test(words[0])) &&
          parseValue(words.slice(0, count(candidate)).join(' '), candidate, color) !== undefined,
      );
      if (parameter) {
        set(parameter, words.splice(0, count(parameter)).join(' '));
      } else {
        problems.push(`Bad value ${quote(words.shift()!)} in ${name}(). It takes ${signature()}.`);
        // The rest of a broken list would land on other parameters.
        if (parameters.some((candidate) => !taken.has(candidate) && count(candidate) > 1)) break;
      }
    }
  }

  for (const parameter of parameters) {
    if (
      parameter.name in values ||
      settings?.(definition, parameter).some(([label, text]) => set(parameter, text, label))
    )
      continue;
    const fallback = parameter.default;
    values[parameter.name] =
      typeof fallback === 'string' ? parseValue(fallback, parameter, color)! : fallback;
  }
  return values;
}
