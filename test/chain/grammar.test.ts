import { expect } from 'chai';
import fc from 'fast-check';
import { AMOUNT } from '../../chain/effect.js';
import { parseChain } from '../../chain/parse.js';
import { addCustom } from '../../chain/registry.js';
import { resolve, SEEDED } from './effects.js';

describe('a chain', () => {
  for (const [text, expected] of [
    ['ring', { width: 2, color: [1, 1, 1, 1], side: 'out', late: 7, amount: 1 }],
    ['ring(4 red)', { width: 4, color: [1, 0, 0, 1] }],
    ['ring(red, 4px)', { width: 4, color: [1, 0, 0, 1] }],
    ['RING ( IN  4PX )', { width: 4, side: 'in' }],
    ['ring(color: rgb(0 0 255 / 0), Width : .5)', { width: 0.5, color: [0, 0, 1, 0] }],
    ['ring(0.25, width: 3)', { width: 3, amount: 0.25 }],
    ['ring(50%)', { width: 2, amount: 0.5 }],
    ['ring(1 0.5 late: 9)', { width: 1, late: 9, amount: 0.5 }],
    ['ring(100 7)', { width: 100, amount: 1 }],
    ['ring(-3 -1)', { width: 0, amount: 0 }],
    ['grey(1e-2)', { amount: 0.01 }],
    ['turn(1.2)', { angle: 1.2 }],
    ['turn(90deg 0.2s TRUE)', { angle: Math.PI / 2, wait: 200, on: true }],
    ['turn(200ms -0.25turn)', { angle: -Math.PI / 2, wait: 200 }],
    ['swap(red lime, blue #000)', { from: [1, 0, 0, 1, 0, 1, 0, 1], to: [0, 0, 1, 1, 0, 0, 0, 1] }],
    ['map(url("My (1), é.PNG"), 1 2)', { image: 'My (1), é.PNG', at: [1, 2] }],
    ["map(URL( it's.png ))", { image: "it's.png" }],
    ['map(image: url(https://example.com/a.png))', { image: 'https://example.com/a.png' }],
  ]) {
    it(`reads ${text}`, () => {
      const { values, problems } = resolve(text);
      expect(problems).to.eql([]);
      expect(values[0]).to.deep.include(expected);
    });
  }

  it('is empty for nothing and for none', () => {
    for (const text of ['', ' \r\n', 'none', 'NONE'])
      expect(resolve(text)).to.deep.include({ names: [], problems: [] });
  });

  it('takes the separators that people type', () => {
    for (const text of ['gray(1)ring(2)turn', 'gray, ring ,turn;', 'gray\r\n\tring\u00a0turn']) {
      expect(resolve(text)).to.deep.include({ names: ['gray', 'ring', 'turn'], problems: [] });
    }
  });

  for (const [text, message, names] of [
    ['rnig gray', 'Unknown effect "rnig". Did you mean "ring"?', ['gray']],
    ['sparkle gray', 'Import "fx-elements/effects/sparkle"', ['gray']],
    ['constructor gray', 'Unknown effect "constructor"', ['gray']],
    [
      'ring(4em) gray',
      'Bad value "4em" in ring(). It takes width (length), color (color)',
      ['ring', 'gray'],
    ],
    [
      'ring(width: wide)',
      'Bad value "wide" for width in ring(). Write a length, such as 4 or 4px.',
      ['ring'],
    ],
    ['ring(width: 1constructor)', 'Bad value', ['ring']],
    ['ring(side: up)', 'Write out or in.', ['ring']],
    ['ring(colour: red)', 'has no parameter "colour". Did you mean "color"?', ['ring']],
    ['ring(513)', 'a length of at most 512', ['ring']],
    ['ring(1e999)', 'Bad value', ['ring']],
    ['swap(from: red red red red)', 'up to 3 colours', ['swap']],
    ['gray ring(2', 'Cannot read "ring(2"', ['gray']],
    ['gray '.repeat(33), 'at most 32 effects', []],
    [`gray${' '.repeat(4093)}`, 'at most 4096 characters', []],
  ]) {
    it(`names the fault in ${text.slice(0, 30)}`, () => {
      const result = resolve(text);
      expect(result.problems[0]).to.include(message);
      expect(result.names).to.eql(names);
    });
  }

  it('accepts what is just within the limits', () => {
    expect(resolve('ring(512) '.repeat(32).padEnd(4096)).names).to.have.length(32);
  });

  it('takes an argument, then the first good setting, then the default', () => {
    const settings = (_, { name }) =>
      ({
        width: [['a', '9']],
        late: [
          ['a', 'bad'],
          ['b', '3'],
        ],
      })[name] ?? [];
    const { values, problems } = resolve('ring(5) ring', settings);
    expect(values.map(({ width, late, side }) => [width, late, side])).to.eql([
      [5, 3, 'out'],
      [9, 3, 'out'],
    ]);
    expect(problems[0]).to.include('"bad" for a');
  });

  it('refuses presets that multiply past the limit, even into nothing', () => {
    for (const leaf of ['gray', 'none']) {
      for (let depth = 0; depth < 8; depth++) {
        addCustom({
          name: `wide${depth}`,
          description: '',
          parameters: [AMOUNT],
          chain: `${depth ? `wide${depth - 1}` : leaf} `.repeat(32),
        });
      }
      expect(resolve('wide7').problems[0]).to.include('at most 32');
    }
  });
});

describe('any chain', () => {
  const space = fc.constantFrom('', ' ', '  ', '\t', '\r\n');
  const ring = fc.record({
    width: fc.integer({ min: 0, max: 5120 }).map((tenths) => tenths / 10),
    side: fc.constantFrom('in', 'out'),
    named: fc.boolean(),
    swapped: fc.boolean(),
    upper: fc.boolean(),
    unit: fc.constantFrom('', 'px'),
    space,
  });
  const write = ({ width, side, named, swapped, upper, unit, space }) => {
    const args = named
      ? [`width${space}:${space}${width}${unit}`, `side:${side}`]
      : [width + unit, side];
    const text = `ring${space}(${space}${(swapped ? args.reverse() : args).join(`${space},${space}`)}${space})`;
    return upper ? text.toUpperCase() : text;
  };

  it('gives back the values that it was written from, however it is spelled', () => {
    fc.assert(
      fc.property(fc.array(ring, { maxLength: 8 }), space, (rings, gap) => {
        const { values, problems } = resolve(rings.map(write).join(gap));
        expect(problems).to.eql([]);
        expect(values.map(({ width, side }) => [width, side])).to.eql(
          rings.map(({ width, side }) => [width, side]),
        );
      }),
      SEEDED,
    );
  });

  it('keeps what comes before a fault, and has a usable value for every parameter', () => {
    const piece = fc.constantFrom(
      'ring',
      'turn',
      'swap',
      'map',
      '(',
      ')',
      ',',
      ':',
      ' ',
      '"',
      'url(',
      '1',
      '-',
      'e9',
      '%',
      'red',
      'width',
      'amount',
    );
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: piece, maxLength: 20 }), fc.string({ unit: 'binary' })),
        (noise) => {
          const { steps } = resolve(`fade(0.25) x ${noise}`);
          expect(steps[0].values.progress).to.equal(0.25);
          for (const { effect, values } of steps) {
            for (const { name } of effect.parameters)
              expect(
                [values[name]].flat().every((item) => item !== undefined && !Number.isNaN(item)),
              ).to.equal(true);
            expect(values.amount).to.be.within(0, 1);
          }
        },
      ),
      { ...SEEDED, numRuns: 2000 },
    );
  });

  it('drops no word in silence', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: fc.constantFrom('a', '(', ')', ' ', ',', '"', '.') }),
        (text) => {
          const { calls, problems } = parseChain(text);
          expect(calls.length + problems.length > 0).to.equal(/[^ ,]/.test(text));
        },
      ),
      SEEDED,
    );
  });
});
