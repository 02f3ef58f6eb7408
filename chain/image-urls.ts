import type { Step } from './effect.js';

/** The URLs that these steps' image parameters name. */
export function imageUrls(steps: readonly Step[]): string[] {
  const urls: string[] = [];
  for (const { effect, values } of steps) {
    for (const { name, type } of effect.parameters) {
      if (type === 'image' && values[name]) urls.push(values[name] as string);
    }
  }
  return urls;
}
