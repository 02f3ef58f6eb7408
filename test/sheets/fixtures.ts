import * as readers from '../../sources/sheets/index.js';
import { loadSheet } from '../../sources/load-sheet.js';
import { serve } from '../support/files.js';

export const formats = new Map(Object.values(readers).map((format) => [format.name, format]));

export function load(source: string | object) {
  return loadSheet(source, location.href, formats);
}

export async function loadText(body: BodyInit, path = 'sheet') {
  return load(await serve(path, body));
}

/** The message with which a promise rejects. */
export function refusal(promise: Promise<unknown>) {
  return promise.then(
    () => 'no error',
    (error) => error.message,
  );
}

/** A packed picture: stored at x, y; w × h upright once trimmed; at left, top in W × H before. */
export function region(name: string, x: number, y: number, w: number, h: number, more = {}) {
  return { name, x, y, w, h, left: 0, top: 0, W: w, H: h, rotated: false, ...more };
}

export const REGIONS = [
  region('plain', 1, 2, 10, 6),
  region('trimmed', 12, 2, 7, 4, { left: 1, top: 3, W: 12, H: 9 }),
  region('turned', 20, 3, 5, 9, { rotated: true }),
  region('both', 30, 1, 6, 11, { left: 4, top: 1, W: 11, H: 16, rotated: true }),
];

const escape = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

export function entry({ x, y, w, h, left, top, W, H, rotated, extra }) {
  return {
    frame: { x, y, w, h },
    rotated,
    spriteSourceSize: { x: left, y: top, w, h },
    sourceSize: { w: W, h: H },
    ...extra,
  };
}

const array = (regions, more = {}) =>
  regions.map((r) => ({ filename: r.name, ...entry(r), ...more }));

/** By hand, since an object would reorder keys that look like integers. */
function hash(regions, meta, more = {}) {
  const frames = regions.map(
    (r) => `${JSON.stringify(r.name)}: ${JSON.stringify({ ...entry(r), ...more }, null, 1)}`,
  );
  return `{\n"frames": {\n${frames.join(',\n')}\n},\n"meta": ${JSON.stringify(meta)}\n}\n`;
}

function plistValue(value) {
  if (typeof value === 'boolean') return `<${value}/>`;
  if (typeof value === 'number')
    return Number.isInteger(value) ? `<integer>${value}</integer>` : `<real>${value}</real>`;
  if (typeof value === 'string') return `<string>${escape(value)}</string>`;
  if (Array.isArray(value)) return `<array>${value.map(plistValue).join('')}</array>`;
  const pairs = value instanceof Map ? [...value] : Object.entries(value);
  return `<dict>\n${pairs.map(([key, item]) => `\t<key>${escape(key)}</key>\n\t${plistValue(item)}\n`).join('')}</dict>`;
}

export function plist(root) {
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">\n${plistValue(root)}\n</plist>\n`;
}

function cocos(format: number) {
  return (regions, image, metadata = {}) =>
    plist({
      frames: new Map(
        regions.map(({ name, x, y, w, h, left, top, W, H, rotated, extra }) => {
          // From the original's centre to the trimmed picture's, y up.
          const [dx, dy] = [left + w / 2 - W / 2, H / 2 - (top + h / 2)];
          const [frame, offset, sourceSize] = [
            `{{${x},${y}},{${w},${h}}}`,
            `{${dx},${dy}}`,
            `{${W},${H}}`,
          ];
          return [
            name,
            {
              ...[
                {
                  x,
                  y,
                  width: w,
                  height: h,
                  offsetX: dx,
                  offsetY: dy,
                  originalWidth: W,
                  originalHeight: H,
                },
                { frame, offset, sourceSize },
                { frame, offset, rotated, sourceSize },
                {
                  aliases: [],
                  spriteOffset: offset,
                  spriteSize: `{${w},${h}}`,
                  spriteSourceSize: sourceSize,
                  textureRect: frame,
                  textureRotated: rotated,
                },
              ][format],
              ...extra,
            },
          ];
        }),
      ),
      metadata: { format, textureFileName: image, ...metadata },
    });
}

function starling(regions, image) {
  const lines = regions.map(({ name, x, y, w, h, left, top, W, H, rotated }) => {
    const size = rotated
      ? `width="${h}" height="${w}" rotated="true"`
      : `width="${w}" height="${h}"`;
    const trim =
      W > w || H > h
        ? ` frameX="${-left}" frameY="${-top}" frameWidth="${W}" frameHeight="${H}"`
        : '';
    return `  <SubTexture name="${escape(name)}" x="${x}" y="${y}" ${size}${trim}/>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<TextureAtlas imagePath="${escape(image)}">\n${lines.join('')}</TextureAtlas>\n`;
}

function oldAtlas(regions, image) {
  return `\n${image}\nsize: 64,64\nformat: RGBA8888\nfilter: Linear,Linear\nrepeat: none\n${regions
    .map(
      (r) => `${r.name}
  rotate: ${r.rotated}
  xy: ${r.x}, ${r.y}
  size: ${r.w}, ${r.h}
  orig: ${r.W}, ${r.H}
  offset: ${r.left}, ${r.H - r.h - r.top}
  index: -1\n`,
    )
    .join('')}`;
}

function newAtlas(regions, image) {
  return `${image}\nsize:64,64\n${regions
    .map((r) =>
      [
        r.name,
        `bounds:${r.x},${r.y},${r.w},${r.h}`,
        (r.W > r.w || r.H > r.h) && `offsets:${r.left},${r.H - r.h - r.top},${r.W},${r.H}`,
        r.rotated && 'rotate:90',
      ]
        .filter(Boolean)
        .join('\n'),
    )
    .join('\n')}\n`;
}

/** Each kind of file: its entry, which way it turns frames (0: never), and how to write one. */
export const WRITERS = {
  'JSON hash': {
    entry: 'texturepacker',
    turn: 1,
    write: (regions, image) => hash(regions, { image, scale: '0.5' }),
  },
  'JSON array': {
    entry: 'texturepacker',
    turn: 1,
    write: (regions, image) => JSON.stringify({ frames: array(regions), meta: { image } }, null, 2),
  },
  Phaser: {
    entry: 'phaser',
    turn: 1,
    write: (regions, image) =>
      JSON.stringify({ textures: [{ image, frames: array(regions) }] }, null, 2),
  },
  'Aseprite hash': {
    entry: 'aseprite',
    turn: 0,
    write: (regions, image, meta = {}) => hash(regions, { image, ...meta }, { duration: 100 }),
  },
  'Aseprite array': {
    entry: 'aseprite',
    turn: 0,
    write: (regions, image, meta = {}) =>
      JSON.stringify(
        { frames: array(regions).map((e) => ({ duration: 100, ...e })), meta: { image, ...meta } },
        null,
        1,
      ),
  },
  'plist 0': { entry: 'cocos', turn: 0, write: cocos(0) },
  'plist 1': { entry: 'cocos', turn: 0, write: cocos(1) },
  'plist 2': { entry: 'cocos', turn: 1, write: cocos(2) },
  'plist 3': { entry: 'cocos', turn: 1, write: cocos(3) },
  Starling: { entry: 'starling', turn: 1, write: starling },
  'old libGDX': { entry: 'libgdx', turn: -1, write: oldAtlas },
  'new libGDX': { entry: 'libgdx', turn: -1, write: newAtlas },
};

/** A file of this kind that says how large its image is. */
export function withSize(kind: string, regions, image: string, [w, h]: number[]) {
  const { entry: format, write } = WRITERS[kind];
  if (format === 'cocos') return write(regions, image, { size: `{${w},${h}}` });
  const text = write(regions, image);
  if (format === 'starling') return text.replace('imagePath', `width="${w}" height="${h}" $&`);
  if (format === 'libgdx') return text.replace('64,64', `${w},${h}`);
  return text.replace('"image"', `"size": { "w": ${w}, "h": ${h} }, $&`);
}

export function geometry({ name, x, y, width, height, left, top, fullWidth, fullHeight, turn }) {
  return {
    name,
    x,
    y,
    w: width,
    h: height,
    left: left + 0,
    top: top + 0,
    W: fullWidth,
    H: fullHeight,
    turn,
  };
}

export function names(clip) {
  return clip?.frames.map((frame) => frame.name);
}
