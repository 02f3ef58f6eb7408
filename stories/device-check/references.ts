// The stored pictures of the effects: the cells of one PNG, in the order of references.json.
import { contextOf, loadImage, SIDE } from './pictures.js';
import names from './references.json';

export const COLUMNS = 12;

export function cellAt(index: number): [x: number, y: number] {
  return [(index % COLUMNS) * SIDE, Math.floor(index / COLUMNS) * SIDE];
}

/** By the effect's name. */
export async function loadReferences(url: string): Promise<Map<string, ImageData>> {
  const image = await loadImage(url);
  const context = contextOf(image.width, image.height);
  context.drawImage(image, 0, 0);
  return new Map(names.map((name, i) => [name, context.getImageData(...cellAt(i), SIDE, SIDE)]));
}
