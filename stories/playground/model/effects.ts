// The effects that a step can name: the built-in ones, and the user's shader.
import type { Effect } from '../../../chain/effect.js';
import { memo } from '../../../chain/memo.js';
import { toEffect } from '../../../dialects/index.js';
import { BUILT_INS } from '../../support/built-ins.js';
import { type Look, SHADER_NAME, stepsIn, valueIn } from './look.js';

/** An image that is unset or is written out, as `url(data:…)`, takes no request. */
const NEEDS_NO_REQUEST = /^($|(url\(["']?)?data:image\/)/;

/**
 * The user's shader as an effect, or why it may not run. It may be a stranger's, so it must fetch
 * nothing. One that includes a file fails here too, as it is given none.
 */
export const readShader = memo((glsl): { effect?: Effect; problem?: string } => {
  try {
    const { effect } = toEffect({ name: SHADER_NAME, fragment: { glsl, file: 'Your shader' } });
    const remote = effect.parameters.find(
      (parameter) => parameter.type === 'image' && !NEEDS_NO_REQUEST.test(`${parameter.default}`),
    );
    if (!remote) return { effect };
    return {
      problem:
        `The playground loads no URL. Take the url() off "${remote.name}", ` +
        'and choose its image under Effects.',
    };
  } catch (error) {
    return { problem: (error as Error).message };
  }
});

export function findEffect(name: string, { shader }: Look): Effect | undefined {
  if (name === SHADER_NAME) return readShader(shader.glsl).effect;
  return BUILT_INS.find((effect) => effect.name === name);
}

/** The files that the effects' image parameters name. */
export function mapNames(look: Look): string[] {
  const names = stepsIn(look).flatMap((step) =>
    (findEffect(step.name, look)?.parameters ?? [])
      .filter(({ type }) => type === 'image')
      .flatMap(({ name }) => valueIn(step, name) || []),
  );
  return [...new Set(names)];
}

/** Whether the effect runs its course by a `progress`, as `dissolve` does. */
export function hasProgress(name: string, look: Look): boolean {
  return !!findEffect(name, look)?.parameters.some((parameter) => parameter.name === 'progress');
}
