import { type Compute, computed } from './compute.js';
import type { Parameter, Step, Value } from './effect.js';
import { memo } from './memo.js';
import { split } from './parse.js';
import type { Definition } from './registry.js';
import { quote, suggest } from './suggest.js';
import {
  clampToParameter,
  type ColorResolver,
  describe,
  MAX_LENGTH,
  parseValue,
} from './values.js';

/** A value from outside the chain, with the name that it was set under. */
export type Setting = readonly [label: string, text: string];

export interface Binding {
  color: ColorResolver;
  /** Without it, relative lengths, `calc()` and `var()` are refused. */
  compute?: Compute;
  problems: string[];
  /** A parameter's attribute and CSS property, strongest first. */
  settings?(definition: Definition, parameter: Parameter): Setting[];
}

/** What stands between two commas: bare words, then perhaps one `name: value`. */
interface ArgumentGroup {
  bare: string[];
  named?: { name: string; text: string };
}

function parseGroup(group: string): ArgumentGroup {
  const words = split(group, /\s/);
  const nameAt = words.findIndex((word, i) => /^[\w-]+:/.test(word) || words[i + 1]?.[0] === ':');
  if (nameAt < 0) return { bare: words };
  const [name, ...value] = words.slice(nameAt).join(' ').split(':');
  return {
    bare: words.slice(0, nameAt),
    named: { name: name.trim().toLowerCase(), text: value.join(':').trim() },
  };
}

const parseArguments = memo((args) => split(args, /,/).map(parseGroup));

/** A list or a vector takes all the words up to the next comma; any other type takes one. */
function takesManyWords({ type }: Parameter): boolean {
  return type === 'list' || type === 'vector';
}

/** Gathers the values of one call's parameters. */
class Binder {
  readonly values: Record<string, Value> = Object.create(null);
  readonly explicit: string[] = [];
  /** The parameters that were given a value, good or bad. */
  readonly #taken = new Set<Parameter>();
  readonly #definition: Definition;
  readonly #binding: Binding;

  constructor(definition: Definition, binding: Binding) {
    this.#definition = definition;
    this.#binding = binding;
  }

  bindNamed(name: string, text: string): void {
    const { parameters } = this.#definition;
    const parameter = parameters.find((candidate) => candidate.name === name);
    if (parameter) {
      this.#assign(parameter, text);
      return;
    }
    const names = parameters.map((candidate) => candidate.name);
    this.#binding.problems.push(
      `${this.#definition.name}() has no parameter ${quote(name)}.${suggest(name, names, 2)} ${this.#usage()}`,
    );
  }

  /** Each word goes to the first free parameter whose type accepts it. */
  bindBare(words: string[]): void {
    for (const [i, word] of words.entries()) {
      const textFor = (parameter: Parameter): string =>
        takesManyWords(parameter) ? words.slice(i).join(' ') : word;
      const free = this.#definition.parameters.filter((candidate) => !this.#taken.has(candidate));
      const parameter = free.find((candidate) => this.#acceptsBare(candidate, textFor(candidate)));
      if (parameter) {
        this.#assign(parameter, textFor(parameter));
        if (takesManyWords(parameter)) return;
        continue;
      }
      this.#binding.problems.push(
        `Bad value ${quote(word)} in ${this.#definition.name}(). ${this.#usage()}`,
      );
      // The rest of a broken list would land on other parameters.
      const wordsLeft = words.length - i - 1;
      if (wordsLeft > 1 && free.some(takesManyWords)) return;
    }
  }

  /** Gives a parameter that has no argument its first good setting, or else its default. */
  bindUnset(parameter: Parameter): void {
    if (parameter.name in this.values) return;
    for (const [label, text] of this.#binding.settings?.(this.#definition, parameter) ?? []) {
      if (this.#assign(parameter, text, label)) return;
    }
    this.values[parameter.name] =
      typeof parameter.default === 'string'
        ? parseValue(parameter.default, parameter, this.#binding.color)!
        : parameter.default;
  }

  #acceptsBare(parameter: Parameter, text: string): boolean {
    if (parameter.named) return false;
    const { color, compute } = this.#binding;
    const value = computed(text, compute);
    // Any word could be a bare URL.
    if (parameter.type === 'image' && !/^url\(/i.test(value)) return false;
    return parseValue(value, parameter, color) !== undefined;
  }

  /** Sets a parameter from text, or reports why not. Tells whether it is set. */
  #assign(
    parameter: Parameter,
    text: string,
    label = `${parameter.name} in ${this.#definition.name}()`,
  ): boolean {
    const refuse = (wanted: string): false => {
      this.#binding.problems.push(`Bad value ${quote(text)} for ${label}. Write ${wanted}.`);
      return false;
    };
    this.#taken.add(parameter);
    const { color, compute } = this.#binding;
    // A colour is resolved whole, and a variable that holds none is no error there.
    const plain = parameter.type === 'color' ? text : computed(text, compute);
    const value = parseValue(plain, parameter, color);
    if (value === undefined) return refuse(describe(parameter));
    if (parameter.type === 'length' && Math.abs(value as number) > MAX_LENGTH) {
      return refuse(`a length of at most ${MAX_LENGTH}`);
    }
    this.values[parameter.name] =
      typeof value === 'number' ? clampToParameter(value, parameter) : value;
    if (!label.startsWith('--')) this.explicit.push(parameter.name);
    return true;
  }

  #usage(): string {
    const signature = this.#definition.parameters.map(({ name, type }) => `${name} (${type})`);
    return `It takes ${signature.join(', ')}.`;
  }
}

/** Each parameter's value: its argument, else its first good setting, else its default. */
export function bind(
  definition: Definition,
  args: string,
  binding: Binding,
): Pick<Step, 'values' | 'explicit'> {
  const binder = new Binder(definition, binding);
  const groups = parseArguments(args);
  // Named arguments go first, so that a bare one never takes a parameter that is named later.
  for (const { named } of groups) {
    if (named) binder.bindNamed(named.name, named.text);
  }
  for (const { bare } of groups) binder.bindBare(bare);
  for (const parameter of definition.parameters) binder.bindUnset(parameter);
  return binder;
}
