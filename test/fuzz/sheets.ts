import { findClip, findFrame } from '../../sources/frames.js';
import { readAnimation } from '../../sources/sheets/animated-image.js';
import { avifDurations } from '../../sources/sheets/lib/animated/avif.js';
import { Bytes } from '../../sources/sheets/lib/animated/bytes.js';
import { AVIF, ENCODED, GREEN, patch, RED } from '../sheets/animated-files.js';
import { load, REGIONS, region, WRITERS } from '../sheets/fixtures.js';
import { expectFinite, refusing, repeated } from './support.js';

const regions = (count: number) =>
  Array.from({ length: count }, (_, i) => region(`run${i}`, 1, 2, 3, 4));

const SQUARE = {
  verticesUV: [
    [0, 0],
    [4, 0],
    [4, 4],
    [0, 4],
  ],
  triangles: [
    [0, 1, 2],
    [0, 2, 3],
  ],
};
const meshed = (extra) => [region('plain', 0, 0, 4, 4, { extra })];

/** An Aseprite sheet of `count` frames and as many tags. */
function tagged(count: number, frameName, tag) {
  const frames = Array.from({ length: count }, (_, i) => region(frameName(i), 1, 2, 3, 4));
  const frameTags = frames.map((_, i) => ({ name: i ? `tag${i}` : 'run', ...tag(i) }));
  return WRITERS['Aseprite array'].write(frames, 'page.png', { frameTags });
}
const ASEPRITE_NAMES = [
  (i) => `a ${i * 2}.aseprite`,
  (i) => `file${i >> 1} ${i % 2}.aseprite`,
  (i) => `a (layer${i >> 1}) ${i % 2}.aseprite`,
  (i) => `a #tag${i} 0.aseprite`,
];

// The fuzzer edits text, so a binary file is a letter for each byte.
const toText = (bytes: number[]) => String.fromCharCode(...bytes);
const toBytes = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const [GIF, PNG, WEBP] = Object.values(ENCODED).map((encode) =>
  toText(encode([patch(RED, 0, 0, 2, 2), patch(GREEN, 0, 0, 1, 1)], { width: 2, height: 2 })),
);

export const SHEET_PARSERS = {
  sheets: {
    limit: 2 ** 21,
    seeds: [
      ...Object.values(WRITERS).map(({ write }) =>
        write(REGIONS, 'page.png', {
          frameTags: [{ name: 'run', from: 0, to: 2, direction: 'pingpong' }],
        }),
      ),
      WRITERS['JSON hash'].write(meshed(SQUARE), 'page.png'),
      WRITERS['plist 3'].write(
        meshed({ verticesUV: '0 0 4 0 4 4', triangles: '0 1 2' }),
        'page.png',
      ),
      '<TextureAtlas><!-- a --><sprite n="plain" x="1" y="2" w="3" h="4" oX="1" oW="5" oH="5" r="y"/></TextureAtlas>',
      ...ASEPRITE_NAMES.map((name) => tagged(4, name, (i) => ({ from: i % 2, to: 1 }))),
    ],
    words: [
      ...'{}[]",:<>/\n-',
      'null',
      'true',
      '1e999',
      '-1',
      '0.5',
      '""',
      '[]',
      '{}',
      '"__proto__"',
      '<dict>',
      '</dict>',
      '<true/>',
      'rotate: 45\n',
    ],
    growing: [
      ...Object.values(WRITERS).map(
        ({ write }) =>
          (size: number) =>
            write(regions(size / 400), 'page.png'),
      ),
      ...[' ', '\n', ':', '1,', 'a\n', ' \n'].map((unit) =>
        repeated(unit, 'a.png\nsize: 1,1\nb\nbounds: ', 'x'),
      ),
      ...[' ', '\n', '\t\n', '<', '['].map((unit) => repeated(unit, 'x', 'x')),
      ...['<!--', '<?', '&', '&a', '<!-- \n'].map((unit) => repeated(unit, '<TextureAtlas>', 'x')),
      ...['1', '1 ', 'a: b\n'].map((unit) => repeated(unit, 'a.png\nb\nbounds: 0,0,1,1\nc:', 'x')),
      ...ASEPRITE_NAMES.map(
        (name) => (size: number) => tagged(size / 500, name, () => ({ from: 0, to: 1 })),
      ),
      ...['1', '_', ' (', ' #', '.a'].map((unit) => (size: number) => {
        const long = repeated(unit, 'a', 'x')(size / 5);
        return tagged(
          2,
          () => `${long}.ase`,
          () => ({ name: long, from: 0, to: 0 }),
        );
      }),
      (size: number) =>
        WRITERS['plist 3'].write(
          meshed({ verticesUV: repeated('1 ')(size * 0.99), triangles: '0 1 2' }),
          'page.png',
        ),
      ...['1', 'a1', '.', '/'].map(
        (unit) => (size: number) =>
          WRITERS['JSON array'].write([region(repeated(unit)(size), 0, 0, 1, 1)], 'a.png'),
      ),
    ],
    async parse(text: string) {
      const url = URL.createObjectURL(new Blob([text]));
      await refusing(async () => {
        const sheet = await load(url);
        for (const { x, y, width, height, left, top, fullWidth, fullHeight } of sheet.frames)
          expectFinite([x, y, width, height, left, top, fullWidth, fullHeight], 'A frame');
        findFrame(sheet, 'plain');
        const clip = findClip(sheet, 'run');
        if (clip && !clip.frames.length && !clip.problem) throw new RangeError('An empty clip');
      }).finally(() => URL.revokeObjectURL(url));
    },
  },
  'animated images': {
    limit: 2 ** 20,
    seeds: [GIF, PNG, WEBP, atob(AVIF.split(',')[1])],
    words: [
      ...'\0\x01\x21\x2c\x3b\xf9\xff',
      '\0\0\0\0',
      '\xff\xff\xff\xff',
      'fcTL',
      'fdAT',
      'ANMF',
      'stts',
    ],
    growing: [
      ...['\x21\xfe\0', '\x21\xf9\x04\0\0\0\0\0'].map((unit) => repeated(unit, GIF.slice(0, -1))),
      repeated('\x01a', `${GIF.slice(0, -1)}\x21\xfe`),
      repeated('\0\0\0\x04fdAT\0\0\0\0\0\0\0\0', PNG.slice(0, -12)),
      (size: number) =>
        `RIFF${toText([0, 8, 16, 24].map((bits) => ((size - 64) >> bits) & 255))}${repeated('JUNK\0\0\0\0', WEBP.slice(8))(size - 200)}`,
      repeated('\0\0\0\x08free', '\0\0\0\x08ftyp'),
    ],
    parse: (text: string) =>
      refusing(async () => {
        const bytes = toBytes(text);
        // Past its durations, an AVIF is the browser's to read.
        if (text.slice(4, 8) === 'ftyp')
          return expectFinite(avifDurations(new Bytes(bytes)), 'A duration');
        const animation = await readAnimation(new Blob([bytes]));
        for (const { x, y, width, height, duration } of animation?.patches ?? [])
          expectFinite([x, y, width, height, duration], 'A frame');
      }),
  },
};
