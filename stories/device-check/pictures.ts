// Small pictures, and how two of them are compared.

/** The side of every picture that is compared. */
export const SIDE = 64;

/** GPUs round differently, and may put a hard edge one pixel to the side. Of 255 levels a channel: */
export const TOLERANCE = {
  /** A pixel is off if one of its channels is off by more than this. */
  levels: 16,
  /** The share of pixels that may be off. */
  share: 0.01,
  /** The most that the other pixels may be off on average, which catches a slight cast. */
  mean: 1,
};

export type Color = readonly [red: number, green: number, blue: number, alpha?: number];

export interface Difference {
  share: number;
  mean: number;
  isTolerated: boolean;
  /** Brighter where the two differ more. */
  picture: ImageData;
}

export function contextOf(width: number, height = width): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

export function paint(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => Color,
): ImageData {
  const picture = new ImageData(width, height);
  for (let i = 0; i < width * height; i++) {
    const [red, green, blue, alpha = 255] = colorAt(i % width, Math.floor(i / width));
    picture.data.set([red, green, blue, alpha], i * 4);
  }
  return picture;
}

export function canvasOf(picture: ImageData): HTMLCanvasElement {
  const context = contextOf(picture.width, picture.height);
  context.putImageData(picture, 0, 0);
  return context.canvas;
}

export const urlOf = (picture: ImageData): string => canvasOf(picture).toDataURL();

export async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

export function compare(expected: ImageData, drawn: ImageData): Difference {
  const errors: number[] = [];
  const picture = paint(SIDE, SIDE, (x, y) => {
    const start = (y * SIDE + x) * 4;
    const channels = [0, 1, 2, 3].map((i) =>
      Math.abs(expected.data[start + i] - drawn.data[start + i]),
    );
    const error = Math.max(...channels);
    errors.push(error);
    return [error * 8, error * 2, error * 2];
  });
  const slight = errors.filter((error) => error <= TOLERANCE.levels);
  const share = 1 - slight.length / errors.length;
  const mean = slight.reduce((sum, error) => sum + error, 0) / errors.length;
  return { share, mean, isTolerated: share <= TOLERANCE.share && mean <= TOLERANCE.mean, picture };
}
