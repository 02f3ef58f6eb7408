/**
 * For a picture that has not loaded when printing begins. A browser puts printing off for lazy
 * `<img>` elements and for nothing else, so one is added until `drawn` resolves. Should the printing
 * come first, that shows the plain picture, unless it is `hidden`.
 */
export function standInForPrint(
  container: HTMLElement,
  image: Pick<HTMLImageElement, 'src' | 'hidden'>,
  drawn: Promise<void>,
): void {
  const standIn = container.ownerDocument.createElement('img');
  container.append(Object.assign(standIn, { className: 'stand-in', loading: 'lazy' }, image));
  void drawn.then(() => standIn.remove());
}
