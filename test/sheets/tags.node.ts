import { describe, it } from 'node:test';
import { it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { findClip, findFrame } from '../../sources/frames.js';
import aseprite from '../../sources/sheets/aseprite.js';

const entry = { frame: { x: 0, y: 0, w: 8, h: 8 }, duration: 100 };

/** Tags are written `name from-to`. */
function read(names: string[], tags: string[], { hash = false, slices = [] } = {}) {
  const frameTags = tags.map((text) => {
    const [, name, from, to] = /(.*) (-?\w+)-(\w+)$/.exec(text);
    return { name, from: +from, to: +to };
  });
  const frames = hash
    ? Object.fromEntries(names.map((name) => [name, entry]))
    : names.map((filename) => ({ filename, ...entry }));
  const json = { frames, meta: { frameTags, slices } };
  return aseprite.read({ base: 'https://game.test/', text: '', json });
}

/** Aseprite's default names. */
const named = (title: string, ...numbers: number[]) =>
  numbers.map((number) => `${title} ${number}.aseprite`);

function expectPlays(sheet, animation: string, names: string[], problem?: RegExp) {
  const clip = findClip(sheet, animation);
  expect(
    clip.frames.map(({ name }) => name),
    animation,
  ).to.eql(names);
  if (problem) expect(clip.problem).to.match(problem);
  else expect(clip.problem).to.equal(undefined);
}

describe('Aseprite tags, where empty frames were left out', () => {
  it('go by the numbers in the names', () => {
    const sheet = read(named('slime', 0, 2, 3), ['blink 0-1', 'jump 2-3']);
    expectPlays(sheet, 'blink', named('slime', 0));
    expectPlays(sheet, 'jump', named('slime', 2, 3));
  });

  it('do so although every tag would fit the list', () => {
    expectPlays(read(named('a', 0, 2, 3, 4, 5), ['go 2-3']), 'go', named('a', 2, 3));
  });

  it('notice that the first frame is gone', () => {
    expectPlays(read(named('a', 1, 2, 3), ['in 0-1', 'go 2-3']), 'in', named('a', 1));
  });

  it('follow numbers that count from 1, or that come after the tag', () => {
    expectPlays(read(['a1', 'a3', 'a4'], ['in 0-1', 'go 2-3']), 'go', ['a3', 'a4']);
    expectPlays(read(['in:0', 'go:2', 'go:3'], ['in 0-1', 'go 2-3']), 'go', ['go:2', 'go:3']);
  });

  it('follow names that count within each tag', () => {
    const sheet = read(['hero_in_0', 'hero_go_0', 'hero_go_1'], ['in 0-1', 'go 2-3']);
    expectPlays(sheet, 'in', ['hero_in_0']);
    expectPlays(sheet, 'go', ['hero_go_0', 'hero_go_1']);
  });

  it('survive a hash whose keys were sorted', () => {
    const sheet = read(named('a', 0, 10, 11, 2, 9), ['go 8-11'], { hash: true });
    expectPlays(sheet, 'go', named('a', 9, 10, 11));
  });

  it('are followed by slices too', () => {
    const key = (frame, x) => ({ frame, bounds: entry.frame, center: { x, y: 1, w: 1, h: 1 } });
    const slices = [{ name: 'box', keys: [key(2, 1), key(3, 2)] }];
    const sheet = read(named('a', 0, 2, 3), [], { slices });
    expect(sheet.frames.map(({ slice }) => slice?.[3])).to.eql([undefined, 1, 2]);
    expect(findFrame(sheet, 'box').slice[3]).to.equal(1);
  });
});

describe('Aseprite tags that count along the list', () => {
  for (const names of [
    ['a', 'b', 'c', 'd'],
    ['f1', 'f2', 'f3', 'f4'],
    ['f10', 'f20', 'f30', 'f40'],
    ['f3', 'f2', 'f1', 'f0'],
    ['in_0', 'in_1', 'go_0', 'go_1'],
    ['x0', 'x1', 'y0', 'y1'],
    named('a', 1, 2, 3, 4),
    named('go', 0, 1, 2, 3),
    [...named('a', 0, 1), ...named('b', 0, 1)],
  ]) {
    it(`still do under the names ${names.join(', ')}`, () => {
      const sheet = read(names, ['in 0-1', 'go 2-3', 'both 0-3']);
      expectPlays(sheet, 'in', names.slice(0, 2));
      expectPlays(sheet, 'go', names.slice(2));
      expectPlays(sheet, 'both', names);
    });
  }
});

describe('Aseprite tags, where a sheet is shared', () => {
  it('by layers, play the first that has frames, or the one that is named', () => {
    const names = [...named('hero (body)', 0, 1, 4), ...named('hero (sword)', 1, 2, 3, 4)];
    const sheet = read(names, ['idle 0-1', 'vanish 2-3']);
    expectPlays(sheet, 'idle', named('hero (body)', 0, 1));
    expectPlays(sheet, 'vanish', named('hero (sword)', 2, 3));
    expectPlays(sheet, 'hero (sword) #idle', named('hero (sword)', 1));
  });

  it('by tags exported one by one, go by their names', () => {
    const names = [...named('a #walk', 0, 1), ...named('a #fast walk', 0, 1), 'a #hit.aseprite'];
    const sheet = read(names, ['walk 1-2', 'fast walk 2-3', 'lost 3-4', 'hit 7-7']);
    expectPlays(sheet, 'walk', named('a #walk', 0, 1));
    expectPlays(sheet, 'fast walk', named('a #fast walk', 0, 1));
    expectPlays(sheet, 'hit', ['a #hit.aseprite']);
    expectPlays(sheet, 'lost', [], /"lost" has no frames in this export/);
  });

  it('by one tag alone, play no other tag from its frames', () => {
    const sheet = read(named('a #go', 0, 1), ['in 0-1', 'go 2-3']);
    expectPlays(sheet, 'go', named('a #go', 0, 1));
    expectPlays(sheet, 'in', [], /no frames/);
  });

  const TWO_FILES = [...named('bat', 0, 1, 2, 3), ...named('rat', 0, 1, 2)];

  it('by files, find their own', () => {
    const sheet = read(TWO_FILES, ['idle 0-1', 'fly 2-3', 'idle 0-0', 'run 1-2']);
    expectPlays(sheet, 'fly', named('bat', 2, 3));
    expectPlays(sheet, 'run', named('rat', 1, 2));
    expectPlays(sheet, 'idle', named('bat', 0, 1));
    expectPlays(sheet, 'rat #idle', named('rat', 0));
    expectPlays(read(TWO_FILES, ['fly 0-3', 'run 0-2']), 'run', named('rat', 0, 1, 2));
  });

  it('by files, take the one that they name', () => {
    expectPlays(read(TWO_FILES, ['rat_run 0-1']), 'rat_run', named('rat', 0, 1));
  });

  it('by files, say so where either could be meant', () => {
    const sheet = read(TWO_FILES, ['run 0-1']);
    expectPlays(sheet, 'run', named('bat', 0, 1), /animation="bat #run" or "rat #run"/);
    expectPlays(sheet, 'rat #run', named('rat', 0, 1));
  });

  it('never play wrong frames without a word', () => {
    // Each file is a row of stretches. A stretch may have a tag, and its inner frames may be empty.
    const stretch = fc.record({
      length: fc.integer({ min: 1, max: 4 }),
      tagged: fc.boolean(),
      hollow: fc.boolean(),
    });
    const files = fc.array(fc.array(stretch, { minLength: 1, maxLength: 4 }), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.property(files, (stretchesOfFiles) => {
      const [names, tags, expected] = [[], [], []];
      stretchesOfFiles.forEach((stretches, file) => {
        let from = 0;
        for (const { length, tagged, hollow } of stretches) {
          const to = from + length - 1;
          const all = Array.from({ length }, (_, i) => from + i);
          const own = named('abc'[file], ...all.filter((n) => !hollow || n === from || n === to));
          names.push(...own);
          if (tagged) tags.push(`tag${expected.push(own) - 1} ${from}-${to}`);
          from = to + 1;
        }
      });
      const sheet = read(names, tags);
      expected.forEach((own, i) => {
        if (stretchesOfFiles.length === 1 || !findClip(sheet, `tag${i}`).problem) {
          expectPlays(sheet, `tag${i}`, own);
        }
      });
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe('a bad Aseprite tag', () => {
  for (const [tag, frames, problem] of [
    ['bad 2-4', named('a', 2, 3), /"bad" runs from frame 2 to 4, but the frames end at 3/],
    ['bad 7-9', [], /"bad" runs from frame 7 to 9, and the sheet has none/],
    ['bad 3-1', [], /"bad" runs from frame 3 to 1/],
    ['bad -1-1', [], /"bad"/],
    ['bad x-y', [], /"bad"/],
  ]) {
    it(`costs only itself: ${tag}`, () => {
      const sheet = read(named('a', 0, 1, 2, 3), ['good 0-1', tag]);
      expectPlays(sheet, 'good', named('a', 0, 1));
      expectPlays(sheet, 'bad', frames, problem);
    });
  }
});
