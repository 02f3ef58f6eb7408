import { bind, type Binding } from './bind.js';
import type { Mask, Preset, Step } from './effect.js';
import { loadEffect } from './load-effects.js';
import { memo } from './memo.js';
import { type Call, MAX_EFFECTS, parseChain, TOO_MANY } from './parse.js';
import { loadableParts, loadPart } from './parts.js';
import { allDefinitions, arrivalOf, type Definition, lookUp } from './registry.js';
import { quote, suggest } from './suggest.js';

const MAX_PRESET_DEPTH = 8;
/** Presets that hold only presets add no steps, so the calls that are visited have a limit too. */
const MAX_CALLS = MAX_EFFECTS * (MAX_PRESET_DEPTH + 1);

export interface Resolution extends Binding {
  /** Gets a promise for each definition that is still loading. */
  arrivals: Promise<unknown>[];
  /** More definitions may come, so an unknown name is left out in silence. */
  ignoreUnknown?: boolean;
}

/** What the presets around a call pass down to it. */
interface Scope {
  binding: Binding;
  /** The product of their amounts. */
  amount: number;
  masks?: readonly Mask[];
  /** Their names, outermost first. */
  presets: readonly string[];
}

const parseCached = memo(parseChain);

/** The definitions that a chain names, without the members of presets. */
export function definitionsIn(text: string): Definition[] {
  return parseCached(text).calls.flatMap(({ name }) => lookUp(name) ?? []);
}

/** Has the autoloader fetch those effects of a chain again that have failed to load. */
export function retryEffectsIn(text: string): void {
  for (const definition of definitionsIn(text)) {
    if ('problem' in definition) void loadPart(`effects/${definition.name}`);
  }
}

function unknownEffect(name: string): string {
  const loadable = loadableParts('effects');
  const names = [...allDefinitions().map((definition) => definition.name), ...loadable];
  const cure = loadable.length
    ? ' Check its name, or define it.'
    : ` Import "fx-elements/effects/${name}" if it is built in, or define it.`;
  const hint = suggest(name, names, name.length > 4 ? 2 : 1);
  return `Unknown effect ${quote(name)}.${hint || cure}`;
}

/** Expands a chain, and the presets in it, into steps. */
class Resolver {
  readonly steps: Step[] = [];
  readonly #layer: string;
  readonly #resolution: Resolution;
  #calls = 0;

  constructor(layer: string, resolution: Resolution) {
    this.#layer = layer;
    this.#resolution = resolution;
  }

  get isTooLong(): boolean {
    return this.#calls > MAX_CALLS || this.steps.length > MAX_EFFECTS;
  }

  addChain(text: string, scope: Scope): void {
    const { calls, problems } = parseCached(text);
    this.#resolution.problems.push(...problems);
    for (const call of calls) {
      this.#calls++;
      if (this.#calls > MAX_CALLS) return;
      this.#addCall(call, scope);
    }
  }

  #addCall({ name, args }: Call, scope: Scope): void {
    const definition = this.#findUsable(name);
    if (!definition) return;
    const { values, explicit } = bind(definition, args, scope.binding);
    const amount = (values.amount as number) * scope.amount;
    // A user's shader may have a `within` of its own.
    const hasMask = values.within && definition.parameters.some(({ isMask }) => isMask);
    const masks = hasMask
      ? [...(scope.masks ?? []), { url: values.within as string }]
      : scope.masks;
    if ('chain' in definition) {
      this.#addPreset(definition, { amount, masks, presets: [...scope.presets, name] });
      return;
    }
    this.steps.push({
      effect: definition,
      values: scope.amount === 1 ? values : { ...values, amount },
      explicit,
      masks,
      layer: this.#layer,
      id: `${this.#layer} ${definition.name}`,
    });
  }

  /** `presets` ends with this one's name. */
  #addPreset({ chain }: Preset, scope: Omit<Scope, 'binding'>): void {
    const { presets } = scope;
    const { color, compute, problems } = this.#resolution;
    const name = presets.at(-1)!;
    if (presets.slice(0, -1).includes(name)) {
      problems.push(
        `The preset "${name}" names itself: ${presets.join(' > ')}. Take it out of its own chain.`,
      );
    } else if (presets.length > MAX_PRESET_DEPTH) {
      problems.push(`Presets nest at most ${MAX_PRESET_DEPTH} deep. Flatten "${presets[0]}".`);
    } else {
      // The element's settings do not reach a preset's members.
      this.addChain(chain, { ...scope, binding: { color, compute, problems } });
    }
  }

  /** The definition of a name. Where there is none to use, that is a problem, unless one is on its way. */
  #findUsable(name: string): Definition | undefined {
    const { problems, arrivals, ignoreUnknown } = this.#resolution;
    const definition = lookUp(name);
    const arrival = arrivalOf(name) ?? loadEffect(name);
    if (arrival) arrivals.push(arrival);
    if (!definition) {
      if (!arrival && !ignoreUnknown) problems.push(unknownEffect(name));
      return undefined;
    }
    if ('problem' in definition) {
      if (!arrival) problems.push(definition.problem!);
      return undefined;
    }
    return definition;
  }
}

/**
 * The steps of a chain. What is wrong is left out, and listed in `problems`.
 */
export function resolveChain(text: string, layer: string, resolution: Resolution): Step[] {
  const resolver = new Resolver(layer, resolution);
  resolver.addChain(text, { binding: resolution, amount: 1, presets: [] });
  if (!resolver.isTooLong) return resolver.steps;
  resolution.problems.push(TOO_MANY);
  return [];
}
