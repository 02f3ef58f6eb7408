// Finds the elements that a page uses, and fetches each with the parts that its markup names.
// Once an element is defined, it asks for whatever else it needs through `loadPart`.
import { loadEffectsIn } from '../chain/load-effects.js';
import { memo } from '../chain/memo.js';
import { setPartLoader } from '../chain/parts.js';
import { awaitDefinition, findDefinition, onDefinition } from '../chain/registry.js';
import { defineAsProblem, failedEffects, loader } from './loader.js';
import { chainsOf, ELEMENTS, partsOf } from './markup.js';
import { observePage } from './observe-page.js';

type Renderable = Element & { rendered?(): Promise<void> };

/** The elements that were found before their classes had loaded, and their chains. */
const seen = new WeakSet<Element>();
const chains = new Set<string>();

const warn = memo((message) => console.warn(`fx-elements: ${message}`));

function reportFailure(element: Element, error: Error): void {
  warn(error.message);
  const init = { bubbles: true, composed: true, detail: error };
  element.dispatchEvent(new CustomEvent('fx-error', init));
}

/** Makes elements wait for the effect of an `<fx-shader>`, and not fetch a built-in one of its name. */
function reserveName(shader: Element, loading: Promise<void>): void {
  const name = shader.getAttribute('name')?.trim().toLowerCase();
  if (!name) return;
  const arrival = loading.catch((error: Error) => defineAsProblem(name, error));
  awaitDefinition(name, arrival);
}

/** Gives an element a `rendered()` until it has the real one, so that a script can wait at once. */
function lendRendered(element: Renderable, loading: Promise<void>): void {
  // The class may also come by another element's request, after this one has failed.
  const upgraded = customElements.whenDefined(element.localName).then(() => {
    delete element.rendered;
    customElements.upgrade(element);
  });
  async function rendered(): Promise<void> {
    await loading.catch(() => {});
    if (!customElements.get(element.localName)) return;
    await upgraded;
    await element.rendered!();
  }
  Object.defineProperty(element, 'rendered', { value: rendered, configurable: true });
}

function loadElement(element: Element): void {
  const loading = loader.load(ELEMENTS.get(element.localName)!);
  if (!loading) return;
  loading.catch((error: Error) => reportFailure(element, error));
  if (element.localName === 'fx-shader') reserveName(element, loading);
  else lendRendered(element, loading);
  for (const entry of partsOf(element)) void loader.load(entry);
}

function loadElements(elements: Element[]): void {
  const isNew = (element: Element): boolean =>
    !customElements.get(element.localName) && !seen.has(element);
  const waiting = [...new Set(elements.filter(isNew))];
  for (const element of waiting) {
    seen.add(element);
    loadElement(element);
  }
  // Effects come last, when the page's own shaders have reserved their names.
  for (const chain of new Set(waiting.flatMap(chainsOf))) {
    chains.add(chain);
    loadEffectsIn(chain);
  }
  // An element asks for an unknown effect by itself, but not for one that has failed.
  if (failedEffects.size)
    new Set(elements.flatMap(chainsOf)).forEach((chain) => loadEffectsIn(chain));
}

/** A script may define a preset after the markup that uses it has been read. */
function loadMembersOf(name: string): void {
  const definition = findDefinition(name);
  const isPreset = definition && 'chain' in definition && !('problem' in definition);
  if (isPreset) chains.forEach((chain) => loadEffectsIn(chain));
}

export function startAutoloader(): void {
  setPartLoader(loader);
  onDefinition(loadMembersOf);
  observePage({ isWanted: ({ localName }) => ELEMENTS.has(localName), onElements: loadElements });
}
