import type { FxElement } from '../base/fx-element.js';
import { coreOf } from '../core/core.js';

function loadOf(element: Element): Promise<unknown> | undefined {
  const core = coreOf(element);
  if (core) return core.updating || core.incomplete ? (element as FxElement).rendered() : undefined;
  if (!(element instanceof HTMLImageElement) || element.complete) return undefined;
  // A lazy image far from the viewport would never come.
  return element.loading === 'lazy' ? undefined : element.decode().catch(() => {});
}

/** The fonts, images and members that an element's content still waits for. None rejects. */
export function loadsIn(host: Element): Promise<unknown>[] {
  const loads = [...host.querySelectorAll('*')].flatMap((element) => loadOf(element) ?? []);
  const { fonts } = host.ownerDocument;
  return fonts.status === 'loading' ? [...loads, fonts.ready] : loads;
}
