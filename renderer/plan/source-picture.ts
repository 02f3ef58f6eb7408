import type { Rect } from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import type { Bitmap } from '../../sources/bitmap.js';
import type { Frame } from '../../sources/sheet.js';
import {
  COPY,
  type Graph,
  isAligned,
  type Node,
  rectOf,
  sameRect,
  type Upload,
  view,
} from './graph.js';
import { hash } from './hash.js';
import type { Layout } from './layout.js';
import { paint } from './paint.js';
import type { Scene } from './scene.js';

const UNPACK = shader('uniform mat3x2 u_map;vec2 fxWarp(vec2 uv){return u_map*vec3(uv,1);}');

/** Four bilinear reads average a pixel's footprint, up to 4 texels wide. */
const SHRINK = shader(
  'vec4 fxMain(vec2 uv){vec2 a=u_reach,b=vec2(a.x,-a.y);return(fxSource(uv+a)+fxSource(uv-a)+fxSource(uv+b)+fxSource(uv-b))/4.;}',
);

const BLANK: Upload = {
  key: 1,
  version: 0,
  width: 1,
  height: 1,
  pixels: () => new ImageData(1, 1),
};

function uploadOf(bitmap: Bitmap, premultiplied?: boolean): Upload {
  const { version, width, height } = bitmap;
  return {
    key: hash(bitmap, premultiplied),
    version,
    width,
    height,
    premultiplied,
    pixels: () => bitmap.source,
  };
}

/** The frame as a 2D canvas paints it, at a size or as near as the device allows. */
function painted(
  scene: Parameters<typeof paint>[0],
  size: Rect,
  zoom: number,
  maxSize: number,
): Upload {
  const { bitmap, frame, slice, pixelated } = scene;
  const width = Math.min(size.width, maxSize);
  const height = Math.min(size.height, maxSize);
  const {
    x,
    y,
    turn,
    left,
    top,
    fullWidth,
    fullHeight,
    page: { premultiplied },
  } = frame;
  const key = hash(
    bitmap,
    x,
    y,
    frame.width,
    frame.height,
    turn,
    left,
    top,
    fullWidth,
    fullHeight,
    premultiplied,
    width,
    height,
    slice && [slice.insets, slice.repeat, zoom, pixelated],
  );
  return {
    key,
    version: bitmap.version,
    width,
    height,
    premultiplied,
    painted: true,
    pixels: () => paint(scene, { width, height }, zoom),
  };
}

/** An image parameter, stretched over the frame. */
export function imagePicture(bitmap: Bitmap | undefined, rect: Rect, maxSize: number): Node {
  if (!bitmap) return view(BLANK, rect);
  const { width, height, vector } = bitmap;
  if (!vector && Math.max(width, height) <= maxSize) return view(uploadOf(bitmap), rect);
  const frame: Frame = {
    name: '',
    page: {},
    x: 0,
    y: 0,
    width,
    height,
    turn: 0,
    left: 0,
    top: 0,
    fullWidth: width,
    fullHeight: height,
  };
  return view(
    painted({ bitmap, frame, pixelated: false }, vector ? rect : frame, 1, maxSize),
    rect,
  );
}

/** The frame alone, upright and untrimmed: from here on it is treated as a lone image is. */
function unpacked(graph: Graph, { bitmap, frame }: Scene, keep: boolean): Node {
  const { x, y, width, height, turn, left, top, fullWidth, fullHeight } = frame;
  const upload = uploadOf(bitmap, frame.page.premultiplied);
  const full = rectOf(fullWidth, fullHeight);
  const stored = turn ? { x, y, width: height, height: width } : { x, y, width, height };
  if (
    !turn &&
    !left &&
    !top &&
    sameRect(stored, full) &&
    sameRect(full, rectOf(bitmap.width, bitmap.height))
  )
    return view(upload, full);
  const [across, down] = [fullHeight / fullWidth, fullWidth / fullHeight];
  const map = !turn
    ? [1, 0, 0, 1, -left / fullWidth, -top / fullHeight]
    : turn > 0
      ? [0, down, -across, 0, (height + top) / fullWidth, -left / fullHeight]
      : [0, -down, across, 0, -top / fullWidth, (width + left) / fullHeight];
  const from = view(upload, rectOf(stored.width, stored.height), stored);
  return graph.pass(
    { frame: full, density: 1 },
    UNPACK,
    { map },
    { from, rect: full, clear: true, nearest: true, exact: true, keep },
  );
}

/** The picture that a chain starts from: the scene's frame, filling the layout's. */
export function sourcePicture(graph: Graph, scene: Scene, layout: Layout, maxSize: number): Node {
  const { bitmap, frame, slice, pixelated } = scene;
  const { whole } = layout;
  const full = rectOf(frame.fullWidth, frame.fullHeight);
  let node: Node;
  if (
    slice ||
    bitmap.vector ||
    Math.max(bitmap.width, bitmap.height, full.width, full.height) > maxSize
  ) {
    node = view(
      painted(
        scene,
        slice || bitmap.vector ? whole : full,
        layout.density * (pixelated ? 1 : scene.scale),
        maxSize,
      ),
      whole,
    );
  } else {
    // At its own size, the unpacking fuses with the chain instead.
    node = unpacked(graph, scene, !sameRect(full, whole));
  }

  // One bilinear read would skip texels, and alias.
  for (
    let { width, height } = node.content;
    width > whole.width * 2 || height > whole.height * 2;
  ) {
    const [across, down] = [width, height];
    width = Math.max(Math.min(across, whole.width), Math.ceil(across / 4));
    height = Math.max(Math.min(down, whole.height), Math.ceil(down / 4));
    const rect = rectOf(width, height);
    const reach = [width < across ? 0.25 / width : 0, height < down ? 0.25 / height : 0];
    const keep = width <= whole.width * 2 && height <= whole.height * 2;
    node = graph.pass(
      { frame: rect, density: 1 },
      SHRINK,
      { reach },
      { from: view(node.content, rect), exact: true, keep },
    );
  }

  node = view(node.content, whole);
  // Effects space their reads in drawn pixels, so they need a picture that has no finer detail.
  const finer =
    !isAligned(node) && (node.texels.width > whole.width || node.texels.height > whole.height);
  return finer || !sameRect(whole, layout.frame)
    ? graph.pass(layout, COPY, {}, { from: node, rect: layout.frame })
    : node;
}
