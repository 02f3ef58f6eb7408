// Where the playground is, and which kept work this tab has open.
import { holdsLook } from './link.js';

const OPEN_WORK = 'fx-playground-work';

/**
 * A link to this very document. In the catalog that is the frame's, which also opens by itself:
 * the catalog around it would not hand a fragment on.
 */
export function linkTo(fragment: string): string {
  const id = new URLSearchParams(location.search).get('id');
  const query = id ? `?${new URLSearchParams({ id })}` : '';
  return new URL(location.pathname + query + fragment, location.href).href;
}

/** From now on a reload opens this work, and not the link that it may have come from. */
export function rememberWork(id: number): void {
  if (holdsLook(location.hash)) {
    history.replaceState(history.state, '', location.pathname + location.search);
  }
  sessionStorage.setItem(OPEN_WORK, String(id));
}

export function rememberedWork(): number {
  return Number(sessionStorage.getItem(OPEN_WORK));
}
