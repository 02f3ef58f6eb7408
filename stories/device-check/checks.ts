import { BUILT_INS } from '../support/built-ins.js';
import { chainOf, drawChain } from './effects.js';
import { compare } from './pictures.js';
import { expectedBlocks, WAYS } from './ways.js';

export interface Check {
  name: string;
  expected?: ImageData;
  /** Gives nothing where the library does without what is checked. */
  draw(): Promise<ImageData | undefined>;
}

export interface Result {
  name: string;
  outcome: 'right' | 'wrong' | 'unused';
  /** How far it is off, or the error. */
  detail?: string;
  pictures?: { expected: ImageData; drawn: ImageData; difference: ImageData };
}

export function effectChecks(references: ReadonlyMap<string, ImageData>): Check[] {
  return BUILT_INS.map((effect) => ({
    name: effect.name,
    expected: references.get(effect.name),
    draw: () => drawChain(chainOf(effect)),
  }));
}

/** They put their elements in `room`, which must be in view. */
export function wayChecks(room: HTMLElement): Check[] {
  return Object.entries(WAYS).map(([name, way]) => ({
    name,
    expected: expectedBlocks(),
    draw: () => way(room).finally(() => room.replaceChildren()),
  }));
}

export async function run({ name, expected, draw }: Check): Promise<Result> {
  if (!expected) return { name, outcome: 'wrong', detail: 'It has no stored reference.' };
  try {
    const drawn = await draw();
    if (!drawn) return { name, outcome: 'unused' };
    const { share, mean, isTolerated, picture } = compare(expected, drawn);
    return {
      name,
      outcome: isTolerated ? 'right' : 'wrong',
      detail: `${(share * 100).toFixed(1)}% of pixels are off, and the rest by ${mean.toFixed(2)} on average.`,
      pictures: { expected, drawn, difference: picture },
    };
  } catch (error) {
    return { name, outcome: 'wrong', detail: (error as Error).message };
  }
}
