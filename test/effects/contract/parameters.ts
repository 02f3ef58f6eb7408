import { expect } from 'chai';
import { expectPixels } from '../../support/pixels.js';
import { count } from '../../support/spy.js';
import { candidates, has, ownParameters, shownWith } from './cases.js';
import { apart, batch, meanApart, PHOTO } from './pictures.js';
import { defaultsOf } from './uniforms.js';

/** What holds for the parameters of every effect. */
export function testParameters(effect) {
  const shown = shownWith(effect);
  const { name, parameters } = effect;

  it('is described, with a range around each default', () => {
    expect(effect.description).to.match(/^[A-Z].*\.$/);
    expect(parameters.slice(-2).map((parameter) => parameter.name)).to.eql(['within', 'amount']);
    for (const parameter of parameters.filter(({ type }) =>
      ['number', 'length', 'angle', 'time'].includes(type),
    )) {
      expect(parameter.min, parameter.name).to.be.below(parameter.max);
      expect(parameter.default, parameter.name).to.be.within(parameter.min, parameter.max);
    }
    if (has(effect, 'progress')) expect(defaultsOf(effect).progress).to.equal(0.5);
  });

  it('draws, and each parameter changes pixels', async () => {
    const [plain, , drawn] = await batch([{}, { effect: name }, shown()]);
    expect(apart(drawn, plain), 'against the plain picture').to.be.above(2);
    let unseen = ownParameters(effect);
    // Some show only at a photo's edge, on a larger picture or at a later time.
    for (const setting of [
      {},
      { src: PHOTO.url, time: 2700 },
      { src: PHOTO.url, width: 200, time: 900 },
    ]) {
      const tries = unseen.flatMap((parameter) =>
        candidates(parameter).map((value) => ({ [parameter.name]: value })),
      );
      if (!tries.length) return;
      const [base, ...pictures] = await batch(
        [{}, ...tries].map((more) => ({ ...shown(more), ...setting })),
      );
      unseen = unseen.filter(
        (parameter) =>
          !tries.some((more, i) => parameter.name in more && apart(pictures[i], base) > 2),
      );
    }
    expect(
      unseen.map((parameter) => parameter.name),
      'without effect',
    ).to.eql([]);
  });

  it('is the untouched picture at amount 0, for no draw, and sets out from it', async () => {
    const rests = [
      shown({ amount: 0 }),
      ...(has(effect, 'progress') ? [shown({ progress: 0 })] : []),
    ];
    let plain;
    const plainWork = await count(async () => ([plain] = await batch([{}])));
    for (const rest of rests) {
      const work = await count(async () => expectPixels((await batch([rest]))[0], plain));
      expect(work.draws, 'draws').to.be.at.most(plainWork.draws);
    }
    const [faint] = await batch([shown({ amount: 0.002 })]);
    expect(meanApart(faint, plain), 'at amount 0.002').to.be.below(2);
  });
}
