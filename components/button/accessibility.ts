// Assistive technology meets the inner button, so the host's name and states go on to that.
import { syncAttribute } from '../attributes/reflect.js';

const COPIED = [
  'title',
  'aria-label',
  'aria-description',
  'aria-disabled',
  'aria-expanded',
  'aria-haspopup',
  'aria-current',
  'aria-keyshortcuts',
];

export const FORWARDED_ATTRIBUTES = [
  ...COPIED,
  'aria-pressed',
  'aria-labelledby',
  'aria-describedby',
  'aria-controls',
];

/** An id cannot cross into a shadow root, but a reference to its element can. */
function referencedBy(host: Element, attribute: string): Element[] | null {
  const ids = host.getAttribute(attribute)?.split(/\s+/);
  // The root of a detached element has no such method.
  const root = host.getRootNode() as Partial<Document>;
  return ids?.flatMap((id) => root.getElementById?.(id) ?? []) ?? null;
}

export function forwardAccessibility(
  host: Element,
  button: HTMLButtonElement,
  { labels, pressed }: { labels: NodeList; pressed: string | null },
): void {
  for (const name of COPIED) syncAttribute(button, name, host.getAttribute(name));
  syncAttribute(button, 'aria-pressed', pressed);
  const outside = [...(labels as NodeListOf<Element>)].filter((label) => !label.contains(host));
  const namingLabels = outside.length && !button.ariaLabel ? outside : null;
  button.ariaLabelledByElements = referencedBy(host, 'aria-labelledby') ?? namingLabels;
  button.ariaDescribedByElements = referencedBy(host, 'aria-describedby');
  button.ariaControlsElements = referencedBy(host, 'aria-controls');
}
