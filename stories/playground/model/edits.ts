// Each edit gives a new look, and leaves the old one as it is.
import { fitsPicture, sampleOf } from '../../support/samples.js';
import { hasProgress } from './effects.js';
import {
  byLayer,
  type Layer,
  LIMITS,
  type Look,
  type Picture,
  type Shader,
  SHADER_NAME,
  type Step,
  stepsIn,
} from './look.js';

/** The catalog's values for these pick out the colours of its own art. */
const KEYED_TO_COLORS = ['chroma-key', 'palette'];

export function suits(value: string, { subject, picture }: Look): boolean {
  return fitsPicture(value, subject === 'picture' ? picture.src : undefined);
}

function suited(step: Step, look: Look): Step {
  const entries = Object.entries(step.values).filter(([, value]) => suits(value, look));
  return { ...step, values: Object.fromEntries(entries) };
}

function mapSteps(look: Look, change: (step: Step) => Step): Look {
  return { ...look, chains: byLayer((layer) => look.chains[layer].map(change)) };
}

/** An effect with values that show it well. */
export function newStep(name: string, look: Look): Step {
  const values = KEYED_TO_COLORS.includes(name) ? {} : sampleOf(name).values;
  return suited({ name, values }, look);
}

export function withSubject(look: Look, subject: Look['subject'], picture = look.picture): Look {
  const changed = { ...look, subject, picture };
  return mapSteps(changed, (step) => suited(step, changed));
}

/** Sets attributes of the picture. `undefined` removes one. */
export function withAttributes(look: Look, attributes: Picture): Look {
  const entries = Object.entries({ ...look.picture, ...attributes });
  return {
    ...look,
    picture: Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
  };
}

export function withChain(look: Look, layer: Layer, steps: readonly Step[]): Look {
  return { ...look, chains: { ...look.chains, [layer]: steps.slice(0, LIMITS.steps) } };
}

/** An empty value leaves the parameter at its default. */
export function withValue(step: Step, parameter: string, value: string): Step {
  const entries = Object.entries({ ...step.values, [parameter]: value });
  return { ...step, values: Object.fromEntries(entries.filter(([, text]) => text)) };
}

export function moved<T>(items: readonly T[], from: number, to: number): T[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from]);
}

function usesShader(look: Look): boolean {
  return stepsIn(look).some(({ name }) => name === SHADER_NAME);
}

/** A shader that is edited joins `layer`, unless a chain has it already. */
export function withShader(look: Look, change: Partial<Shader>, layer: Layer): Look {
  const changed = { ...look, shader: { ...look.shader, ...change } };
  if (usesShader(look)) return changed;
  return withChain(changed, layer, [...look.chains[layer], { name: SHADER_NAME, values: {} }]);
}

/** Sets every `progress`, for one frame of a film. */
export function withProgress(look: Look, progress: number): Look {
  return mapSteps(look, (step) =>
    hasProgress(step.name, look) ? withValue(step, 'progress', progress.toFixed(4)) : step,
  );
}
