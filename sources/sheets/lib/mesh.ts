import type { Point, Triangle } from '../../sheet.js';
import { refuse } from './checks.js';

const MAX_TRIANGLES = 10_000;

/** A frame's triangles, from a run of x, y in the page's pixels and a run of indices into those. */
export function meshOf(
  name: string,
  coordinates: number[],
  indices: number[],
): Triangle[] | undefined {
  if (!indices.length) return undefined;
  if (indices.length > MAX_TRIANGLES * 3) {
    refuse(`frame "${name}" has over 10,000 triangles`, 'Export it with a coarser mesh.');
  }

  const corners = indices.map((index): Point => [
    coordinates[index * 2],
    coordinates[index * 2 + 1],
  ]);
  const whole = indices.length % 3 === 0 && indices.every(Number.isInteger);
  if (!whole || !corners.flat().every(Number.isFinite)) {
    refuse(`frame "${name}" has "triangles" that do not match its "verticesUV"`);
  }
  return Array.from({ length: corners.length / 3 }, (_, i) => corners.slice(i * 3, i * 3 + 3));
}

/** Where a triangle's edges cross a horizontal line: at two places, or at none. */
function crossings(triangle: Triangle, y: number): number[] {
  return triangle.flatMap((corner, i) => {
    const next = triangle[(i + 1) % 3];
    // From the top down, so that two triangles agree exactly on an edge that they share.
    const [[x0, y0], [x1, y1]] = corner[1] < next[1] ? [corner, next] : [next, corner];
    return y0 <= y && y < y1 ? x0 + ((x1 - x0) * (y - y0)) / (y1 - y0) : [];
  });
}

/**
 * Opaque where a pixel's centre lies in the mesh, as a GPU decides it. A canvas path would be
 * antialiased: it would fade the frame's own edge, and let in a part of its neighbour's.
 */
export function maskOf(mesh: readonly Triangle[], width: number, height: number): ImageData {
  const firstAfter = (position: number, limit: number): number =>
    Math.min(Math.max(Math.ceil(position - 0.5), 0), limit);

  // At each pixel, how many triangles begin less how many end.
  const changes = new Int16Array(width * height + 1);
  for (const triangle of mesh) {
    const ys = triangle.map(([, y]) => y);
    const end = firstAfter(Math.max(...ys), height);
    for (let row = firstAfter(Math.min(...ys), height); row < end; row++) {
      const xs = crossings(triangle, row + 0.5);
      changes[row * width + firstAfter(Math.min(...xs), width)]++;
      changes[row * width + firstAfter(Math.max(...xs), width)]--;
    }
  }

  const mask = new ImageData(width, height);
  let depth = 0;
  for (let i = 0; i < width * height; i++) {
    depth += changes[i];
    if (depth) mask.data[i * 4 + 3] = 255;
  }
  return mask;
}
