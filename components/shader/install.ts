import { AMOUNT, type Preset } from '../../chain/effect.js';
import { loadPart } from '../../chain/parts.js';
import type { Shader, Standalone } from '../../chain/picture.js';
import { addCustom, awaitDefinition, findDefinition } from '../../chain/registry.js';
import { type Missing, Refusal } from '../../dialects/glsl/refusal.js';
import { toEffect, type UserShader } from '../../dialects/index.js';
import { awaitDialect } from '../../dialects/registry.js';
import { download } from './download.js';

/** The shader that has been defined, still to be compiled, or why there is none. */
export type Outcome = Shader | Standalone | Error;

type Report = (outcome: Outcome) => void;

/** Defines a name as a problem, which the elements that use it are told. */
export function installProblem(name: string, { message }: Error): Preset {
  const problem = { name, description: message, parameters: [AMOUNT], chain: '', problem: message };
  addCustom(problem);
  return problem;
}

/** The shader with what it lacked, once that has loaded. Nothing where it cannot be fetched. */
function complete(shader: UserShader, missing: Missing): Promise<UserShader> | undefined {
  if ('dialect' in missing) return loadPart(`dialects/${missing.dialect}`)?.then(() => shader);
  return download(missing.url).then((code) => ({
    ...shader,
    includes: new Map(shader.includes).set(missing.url, code),
  }));
}

function refuse(shader: UserShader, refusal: Refusal, report?: Report): void {
  const { name } = shader;
  const { missing } = refusal;
  const placeholder = installProblem(name, refusal);
  const isCurrent = (): boolean => findDefinition(name) === placeholder;
  const fail = (error: Error): void => {
    if (!isCurrent()) return;
    installProblem(name, error);
    report?.(error);
  };
  const retry = (completed: UserShader): void => {
    try {
      if (isCurrent()) installShader(completed, report);
    } catch (error) {
      fail(error as Error);
    }
  };

  const completing = missing && complete(shader, missing);
  if (completing) return awaitDefinition(name, completing.then(retry, fail));
  if (missing && 'dialect' in missing) awaitDialect(name, missing.dialect, () => retry(shader));
  report?.(refusal);
}

/**
 * Defines a user's shader as an effect. One that lacks a dialect or an included file is defined
 * again when that arrives, unless its name has been taken meanwhile. `report` hears of each result.
 * It throws, and changes nothing, where the text or an option is wrong in itself.
 */
export function installShader(given: UserShader, report?: Report): void {
  try {
    const { effect, shader } = toEffect(given);
    addCustom(effect);
    report?.(shader);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refuse(given, error, report);
  }
}
