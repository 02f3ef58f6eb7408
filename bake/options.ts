/** How {@link bake} draws and encodes its picture. */
export interface BakeOptions {
  /** The picture's size in pixels, before any overhang. One alone keeps the source's ratio. */
  width?: number;
  height?: number;
  /** Pixel art: effects run on the art's own grid, and the result stays on it, whatever the size. */
  pixelated?: boolean;
  /** The clock of moving effects, in milliseconds. Default: 0. */
  time?: number;
  /** The file's type, and a lossy one's quality from 0 to 1, as for a canvas. Default: `image/png`. */
  type?: string;
  quality?: number;
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
}

const NAMES = ['width', 'height', 'pixelated', 'time', 'type', 'quality', 'signal'];

export function checkOptions(options: BakeOptions): void {
  for (const name of Object.keys(options)) {
    if (NAMES.includes(name)) continue;
    throw new TypeError(`bake() has no option "${name}". It takes ${NAMES.join(', ')}.`);
  }
  for (const name of ['width', 'height'] as const) {
    const length = options[name] ?? 1;
    if (Number.isFinite(length) && length > 0) continue;
    throw new RangeError(`bake() needs a number above 0 for ${name}.`);
  }
  if (!Number.isFinite(options.time ?? 0)) throw new RangeError('bake() needs a number for time.');
}
