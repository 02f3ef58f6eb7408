// The core effects on the CPU, written from their formulas, directly and in doubles.
import { fromFunction } from '../support/pixels.js';
import {
  bilinear,
  clamp,
  clamped,
  clear,
  paint,
  weigh,
  type Layer,
  type Reference,
} from './layers.js';

const each =
  (formula: (color: number[]) => number[]): Reference =>
  (layer) =>
    paint(layer, (x, y) => formula(clear(layer, x, y)));
const dot = (a: number[], b: number[]) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const grays = (level: number, a: number) => [level, level, level, a];

export const gray = each(([r, g, b, a]) => grays(0.3 * (r + g + b), a));
export const poison = each(([r, g, b, a]) => [0.8 * r + 0.08 * a, 0.8 * g + 0.2 * a, 0.8 * b, a]);
export const freeze = each(([r, g, b, a]) => [0.8 * r, 0.8 * g, 0.8 * b + 0.2 * a, a]);

export const hue = (angle: number) =>
  each((color) => {
    const [y, i0, q0] = [
      [0.299, 0.587, 0.114],
      [0.596, -0.275, -0.321],
      [0.212, -0.523, 0.311],
    ].map((row) => dot(row, color));
    const [chroma, turned] = [Math.hypot(i0, q0), Math.atan2(q0, i0) + angle];
    const [i, q] = [chroma * Math.cos(turned), chroma * Math.sin(turned)];
    return [
      y + 0.956 * i + 0.621 * q,
      y - 0.272 * i - 0.647 * q,
      y - 1.107 * i + 1.704 * q,
      color[3],
    ];
  });

const BANDS = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [0, 1, 1],
  [1, 0, 1],
  [1, 1, 0],
  [1, 1, 1],
];

export const stripes =
  (size = 3): Reference =>
  (layer) =>
    paint(layer, (x, y) => {
      const band = BANDS.at(Math.floor((layer.frame.height - y - 0.5) / layer.density / size) % 7);
      return clear(layer, x, y).map((channel, c) => channel * (band[c] ?? 1));
    });

export const edge =
  (width = 1): Reference =>
  (layer) =>
    paint(layer, (x, y) => {
      const apart = width * layer.density;
      const lumas = [-1, 0, 1].flatMap((j) =>
        [-1, 0, 1].map((i) =>
          dot([0.2126, 0.7152, 0.0722], bilinear(layer, x + i * apart, y + j * apart)),
        ),
      );
      const gx = dot([-1, 0, 1, -2, 0, 2, -1, 0, 1], lumas);
      const gy = dot([-1, -2, -1, 0, 0, 0, 1, 2, 1], lumas);
      const a = clear(layer, x, y)[3];
      return grays((1 - gx * gx - gy * gy) * a, a);
    });

export const emboss =
  (strength = 5, width = 1): Reference =>
  (layer) =>
    paint(layer, (x, y) => {
      const m = (by: number) =>
        dot([1, 1, 1], bilinear(layer, x + by * layer.density, y + by * layer.density)) / 3;
      const a = clear(layer, x, y)[3];
      return grays((0.5 + strength * (m(width) - m(-width))) * a, a);
    });

/** The fraction that scales frost's offset. It steps where it passes from 1 to 0. */
export function frostFraction({ frame }: Layer, x: number, y: number) {
  const s = (x + 0.5) / frame.width + (y + 0.5) / frame.height;
  const wave = Math.sin(100 * s) + 5 * Math.cos(50 * s);
  return wave - Math.floor(wave);
}

export const frost =
  (strength = 0.02): Reference =>
  (layer) =>
    paint(layer, (x, y) => {
      const d = strength * frostFraction(layer, x, y);
      return bilinear(layer, x + d * layer.frame.width, y + d * layer.frame.height);
    });

/** Cel's box mean B at a pixel, and the length that is held against the threshold. */
export function celTerms(layer: Layer, x: number, y: number) {
  const { density } = layer;
  const offsets = Array.from({ length: 6 * density + 1 }, (_, i) => i - 3 * density);
  const inside = (offset: number) => clamp(2.5 * density + 0.5 - Math.abs(offset)) / (5 * density);
  const box = (dx: number, dy: number) =>
    weigh(
      offsets.flatMap((j) =>
        offsets.map((i) => [
          inside(i) * inside(j),
          clamped(layer, x + dx * density + i, y + dy * density + j),
        ]),
      ),
    );
  const [down, up, right, left] = [box(0, 1), box(0, -1), box(1, 0), box(-1, 0)];
  return {
    mean: box(0, 0),
    change: Math.hypot(
      ...down.map((_, c) => (Math.abs(down[c] - up[c]) + Math.abs(right[c] - left[c])) / 2),
    ),
  };
}

export const cel =
  (levels = 7, threshold = 0.05): Reference =>
  (layer) =>
    paint(layer, (x, y) => {
      const { mean, change } = celTerms(layer, x, y);
      return mean.map((channel, c) =>
        c === 3 ? channel : change > threshold ? 0 : Math.floor(levels * channel + 1e-9) / levels,
      );
    });

/** At full size and out to 4σ, though the picture grows by 3σ. */
export const blur =
  (radius = 3, edges = 'fade'): Reference =>
  (layer) => {
    const sigma = radius * layer.density;
    const reach = Math.ceil(4 * sigma);
    const bell = Array.from({ length: 2 * reach + 1 }, (_, i) =>
      Math.exp(-((i - reach) ** 2) / (2 * sigma ** 2)),
    );
    const total = bell.reduce((sum, weight) => sum + weight);
    const margin = edges === 'fade' ? Math.ceil(3 * sigma) : 0;
    // Blurs the rows, and gives them back as columns.
    const across = ({ width, height, data }) =>
      fromFunction(height, width + 2 * margin, (row, x) => {
        let [red, green, blue, alpha] = [0, 0, 0, 0];
        const [first, last] = margin
          ? [Math.max(-reach, margin - x), Math.min(reach, margin - x + width - 1)]
          : [-reach, reach];
        for (let i = first; i <= last; i++) {
          const from = (row * width + clamp(x - margin + i, 0, width - 1)) * 4;
          const weight = bell[i + reach];
          red += weight * data[from];
          green += weight * data[from + 1];
          blue += weight * data[from + 2];
          alpha += weight * data[from + 3];
        }
        return [red / total, green / total, blue / total, alpha / total];
      });
    return {
      ...layer,
      ...across(across(layer)),
      left: layer.left + margin,
      top: layer.top + margin,
    };
  };

export const bloom =
  (radius = 3, strength = 1): Reference =>
  (layer) => {
    const light = blur(radius)(layer);
    return paint(light, (x, y) =>
      weigh([
        [1, clear(layer, x, y)],
        [strength, clear(light, x, y)],
      ]),
    );
  };

/** An effect cross-faded with its input. */
export const faded =
  (reference: Reference, amount: number): Reference =>
  (layer) => {
    const full = reference(layer);
    return paint(full, (x, y) =>
      weigh([
        [1 - amount, clear(layer, x, y)],
        [amount, clear(full, x, y)],
      ]),
    );
  };
