import type { Step } from '../../chain/effect.js';
import type { Masking } from '../../sources/scene.js';

export function hasMasks(steps: readonly Step[]): boolean {
  return steps.some(({ masks }) => masks);
}

/** The code of `within`, for a scene's `masking`. Only a page with a mask downloads it. */
export async function loadMasking(): Promise<Masking> {
  const { masking } = await import('./within/index.js').catch((cause: Error) => {
    throw new Error(`Could not load the code for within (${cause.message}). Check the connection.`);
  });
  return masking;
}
