import { describe, it } from 'node:test';
import { it } from 'node:test';
import { expect } from 'chai';
import { findClip, findFrame } from '../../sources/frames.js';
import { gridSheet } from '../../sources/grid.js';

const sheetOf = (...labels: string[]) => ({
  frames: labels.map((name) => ({ name })),
  clips: new Map(),
});

describe('findFrame', () => {
  const sheet = sheetOf(
    '2.png',
    'Hero.png',
    'hero.png',
    'hero.gif',
    'cafe\u0301',
    'ui/ok.PNG',
    'v1.5',
  );

  for (const [text, index] of [
    ['hero.gif', 3],
    ['hero', 2],
    ['Hero', 1],
    [' UI/OK ', 5],
    ['caf\u00e9.png', 4],
    ['ui/ok', 5],
    ['v1.5', 6],
    ['2', 0],
    ['3', 3],
    ['0', 0],
    ['7', -1],
    ['-1', -1],
    ['1.5', -1],
    ['v1', -1],
    ['hero.idle', -1],
    ['length', -1],
    ['constructor', -1],
  ]) {
    it(`takes "${text}" for ${index < 0 ? 'no frame' : `frame ${index}`}`, () => {
      expect(sheet.frames.indexOf(findFrame(sheet, text))).to.equal(index);
    });
  }

  it('finds a name that has a no-break space', () => {
    expect(findFrame(sheetOf('hero\u00a00.ase'), 'hero 0')).to.eql({ name: 'hero\u00a00.ase' });
  });

  it('goes through the names only once', () => {
    let looks = 0;
    const counted = {
      frames: ['a', 'b'].map((name) => ({
        get name() {
          return (looks++, name);
        },
      })),
      clips: new Map(),
    };
    for (const text of ['a', 'b', 'c', '1']) findFrame(counted, text);
    expect(looks).to.equal(2);
  });
});

describe('findClip', () => {
  const sheet = sheetOf(
    'run10.png',
    'run2.png',
    'run_back1.png',
    'run1.png',
    'Été (2)',
    'Été (1)',
    'door_open',
    'door_ajar',
  );
  sheet.clips
    .set('Jump', { frames: [sheet.frames[1]] })
    .set('door_a', { frames: [sheet.frames[0]] });
  const found = (text) => findClip(sheet, text)?.frames.map((frame) => sheet.frames.indexOf(frame));

  it('takes a tag first', () =>
    expect(['Jump', 'jump', 'door_a'].map(found)).to.eql([[1], [1], [0]]));
  it('orders a prefix naturally, without longer names', () =>
    expect(found('run')).to.eql([3, 1, 0]));
  it('takes any prefix where no number follows it', () =>
    expect([found('door'), found('ru')]).to.eql([
      [7, 6],
      [2, 3, 1, 0],
    ]));
  it('ignores letter case and normal form', () => expect(found('e\u0301te\u0301')).to.eql([5, 4]));
  it('takes a range either way', () =>
    expect(['1-3', ' 3 - 1 ', '2-2', '7'].map(found)).to.eql([[1, 2, 3], [3, 2, 1], [2], [7]]));
  it('takes `all` for every frame, unless a tag or numbered frames have that name', () => {
    expect([found('all'), found(' ALL ')]).to.eql(Array(2).fill([0, 1, 2, 3, 4, 5, 6, 7]));
    expect(findClip(sheetOf('foe1', 'ally1', 'alligator'), 'all').frames).to.have.length(3);
    expect(findClip(sheetOf('foe1', 'all_1'), 'all').frames).to.eql([{ name: 'all_1' }]);
    const tagged = sheetOf('a', 'b');
    tagged.clips.set('all', { frames: [tagged.frames[1]] });
    expect(findClip(tagged, 'all').frames).to.eql([{ name: 'b' }]);
  });
  it('takes an index or a range before names that only start with its digits', () => {
    const digits = sheetOf('10.png', '11.png', '0-1st', '2_0', '2_1');
    const names = (text) => findClip(digits, text).frames.map(({ name }) => name);
    expect(['1', '0-1', '2'].map(names)).to.eql([['11.png'], ['10.png', '11.png'], ['2_0', '2_1']]);
  });
  it('finds nothing else', () => expect(['walk', '0-8', '-1', '1-'].filter(found)).to.eql([]));

  it("leaves the sheet's order alone", () => {
    ['run', 'r', '7-0'].forEach(found);
    expect(sheet.frames.slice(0, 2).map(({ name }) => name)).to.eql(['run10.png', 'run2.png']);
  });

  it("counts a grid's cells", () => {
    const grid = gridSheet([12, 1], { columns: 12 });
    expect(['1', '11-9'].map((text) => findClip(grid, text).frames.map((frame) => frame.x))).to.eql(
      [[1], [11, 10, 9]],
    );
  });
});
