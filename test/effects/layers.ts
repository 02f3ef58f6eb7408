import { placed, sprite } from '../support/page.js';
import { at, expectPixels, fromFunction, type Pixels } from '../support/pixels.js';

/** A picture whose frame starts `left` and `top` pixels into it, with `density` pixels to a length. */
export interface Layer extends Pixels {
  left: number;
  top: number;
  frame: { width: number; height: number };
  density: number;
}

/** An effect on the CPU. */
export type Reference = (layer: Layer) => Layer;

export function layerOf(pixels: Pixels, density = 1): Layer {
  return {
    ...pixels,
    left: 0,
    top: 0,
    frame: { width: pixels.width, height: pixels.height },
    density,
  };
}

/** The pixel at a place in the frame; transparent outside the picture. */
export function clear(layer: Layer, x: number, y: number) {
  return at(layer, x + layer.left, y + layer.top);
}

/** The same, but the nearest edge pixel outside the picture. */
export function clamped(layer: Layer, x: number, y: number) {
  return at(
    layer,
    clamp(x + layer.left, 0, layer.width - 1),
    clamp(y + layer.top, 0, layer.height - 1),
  );
}

export function clamp(value: number, low = 0, high = 1) {
  return Math.min(high, Math.max(low, value));
}

/** The sum of `[weight, color]` pairs. */
export function weigh(terms: [number, number[]][]) {
  return [0, 1, 2, 3].map((c) =>
    terms.reduce((sum, [weight, color]) => sum + weight * color[c], 0),
  );
}

/** Reads between pixels; whole numbers are their centres. */
export function bilinear(layer: Layer, x: number, y: number, read = clamped) {
  const [i, j] = [Math.floor(x), Math.floor(y)];
  const [s, t] = [x - i, y - j];
  return weigh([
    [(1 - s) * (1 - t), read(layer, i, j)],
    [s * (1 - t), read(layer, i + 1, j)],
    [(1 - s) * t, read(layer, i, j + 1)],
    [s * t, read(layer, i + 1, j + 1)],
  ]);
}

/** A new layer, `margin` pixels larger all round, from a function of places in the frame. It is held to premultiplied range. */
export function paint(layer: Layer, color: (x: number, y: number) => number[], margin = 0): Layer {
  const [left, top] = [layer.left + margin, layer.top + margin];
  return {
    ...layer,
    left,
    top,
    ...fromFunction(layer.width + 2 * margin, layer.height + 2 * margin, (x, y) => {
      const [r, g, b, a] = color(x - left, y - top);
      return [...[r, g, b].map((channel) => clamp(channel, 0, clamp(a))), clamp(a)];
    }),
  };
}

/** Runs `action` on a screen of this density. */
async function atDensity<T>(density: number, action: () => Promise<T>) {
  const real = Object.getOwnPropertyDescriptor(window, 'devicePixelRatio');
  Object.defineProperty(window, 'devicePixelRatio', { value: density, configurable: true });
  try {
    return await action();
  } finally {
    Object.defineProperty(window, 'devicePixelRatio', real);
  }
}

/** What a sprite draws of a picture, pixel for pixel. */
export function render(
  source: Pixels & { url: string },
  effect: string,
  attributes = {},
  density = 1,
): Promise<Layer> {
  return atDensity(density, async () => {
    const element = sprite({
      src: source.url,
      effect,
      width: source.width / density,
      height: source.height / density,
      ...attributes,
    });
    const pixels = await placed(element);
    if (element.error) throw element.error;
    element.remove();
    return { ...layerOf(source, density), ...pixels };
  });
}

/** Compares two layers wherever either has pixels. `tolerance` is in 255ths, and `skip` gets places in the frame. */
export function expectLayer(
  actual: Layer,
  expected: Layer,
  tolerance: number,
  skip?: (x: number, y: number) => boolean,
) {
  const [left, top] = [Math.max(actual.left, expected.left), Math.max(actual.top, expected.top)];
  const width = left + Math.max(actual.width - actual.left, expected.width - expected.left);
  const height = top + Math.max(actual.height - actual.top, expected.height - expected.top);
  const [a, b] = [actual, expected].map((layer) =>
    fromFunction(width, height, (x, y) => clear(layer, x - left, y - top)),
  );
  expectPixels(a, b, tolerance, skip && ((x, y) => skip(x - left, y - top)));
}

/** Checks that a chain draws what the references, applied in order, give. */
export async function expectChain(
  source,
  chain: string,
  references: Reference[],
  tolerance: number,
  density = 1,
) {
  const expected = references.reduce(
    (layer, reference) => reference(layer),
    layerOf(source, density),
  );
  expectLayer(await render(source, chain, {}, density), expected, tolerance);
}
