import { expect } from 'chai';
import fc from 'fast-check';
import { blend, played } from '../../chain/blend.js';
import { AMOUNT } from '../../chain/effect.js';
import { parseChain } from '../../chain/parse.js';
import { addBuiltIn, addCustom } from '../../chain/registry.js';
import { resolveChain } from '../../chain/resolve.js';
import { parseColor } from '../../components/css/color.js';

const SEEDED = { seed: 20261225, numRuns: 300 };

const define = (name, ...parameters) =>
  addBuiltIn({
    name,
    description: '',
    animated: false,
    draw: null,
    parameters: [...parameters, AMOUNT],
  });
define('gray');
define(
  'ring',
  { name: 'width', type: 'length', default: 2, min: 0, max: 32 },
  { name: 'color', type: 'color', default: 'white' },
  { name: 'side', type: 'keyword', default: 'out', options: ['out', 'in'] },
  { name: 'late', type: 'length', default: 7, named: true },
);
define(
  'turn',
  { name: 'angle', type: 'angle', default: 0 },
  { name: 'wait', type: 'time', default: 5 },
  { name: 'on', type: 'boolean', default: false },
);
define(
  'swap',
  { name: 'from', type: 'list', default: '', colors: true, size: 3 },
  { name: 'to', type: 'list', default: '', colors: true, size: 3 },
);
define(
  'map',
  { name: 'image', type: 'image', default: '' },
  { name: 'at', type: 'vector', default: '0 0', size: 2 },
);
define('fade', { name: 'progress', type: 'number', default: 0.5, min: 0, max: 1 });

function resolve(text, settings?) {
  const problems = [];
  const steps = resolveChain(text, 'test', { color: parseColor, problems, arrivals: [], settings });
  return {
    steps,
    problems,
    names: steps.map(({ effect }) => effect.name),
    values: steps.map(({ values }) => ({ ...values })),
  };
}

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

describe('two chains, blended', () => {
  const between = (from, to, t) =>
    blend(resolve(from).steps, resolve(to).steps, t).map(({ effect, values }) => ({
      name: effect.name,
      ...values,
    }));

  it('glide the effects that stay, and ramp those that come or go', () => {
    expect(
      between('gray ring(2)', 'ring(6) fade', 0.25).map(({ name, width, amount }) => [
        name,
        width,
        amount,
      ]),
    ).to.eql([
      ['gray', undefined, 0.75],
      ['ring', 3, 1],
      ['fade', undefined, 0.25],
    ]);
  });

  it('take no colour from a transparent end', () => {
    expect(between('ring(transparent)', 'ring(red)', 0.5)[0].color).to.eql([1, 0, 0, 0.5]);
  });

  it('cross-fade where a word changes', () => {
    expect(
      between('ring(in)', 'ring(out)', 0.25)
        .map(({ side, amount }) => [side, amount])
        .sort(),
    ).to.eql([
      ['in', 0.75],
      ['out', 0.25],
    ]);
  });

  it('start at the first and end at the second, in any order', () => {
    const chain = fc
      .array(fc.constantFrom('gray', 'ring(1)', 'ring(3 in)', 'turn(2)', 'fade'), { maxLength: 6 })
      .map((calls) => calls.join(' '));
    const shown = (steps) => steps.filter(({ amount }) => amount);
    fc.assert(
      fc.property(chain, chain, (from, to) => {
        expect(shown(between(from, to, 0))).to.eql(between(from, from, 0));
        expect(shown(between(from, to, 1))).to.eql(between(to, to, 1));
      }),
      SEEDED,
    );
  });

  it('stay in range under an easing that overshoots', () => {
    expect(
      between('ring(4)', 'ring(0) gray', 1.5).map(({ width, amount }) => [width, amount]),
    ).to.eql([
      [0, 1],
      [undefined, 1],
    ]);
  });
});

it('a played chain runs progress up, or else the amount down', () => {
  expect(played(resolve('fade gray(0.5)').steps, 0.25).map(({ values }) => ({ ...values }))).to.eql(
    [{ progress: 0.25, amount: 1 }, { amount: 0.375 }],
  );
});
