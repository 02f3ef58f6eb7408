import { expect } from 'chai';
import fc from 'fast-check';
import { blend, played } from '../../chain/blend.js';
import { resolve, SEEDED } from './effects.js';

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
