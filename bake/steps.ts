import type { Step } from '../chain/effect.js';
import { memo } from '../chain/memo.js';
import { type Resolution, resolveChain } from '../chain/resolve.js';
import { createCanvas } from '../sources/canvas.js';

let probe: CanvasRenderingContext2D | undefined;

/** A worker has no `CSS` to parse with, so the colour is painted and read back. */
const paintedColor = memo((text): number[] | undefined => {
  probe ??= createCanvas().getContext('2d', { willReadFrequently: true })!;
  try {
    // Unlike `fillStyle`, this throws when the text is no colour.
    probe.createLinearGradient(0, 0, 0, 0).addColorStop(0, text);
  } catch {
    return undefined;
  }
  probe.reset();
  probe.fillStyle = text;
  probe.fillRect(0, 0, 1, 1);
  return Array.from(probe.getImageData(0, 0, 1, 1).data, (byte) => byte / 255);
});

/** A chain's steps, once the definitions that are on their way have come. It throws any problem. */
export async function stepsOf(chain: string): Promise<Step[]> {
  const resolution: Resolution = { color: paintedColor, problems: [], arrivals: [] };
  const steps = resolveChain(chain, '', resolution);
  const { problems, arrivals } = resolution;
  if (problems.length) throw new Error(problems[0]);
  if (!arrivals.length) return steps;
  await Promise.all(arrivals);
  return stepsOf(chain);
}
