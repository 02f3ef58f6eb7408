/** What an `<img>` needs to make the same request as an element. */
const REQUEST_ATTRIBUTES = ['referrerpolicy', 'crossorigin', 'src'];

/**
 * For a picture that has not loaded when printing begins. A browser puts printing off for lazy
 * `<img>` elements and for nothing else, so one is added `until` the picture is drawn. Should the
 * printing come first, that shows the plain picture, unless it is `hidden`.
 */
export function standInForPrint(
  container: HTMLElement,
  host: Element,
  { hidden, until }: { hidden: boolean; until: Promise<void> },
): void {
  const standIn = container.ownerDocument.createElement('img');
  Object.assign(standIn, { className: 'stand-in', loading: 'lazy', hidden });
  for (const name of REQUEST_ATTRIBUTES) {
    if (host.hasAttribute(name)) standIn.setAttribute(name, host.getAttribute(name)!);
  }
  container.append(standIn);
  void until.then(() => standIn.remove());
}
