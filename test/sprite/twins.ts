// The same markup once with a built-in element and once with ours, to compare the two.
import { mount } from '../support/page.js';

/** Picks from lists, the same way on every run. */
export function picker(seed: number) {
  return <T>(items: readonly T[]): T => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((seed / 2 ** 32) * items.length)];
  };
}

/**
 * Mounts `<img>` and `<fx-sprite>` twins of each markup, in which the tag is `x-`. Each lies in a
 * wrapper with this style. `data-src` is the source of the `<img>` alone.
 */
export async function imageTwins(markups: string[], style: string) {
  const wrap = (markup: string, tag: string) =>
    `<section style="${style}">${markup.replace(/<x-([^>]*)>/g, `<${tag} $1></${tag}>`)}</section>`;
  const page = mount(markups.map((one) => wrap(one, 'img') + wrap(one, 'fx-sprite')).join(''));
  for (const image of page.querySelectorAll('img[data-src]')) image.src = image.dataset.src;
  const allRendered = () =>
    Promise.all([...page.querySelectorAll('fx-sprite')].map((element) => element.rendered()));
  const decoded = [...page.querySelectorAll('img')].map((image) => image.src && image.decode());
  await Promise.all([...decoded, allRendered()]);
  // A distant sprite that was drawn first may have given up its canvas since.
  await allRendered();
  return markups.map((markup, i) => ({
    markup: markup.replace(/ (data-)?src="[^"]*"/g, ''),
    native: page.children[2 * i],
    ours: page.children[2 * i + 1],
  }));
}
