// The passes that take a source's pixels to the picture that a chain starts from.
import type { Alpha, Art, Rect } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import type { Bitmap } from '../../sources/bitmap.js';
import type { PaintOptions, Pixels, Scene } from '../../sources/scene.js';
import type { Frame } from '../../sources/sheet.js';
import { COPY, type Graph, type Node, rectOf, sameRect, type Upload, view } from './graph.js';
import { hash } from './hash.js';
import { type Layout, paintOptions } from './layout.js';
import shrinkGlsl from './shrink.glsl';
import unpackGlsl from './unpack.glsl';

const UNPACK = shader(unpackGlsl);
const SHRINK = shader(shrinkGlsl);

/** One bilinear read can shrink a picture by this much without skipping texels. */
const BILINEAR_FACTOR = 2;
const SHRINK_FACTOR = 4;

const BLANK: Upload = {
  key: 1,
  version: 0,
  width: 1,
  height: 1,
  pixels: () => new ImageData(1, 1),
};

function bitmapUpload(bitmap: Bitmap, premultiplied?: boolean): Upload {
  const { version, width, height } = bitmap;
  const key = hash(bitmap, premultiplied);
  return { key, version, width, height, premultiplied, pixels: () => bitmap.source };
}

/** The frame as a 2D canvas paints it, at a size or as near as the device allows. */
function paintedUpload(pixels: Pixels, wanted: PaintOptions, maxSize: number): Upload {
  const { bitmap, frame, slice } = pixels;
  const { premultiplied } = frame.page;
  const width = Math.min(wanted.width, maxSize);
  const height = Math.min(wanted.height, maxSize);
  const stored = [frame.x, frame.y, frame.width, frame.height, frame.turn];
  const trim = [frame.left, frame.top, frame.fullWidth, frame.fullHeight];
  const slicing = slice && [slice.insets, slice.repeat, wanted.zoom, wanted.pixelated];
  return {
    key: hash(bitmap, premultiplied, stored, trim, slicing, width, height),
    version: bitmap.version,
    width,
    height,
    premultiplied,
    painted: true,
    pixels: () => pixels.paint({ ...wanted, width, height }),
  };
}

function canUpload({ vector, width, height }: Bitmap, maxSize: number): boolean {
  return !vector && Math.max(width, height) <= maxSize;
}

function withAlpha(upload: Upload, alpha: Alpha): Upload {
  return alpha === 'straight' ? { ...upload, key: hash(upload, alpha), straight: true } : upload;
}

/** A map's own numbers. WebGL has an image element decoded anew for them, but not an `ImageBitmap`. */
function rawUpload(bitmap: Bitmap, alpha: Alpha): Upload {
  const upload = bitmapUpload(bitmap);
  const pixels = (): TexImageSource => bitmap.raw?.[alpha] ?? bitmap.source;
  return { ...upload, key: hash(upload, 'raw'), raw: true, pixels };
}

/** An image parameter, stretched over a rectangle. `data` is the parameter's. */
export function imagePicture(
  image: Pixels | undefined,
  rect: Rect,
  maxSize: number,
  data?: Alpha,
): Node {
  if (!image) return view(BLANK, rect);
  const { bitmap } = image;
  const { width, height } = bitmap.vector ? rect : bitmap;
  let upload: Upload;
  if (canUpload(bitmap, maxSize)) upload = data ? rawUpload(bitmap, data) : bitmapUpload(bitmap);
  else upload = paintedUpload(image, { width, height, zoom: 1, pixelated: false }, maxSize);
  return view(withAlpha(upload, data ?? 'premultiplied'), rect);
}

/** See {@link Art}. A nine-slice and a vector image have no pixels of their own. */
export function artOf(
  { artwork, pixelated, crisp }: Scene<Pixels>,
  { whole }: Layout,
  maxSize: number,
  wanted: Alpha,
): Art | undefined {
  const { bitmap, frame, slice } = artwork;
  if (slice || !canUpload(bitmap, maxSize)) return undefined;
  const { premultiplied } = frame.page;
  // Only an image element still has its file, with the colours under low alpha.
  const alpha = 'naturalWidth' in bitmap.source && !premultiplied ? wanted : 'premultiplied';
  const upload = withAlpha(bitmapUpload(bitmap, premultiplied), alpha);
  const page = view(upload, rectOf(bitmap.width, bitmap.height));
  return { page, alpha, frame, place: whole, nearest: pixelated || !!crisp };
}

/** The matrix of unpack.glsl, column by column. */
function unpackingMap({ width, height, turn, left, top, fullWidth, fullHeight }: Frame): number[] {
  if (!turn) return [1, 0, 0, 1, -left / fullWidth, -top / fullHeight];
  const across = fullHeight / fullWidth;
  const down = fullWidth / fullHeight;
  if (turn > 0) return [0, down, -across, 0, (height + top) / fullWidth, -left / fullHeight];
  return [0, -down, across, 0, -top / fullWidth, (width + left) / fullHeight];
}

/** The frame alone, upright and untrimmed: from here on it is treated as a lone image is. */
function unpack(graph: Graph, { bitmap, frame }: Pixels, keep: boolean): Node {
  const { x, y, width, height, turn } = frame;
  const upload = bitmapUpload(bitmap, frame.page.premultiplied);
  const full = rectOf(frame.fullWidth, frame.fullHeight);
  const stored = turn ? { x, y, width: height, height: width } : { x, y, width, height };
  const isPlain = !turn && !frame.left && !frame.top && sameRect(stored, full);
  if (isPlain && full.width === bitmap.width && full.height === bitmap.height) {
    return view(upload, full);
  }
  const from = view(upload, rectOf(stored.width, stored.height), stored);
  const options = { from, rect: full, clear: true, nearest: true, exact: true, keep };
  return graph.pass({ frame: full, density: 1 }, UNPACK, { map: unpackingMap(frame) }, options);
}

/** Shrinks a picture in steps, until one bilinear read takes it to `target` without aliasing. */
export function shrink(graph: Graph, picture: Node, target: Rect): Node {
  const isSmallEnough = (size: Pick<Rect, 'width' | 'height'>): boolean =>
    size.width <= target.width * BILINEAR_FACTOR && size.height <= target.height * BILINEAR_FACTOR;
  const nextLength = (length: number, wanted: number): number =>
    Math.max(Math.min(length, wanted), Math.ceil(length / SHRINK_FACTOR));

  while (!isSmallEnough(picture.content)) {
    const { width, height } = picture.content;
    const rect = rectOf(nextLength(width, target.width), nextLength(height, target.height));
    const reach = [
      rect.width < width ? 1 / SHRINK_FACTOR / rect.width : 0,
      rect.height < height ? 1 / SHRINK_FACTOR / rect.height : 0,
    ];
    const options = { from: view(picture.content, rect), exact: true, keep: isSmallEnough(rect) };
    picture = graph.pass({ frame: rect, density: 1 }, SHRINK, { reach }, options);
  }
  return picture;
}

/** The frame in a texture of its own: at the size that is drawn, or else at the image's. */
function framePicture(graph: Graph, scene: Scene<Pixels>, layout: Layout, maxSize: number): Node {
  const { artwork } = scene;
  const { bitmap, frame, slice } = artwork;
  const full = rectOf(frame.fullWidth, frame.fullHeight);
  // A lone pixel looks the same however it is sliced.
  const paintedToSize = (slice && full.width * full.height > 1) || bitmap.vector;
  const tooLarge = Math.max(bitmap.width, bitmap.height, full.width, full.height) > maxSize;
  if (!paintedToSize && !tooLarge) {
    // At its own size, the unpacking fuses with the chain, and is not kept.
    return unpack(graph, artwork, !sameRect(full, layout.whole));
  }
  const { width, height } = paintedToSize ? layout.whole : full;
  const options = paintOptions(scene, layout, { width, height });
  return view(paintedUpload(artwork, options, maxSize), layout.whole);
}

/** The picture that a chain starts from: the scene's artwork, filling the layout's frame. */
export function sourcePicture(
  graph: Graph,
  scene: Scene<Pixels>,
  layout: Layout,
  maxSize: number,
): Node {
  const { whole, frame } = layout;
  const shrunk = shrink(graph, framePicture(graph, scene, layout, maxSize), whole);
  const picture = view(shrunk.content, whole);
  // Effects space their reads in drawn pixels, so they need a picture that has no finer detail.
  const { texels } = picture;
  const finer = !picture.aligned && (texels.width > whole.width || texels.height > whole.height);
  const enlarged = texels.width < whole.width || texels.height < whole.height;
  const nearest = !!scene.crisp && enlarged;
  if (!finer && !nearest && sameRect(whole, frame)) return picture;
  return graph.pass(layout, COPY, {}, { from: picture, rect: frame, nearest });
}
