import type { Step } from './effect.js';

/** The URLs that these steps' masks and other image parameters name. */
export function imageUrls(steps: readonly Step[]): string[] {
  const urls: string[] = [];
  for (const { effect, values, masks } of steps) {
    if (masks) urls.push(...masks.map(({ url }) => url));
    for (const { name, type, isMask } of effect.parameters) {
      if (type === 'image' && !isMask && values[name]) urls.push(values[name] as string);
    }
  }
  return urls;
}
