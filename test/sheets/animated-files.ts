// Writes animated images, and works out on the CPU what their frames show.
import { encode } from 'fast-png';
import { fromFunction } from '../support/pixels.js';

/** A rectangle of one colour, in straight bytes. With `holes`, every other pixel is transparent. */
export function patch(color: number[], x = 0, y = 0, width = 8, height = 8, more = {}) {
  const usual = { duration: 100, disposal: 'keep', replaces: false, holes: false };
  return { color, x, y, width, height, ...usual, ...more };
}

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];

const isHole = ({ holes }, x, y) => holes && (x + y) % 2 === 1;
const eachPixel = ({ width, height }, value) =>
  Array.from({ length: width * height }, (_, i) => value(i % width, Math.floor(i / width)));

/** Each whole frame, by the rules that the three formats share. */
export function composed(patches, width = 8, height = 8) {
  let screen = Array(width * height).fill([0, 0, 0, 0]);
  return patches.map((each) => {
    const before = [...screen];
    const area = eachPixel(each, (x, y) => [x, y, (each.y + y) * width + each.x + x]);
    for (const [x, y, i] of area) {
      const alpha = isHole(each, x, y) ? 0 : each.color[3] / 255;
      const own = [...each.color.slice(0, 3).map((byte) => (byte / 255) * alpha), alpha];
      const kept = each.replaces ? 0 : 1 - alpha;
      screen[i] = own.map((channel, c) => channel + screen[i][c] * kept);
    }
    const frame = fromFunction(width, height, (x, y) => screen[y * width + x]);
    if (each.disposal === 'restore') screen = before;
    if (each.disposal === 'clear') for (const [, , i] of area) screen[i] = [0, 0, 0, 0];
    return frame;
  });
}

const ascii = (text: string) => [...text].map((letter) => letter.charCodeAt(0));
const little = (value: number, length: number) =>
  Array.from({ length }, (_, i) => (value >>> (i * 8)) & 255);
const big = (value: number, length: number) => little(value, length).reverse();

/** Packs `[value, bits]` pairs, lowest bit first. */
function packBits(fields: number[][]) {
  const bits = fields.flatMap(([value, length]) =>
    Array.from({ length }, (_, i) => (value >>> i) & 1),
  );
  const bytes = Array(Math.ceil(bits.length / 8)).fill(0);
  bits.forEach((bit, i) => (bytes[i >> 3] |= bit << (i & 7)));
  return bytes;
}

function gifFrame(each, i) {
  const [CLEAR, END] = [4, 5];
  // A clear code before each pixel keeps all codes at 3 bits.
  const codes = eachPixel(each, (x, y) => [CLEAR, isHole(each, x, y) ? 1 : 0]).flat();
  const data = packBits([...codes, END].map((code) => [code, 3]));
  const blocks = [];
  for (let at = 0; at < data.length; at += 255) {
    const block = data.slice(at, at + 255);
    blocks.push(block.length, ...block);
  }
  const disposal = { keep: 1, clear: 2, restore: 3 }[each.disposal];
  const control = [0x21, 0xf9, 4, (disposal << 2) | 1, ...little(each.duration / 10, 2), 1, 0];
  const comment = [0x21, 0xfe, 2, ...ascii('hi'), 0];
  const place = [each.x, each.y, each.width, each.height].flatMap((value) => little(value, 2));
  // The first frame uses the global palette.
  const palette = i ? [0x80, ...each.color.slice(0, 3), 255, 0, 255] : [0];
  return [...control, ...comment, 0x2c, ...place, ...palette, 2, ...blocks, 0];
}

function gif(patches, { width = 8, height = 8, plays = 0 } = {}) {
  const screen = [...little(width, 2), ...little(height, 2), 0x80, 1, 0];
  const palette = [...patches[0].color.slice(0, 3), 255, 0, 255];
  const repeats = little(Math.max(plays - 1, 0), 2);
  const loop = plays === 1 ? [] : [0x21, 0xff, 11, ...ascii('NETSCAPE2.0'), 3, 1, ...repeats, 0];
  return [ascii('GIF89a'), screen, palette, loop, patches.flatMap(gifFrame), 0x3b].flat();
}

function pngChunk(type: string, ...parts) {
  const content = [...ascii(type), ...parts.flat()];
  let crc = ~0;
  for (const byte of content) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [...big(content.length - 4, 4), ...content, ...big(~crc, 4)];
}

/** The content of the one IDAT chunk of a still PNG. */
function pngData(each) {
  const data = eachPixel(each, (x, y) => (isHole(each, x, y) ? [0, 0, 0, 0] : each.color)).flat();
  const still = encode({ width: each.width, height: each.height, data: Uint8Array.from(data) });
  return [...still.subarray(41, -16)];
}

/** `poster` is the image for viewers that know no animation. It is the first frame unless given. */
function png(patches, { width = 8, height = 8, plays = 0, poster = undefined } = {}) {
  let sequence = 0;
  const frames = patches.flatMap((each, i) => {
    const control = pngChunk(
      'fcTL',
      ...[sequence++, each.width, each.height, each.x, each.y].map((value) => big(value, 4)),
      big(each.duration, 2),
      big(1000, 2),
      ['keep', 'clear', 'restore'].indexOf(each.disposal),
      each.replaces ? 0 : 1,
    );
    if (!i && !poster) return [...control, ...pngChunk('IDAT', pngData(each))];
    return [...control, ...pngChunk('fdAT', big(sequence++, 4), pngData(each))];
  });
  return [
    ascii('\x89PNG\r\n\x1a\n'),
    pngChunk('IHDR', big(width, 4), big(height, 4), 8, 6, 0, 0, 0),
    pngChunk('acTL', big(patches.length, 4), big(plays, 4)),
    poster ? pngChunk('IDAT', pngData(poster)) : [],
    frames,
    pngChunk('IEND'),
  ].flat();
}

function riffChunk(type: string, ...parts) {
  const body = parts.flat();
  return [...ascii(type), ...little(body.length, 4), ...body, ...(body.length % 2 ? [0] : [])];
}

/** Lossless, with one symbol for each colour and two for alpha: a pixel is one bit. */
function losslessWebp(each) {
  const [red, green, blue, alpha] = each.color;
  const oneSymbol = (value) => [0b101 | (value << 3), 11];
  const twoSymbols = (low, high) => [0b111 | (low << 3) | (high << 11), 19];
  const header = [
    [0x2f, 8],
    [each.width - 1, 14],
    [each.height - 1, 14],
    // It has alpha. Then version 0, with no transform, colour cache or meta codes.
    [1, 7],
  ];
  const codes = [...[green, red, blue].map(oneSymbol), twoSymbols(0, alpha), oneSymbol(0)];
  const pixels = eachPixel(each, (x, y) => [isHole(each, x, y) ? 0 : 1, 1]);
  return riffChunk('VP8L', packBits([...header, ...codes, ...pixels]));
}

function webp(patches, { width = 8, height = 8, plays = 0 } = {}) {
  const frames = patches.flatMap((each) => {
    const fields = [each.x / 2, each.y / 2, each.width - 1, each.height - 1, each.duration];
    const flags = (each.replaces ? 2 : 0) | (each.disposal === 'clear' ? 1 : 0);
    return riffChunk('ANMF', ...fields.map((value) => little(value, 3)), flags, losslessWebp(each));
  });
  const header = riffChunk('VP8X', little(0x12, 4), little(width - 1, 3), little(height - 1, 3));
  const animation = riffChunk('ANIM', little(0, 4), little(plays, 2));
  return riffChunk('RIFF', ascii('WEBP'), header, animation, frames);
}

/** The files as lists of bytes. */
export const ENCODED = { gif, png, webp };

const asBlob = (type, write) => (patches, options?) =>
  new Blob([Uint8Array.from(write(patches, options))], { type });

/** `plays` is 0 for ever. GIF has no `replaces` and no partial alpha; WebP no `restore` and no odd place. */
export const ENCODERS = {
  GIF: asBlob('image/gif', gif),
  PNG: asBlob('image/png', png),
  WebP: asBlob('image/webp', webp),
};

/** 8 × 8: red for 100 ms, green for 50 and blue for 200, for ever. No browser writes AVIF. */
export const AVIF =
  'data:image/avif;base64,AAAALGZ0eXBhdmlzAAAAAGF2aWZhdmlzbXNmMWlzbzhtaWYxbWlhZk1BMUEAAADrbWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAcGljdAAAAAAAAAAAAAAAAAAAAAAOcGl0bQAAAAAAAQAAAB5pbG9jAAAAAEQAAAEAAQAAAAEAAAP5AAAAJQAAAChpaW5mAAAAAAABAAAAGmluZmUCAAAAAAEAAGF2MDFDb2xvcgAAAABqaXBycAAAAEtpcGNvAAAAFGlzcGUAAAAAAAAACAAAAAgAAAAQcGl4aQAAAAADCAgIAAAADGF2MUOBIAAAAAAAE2NvbHJuY2x4AAEADQAGgAAAABdpcG1hAAAAAAAAAAEAAQQBAoMEAAAC2m1vb3YAAAB4bXZoZAEAAAAAAAAA51ZbNQAAAADnVls1AAAD6P//////////AAEAAAEAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAJadHJhawAAAGh0a2hkAQAAAQAAAADnVls1AAAAAOdWWzUAAAABAAAAAP//////////AAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAQAAAAAAIAAAACAAAAAAALGVkdHMAAAAkZWxzdAEAAAEAAAABAAAAAAAAAV4AAAAAAAAAAAABAAAAAAG+bWRpYQAAACxtZGhkAQAAAAAAAADnVls1AAAAAOdWWzUAAAPoAAAAAAAAAV5VxAAAAAAAIWhkbHIAAAAAAAAAAHBpY3QAAAAAAAAAAAAAAAAAAAABaW1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAASlzdGJsAAAAlXN0c2QAAAAAAAAAAQAAAIVhdjAxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAgACABIAAAASAAAAAAAAAABCkFPTSBDb2RpbmcAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAADGF2MUOBIAAAAAAAE2NvbHJuY2x4AAEADQAGgAAAABBjY3N0AAAAAHwAAAAAAAAoc3R0cwAAAAAAAAADAAAAAQAAAGQAAAABAAAAMgAAAAEAAADIAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAADAAAAAQAAACBzdHN6AAAAAAAAAAAAAAADAAAAJQAAAB4AAAAeAAAAFHN0Y28AAAAAAAAAAQAAA/kAAAAUc3RzcwAAAAAAAAABAAAAAQAAAGltZGF0EgAKDCAAAAEX5tfNAQ0GkDITEACAAAAP+kBFObHqTAw0p7NlCxIAMhowA8CAAAB6AAQAAACVf/kuoUzuHwHhpoz+aBIAMhowBcEEAAB6AAQAAACVj6s/0SmfpnrJYfu4mA==';
