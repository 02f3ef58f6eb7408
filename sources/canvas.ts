/** A canvas for a page or a worker. A worker's is an `OffscreenCanvas`, which draws alike. */
export function createCanvas(width = 1, height = 1): HTMLCanvasElement {
  if (typeof document === 'undefined') return new OffscreenCanvas(width, height) as never;
  return Object.assign(document.createElement('canvas'), { width, height });
}
