import type { Stage } from '../../chain/picture.js';

/** From this zoom up, an image on pixel art keeps all of its pixels. */
const LEAST_WHOLE_ZOOM = 0.4;

/** Drawn pixels per pixel of an image. On pixel art it is a whole number, or one over a whole number. */
export function crispZoom({ pixelated }: Stage, zoom: number): number {
  if (!pixelated) return zoom;
  return zoom < LEAST_WHOLE_ZOOM ? 1 / Math.round(1 / zoom) : Math.max(Math.round(zoom), 1);
}

/** The size to prepare an image at, in whole pixels. */
export function wholePixels(width: number, height: number): [width: number, height: number] {
  return [Math.max(Math.round(width), 1), Math.max(Math.round(height), 1)];
}
