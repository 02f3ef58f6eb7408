import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { effectChecks, run } from '../../stories/device-check/checks.js';
import { drawChain } from '../../stories/device-check/effects.js';
import { compare } from '../../stories/device-check/pictures.js';
import { loadReferences } from '../../stories/device-check/references.js';
import { BUILT_INS } from '../../stories/support/built-ins.js';

const references = await loadReferences('/stories/device-check/references.png');
const runCheck = (name) => run(effectChecks(references).find((check) => check.name === name));

describe("the device check's references", () => {
  it('are those of the built-in effects', () => {
    const names = BUILT_INS.map(({ name }) => name);
    expect([...references.keys()], 'Run: npm run device-check -- --references').to.eql(names);
  });

  it('would each catch an effect that does nothing', async () => {
    const plain = await drawChain('none');
    const idle = [...references].filter(([, picture]) => compare(picture, plain).isTolerated);
    expect(idle.map(([name]) => name)).to.eql([]);
  });

  it('catch a slight cast, and a shader that does not compile', async () => {
    const invert = (level) => ({
      glsl: `vec4 fxColor(vec4 c, vec2 uv) { return vec4(c.a * ${level} - c.rgb, c.a); }`,
    });
    defineEffect('invert', invert('1.0'));
    expect(await runCheck('invert')).to.include({ outcome: 'right' });
    defineEffect('invert', invert('0.97'));
    expect(await runCheck('invert')).to.include({ outcome: 'wrong' });
    defineEffect('invert', invert('one'));
    const { outcome, detail } = await runCheck('invert');
    expect([outcome, /'one'/.test(detail)]).to.eql(['wrong', true]);
  });
});
