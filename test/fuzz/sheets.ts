import { findClip, findFrame } from '../../sources/frames.js';
import { load, REGIONS, region, WRITERS } from '../sheets/fixtures.js';
import { expectFinite, refusing, repeated } from './support.js';

const regions = (count: number) =>
  Array.from({ length: count }, (_, i) => region(`run${i}`, 1, 2, 3, 4));

export const SHEET_PARSERS = {
  sheets: {
    limit: 2 ** 21,
    seeds: Object.values(WRITERS).map(({ write }) =>
      write(REGIONS, 'page.png', {
        frameTags: [{ name: 'run', from: 0, to: 2, direction: 'pingpong' }],
      }),
    ),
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
        findClip(sheet, 'run');
      }).finally(() => URL.revokeObjectURL(url));
    },
  },
};
