// scripts/device-check.mjs runs this in a page.
import { BUILT_INS } from '../support/built-ins.js';
import { chainOf, drawChain } from './effects.js';
import { contextOf, SIDE } from './pictures.js';
import { cellAt, COLUMNS, loadReferences } from './references.js';

/**
 * Gives the effects' names, and their pictures as the `data:` URL of a PNG. Where any effects are
 * named as `changed`, the others keep their pictures from `storedUrl`.
 */
export async function drawReferences(
  storedUrl: string,
  changed: string[],
): Promise<{ names: string[]; url: string }> {
  const kept = changed.length ? await loadReferences(storedUrl) : new Map<string, ImageData>();
  for (const name of changed) kept.delete(name);
  const context = contextOf(COLUMNS * SIDE, Math.ceil(BUILT_INS.length / COLUMNS) * SIDE);
  for (const [index, effect] of BUILT_INS.entries()) {
    const picture = kept.get(effect.name) ?? (await drawChain(chainOf(effect)));
    context.putImageData(picture, ...cellAt(index));
  }
  return { names: BUILT_INS.map(({ name }) => name), url: context.canvas.toDataURL() };
}
