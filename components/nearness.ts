/** Elements this close to the viewport, or to a scroller's, are drawn ahead of time. */
const NEAR = '200px';
/** Those out of view wait until one of them is this close, or for this many frames. */
const CLOSE = '100px';
const PATIENCE = 8;

/** `ahead` is near the viewport, but outside it. `gone` is hidden or removed. */
export type Place = 'in view' | 'ahead' | 'far' | 'gone';

export type Nearness = Pick<IntersectionObserver, 'observe' | 'unobserve'>;

/**
 * Tells when elements near a window's viewport, and leave it. Those in view are told at once, and the rest in batches:
 * Chromium arranges all of a page's layers again in each frame that brings a new canvas.
 */
export function nearness(
  scope: typeof globalThis,
  hear: (element: Element, place: Place) => void,
): Nearness {
  const ahead = new Set<Element>();
  let frame = 0;
  const observer = (margin: string, callback: IntersectionObserverCallback): IntersectionObserver =>
    new scope.IntersectionObserver(callback, {
      rootMargin: margin,
      scrollMargin: margin,
    } as object);
  const wait = (frames: number): void => {
    scope.cancelAnimationFrame(frame);
    frame = frames && scope.requestAnimationFrame(() => wait(frames - 1));
    if (frame) return;
    close.disconnect();
    for (const element of ahead) hear(element, 'ahead');
    ahead.clear();
  };
  const close = observer(
    CLOSE,
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && wait(0),
  );
  const near = observer(NEAR, (entries) => {
    const { innerWidth, innerHeight } = scope;
    for (const { target, isIntersecting, boundingClientRect: box } of entries) {
      ahead.delete(target);
      if (
        isIntersecting &&
        (box.top > innerHeight || box.left > innerWidth || box.bottom < 0 || box.right < 0)
      ) {
        ahead.add(target);
        close.observe(target);
        if (!frame) wait(PATIENCE);
      } else {
        hear(target, isIntersecting ? 'in view' : box.width ? 'far' : 'gone');
      }
    }
  });
  return {
    observe: (element) => near.observe(element),
    unobserve(element) {
      near.unobserve(element);
      ahead.delete(element);
    },
  };
}
