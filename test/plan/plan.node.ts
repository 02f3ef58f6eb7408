import { describe, it } from 'node:test';
import { expect } from 'chai';
import { bitmap, passesOf, planOf } from './support.js';

const keyOf = (...args) => planOf(...args).root.key;
const programsOf = (...args) => passesOf(planOf(...args)).map(({ program }) => program);
const sizeOf = ({ root }) => [root.width, root.height];

describe('passes', () => {
  it('fuse a warp and the colour effects after it', () => {
    expect(passesOf(planOf('frost hue(1) poison sepia invert'))).to.have.length(1);
  });

  it('leave out an effect at amount 0', () => {
    expect(keyOf('gray blur(amount: 0) ripple(amount: 0)')).to.equal(keyOf('gray'));
  });

  it('grow by three sigmas for a blur, at any density', () => {
    const { rect } = planOf('blur(2)', { ratio: 2 }).root;
    expect(rect).to.eql({ x: -12, y: -12, width: 128 + 24, height: 64 + 24 });
  });

  it('shrink a large image in steps of at most four', () => {
    const widths = passesOf(planOf('', { image: bitmap(2048, 2048), size: [32, 32] }))
      .map(({ width }) => width)
      .concat(2048);
    expect(widths[0]).to.equal(32);
    widths.slice(1).forEach((width, i) => expect(width / widths[i]).to.be.at.most(4));
  });

  it('split a fused program that fails, and leave out the shader at fault', () => {
    const failures = new Map([[programsOf('gray invert')[0], 'Fused.']]);
    const [invert] = passesOf(planOf('gray invert', { failures }));
    expect(invert.links).to.have.length(1);
    failures.set(programsOf('invert')[0], 'At fault.');
    const { root, problem } = planOf('invert', { failures });
    expect([root.key, problem]).to.eql([keyOf(''), 'At fault.']);
  });
});

describe('a key', () => {
  it('is equal for equal scenes', () => {
    expect(keyOf('hue(1) blur(3)')).to.equal(keyOf('HUE( 1rad ) blur(3px)'));
  });

  it('follows all that decides the pixels', () => {
    const keys = [
      keyOf('hue(1)'),
      keyOf('hue(1.001)'),
      keyOf('hue(1) invert'),
      keyOf('invert hue(1)'),
      keyOf('hue(1)', { image: bitmap(64, 32, 2) }),
      keyOf('hue(1)', { image: { ...bitmap(64, 32), version: 1 } }),
      keyOf('hue(1)', { size: [65, 32] }),
      keyOf('hue(1)', { ratio: 2 }),
    ];
    expect(new Set(keys).size).to.equal(keys.length);
  });

  it('follows the time only where an effect reads the clock', () => {
    expect([planOf('ripple').clocked, planOf('gray').clocked]).to.eql([true, false]);
    expect(keyOf('ripple', { time: 0.3 })).to.not.equal(keyOf('ripple'));
    expect(keyOf('gray', { time: 1 })).to.equal(keyOf('gray'));
  });

  it('of a program leaves values out', () => {
    expect(programsOf('hue(1) brightness(2)')).to.eql(programsOf('hue(2) brightness(0.5)'));
  });

  it('of a still head stays while the tail moves', () => {
    const [first, second] = [0.1, 0.2].map((strength) =>
      passesOf(planOf(`blur(2) frost(${strength})`)).map(({ key }) => key),
    );
    expect(first[0]).to.not.equal(second[0]);
    expect(first.length).to.be.above(2);
    expect(first.slice(1)).to.eql(second.slice(1));
  });
});

describe('the limits', () => {
  it('bound the density, but not that of pixel art', () => {
    expect(sizeOf(planOf('', { ratio: 4 }))).to.eql([192, 96]);
    expect(sizeOf(planOf('', { ratio: 4, pixelated: true }))).to.eql([64, 32]);
  });

  it('scale down what is too long or too large, overhang included', () => {
    const limits = { maxSize: 500, maxArea: 300 * 300 };
    for (const size of [
      [4000, 40],
      [480, 480],
    ]) {
      for (const { width, height } of passesOf(planOf('blur(10)', { size, limits }))) {
        expect(Math.max(width, height)).to.be.at.most(500);
        expect(width * height).to.be.at.most(300 * 300);
      }
    }
  });
});
