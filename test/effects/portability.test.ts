// Differs by browser: each has its own shader compiler and its own GPU driver.
import { expect } from 'chai';
import { at, solid } from '../support/pixels.js';
import { draw } from '../support/page.js';
import { EFFECTS, showing } from './contract/cases.js';
import { apart, batch } from './contract/pictures.js';

it('every effect compiles and shows', async function () {
  this.timeout(300_000);
  const [plain, ...pictures] = await batch([
    {},
    ...EFFECTS.map((effect) => ({ effect: showing(effect) })),
  ]);
  const unseen = EFFECTS.filter((_, i) => apart(pictures[i], plain) <= 2);
  expect(unseen.map(({ name }) => name)).to.eql([]);
});

it('dissolve draws the noise that version 0.1.0 drew, on every GPU', async () => {
  const RELEASED = [
    '........####.....#...#################..',
    '........##..#.........#############.##..',
    '.......#######........#####..#####......',
    '........######...........##.##..........',
    '.......########............#####........',
    '.......#####.#.............#####.....#..',
    '.......#######.............##..#.....#..',
    '......########.###..........#........#.#',
    '###..########.##.#...................###',
    '##############.##....................###',
    '##############.##.....................##',
    '#############.........................##',
    '##...#######........................####',
    '##...#####...................#########..',
    '.............................#.######...',
    '....##..........................#####...',
    '....##....................#....#######..',
    '.......##.........#.#...##############..',
    '#.......##.....#.#.####.##############..',
    '#.......##...#####..##################..',
  ];
  const pixels = await draw({
    src: solid([1, 1, 1, 1], 40, 20).url,
    effect: 'dissolve(0.5, width: 0, size: 0.25, seed: 7)',
    pixelated: '',
  });
  const rows = Array.from({ length: pixels.height }, (_, y) =>
    Array.from({ length: pixels.width }, (_, x) => (at(pixels, x, y)[3] ? '#' : '.')).join(''),
  );
  expect(rows).to.eql(RELEASED);
});
