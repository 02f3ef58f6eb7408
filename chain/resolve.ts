import { bind, type Binding } from './bind.js';
import type { Step } from './effect.js';
import { memo } from './memo.js';
import { MAX_EFFECTS, parseChain, TOO_MANY } from './parse.js';
import { allDefinitions, arrivalOf, type Definition, findDefinition } from './registry.js';
import { quote, suggest } from './suggest.js';

const MAX_DEPTH = 8;

export interface Resolution extends Binding {
  /** Gets a promise for each definition that is still loading. */
  arrivals: Promise<unknown>[];
  /** More definitions may come, so an unknown name is left out in silence. */
  patient?: boolean;
}

const parsed = memo(parseChain);

function lookUp(name: string): Definition | undefined {
  return findDefinition(name) ?? findDefinition(name.replace(/^grey/, 'gray'));
}

/** The definitions that a chain names, without the members of presets. */
export function definitionsIn(text: string): Definition[] {
  return parsed(text).calls.flatMap(({ name }) => lookUp(name) ?? []);
}

function unknown(name: string): string {
  const hint = suggest(
    name,
    allDefinitions().map((definition) => definition.name),
    name.length > 4 ? 2 : 1,
  );
  return `Unknown effect ${quote(name)}.${hint || ` Import "fx-elements/effects/${name}" if it is built in, or define it.`}`;
}

/** The steps of a chain. What is wrong is left out, and told in `problems`. `layer` starts each step's id. */
export function resolveChain(text: string, layer: string, resolution: Resolution): Step[] {
  const { color, problems, arrivals } = resolution;
  const steps: Step[] = [];
  // Presets that hold only presets add no steps, so visits are counted too.
  let visits = MAX_EFFECTS * (MAX_DEPTH + 1);

  const expand = (chain: string, binding: Binding, scale: number, within: string[]): void => {
    const { calls, problems: syntax } = parsed(chain);
    problems.push(...syntax);
    for (const { name, args } of calls) {
      if (--visits < 0) return;
      const definition = lookUp(name);
      const arrival = arrivalOf(name);
      if (arrival) arrivals.push(arrival);
      if (!definition) {
        if (!arrival && !resolution.patient) problems.push(unknown(name));
        continue;
      }
      if ('problem' in definition) {
        if (!arrival) problems.push(definition.problem!);
        continue;
      }
      const values = bind(definition, args, binding);
      const amount = (values.amount as number) * scale;
      if (!('chain' in definition)) {
        steps.push({
          effect: definition,
          values: scale === 1 ? values : { ...values, amount },
          id: `${layer} ${definition.name}`,
        });
      } else if (within.includes(name)) {
        problems.push(
          `The preset "${name}" names itself: ${[...within, name].join(' > ')}. Take it out of its own chain.`,
        );
      } else if (within.length === MAX_DEPTH) {
        problems.push(`Presets nest at most ${MAX_DEPTH} deep. Flatten "${within[0]}".`);
      } else {
        expand(definition.chain, { color, problems }, amount, [...within, name]);
      }
    }
  };

  expand(text, resolution, 1, []);
  if (visits >= 0 && steps.length <= MAX_EFFECTS) return steps;
  problems.push(TOO_MANY);
  return [];
}
