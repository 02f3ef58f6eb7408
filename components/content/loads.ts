import { controllersOf, FxElement } from '../base/fx-element.js';

function loadOf(element: Element): Promise<unknown> | undefined {
  if (element instanceof FxElement) {
    const { source, chain } = controllersOf(element);
    return element.isUpdatePending || source.loading || chain.loading
      ? element.rendered()
      : undefined;
  }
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
