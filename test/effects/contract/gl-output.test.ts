import { expect } from 'chai';
import { defineEffect } from '../../../entries/index.js';
import { faultsIn } from './gl-output.js';
import { batch } from './pictures.js';

describe('the check for valid pixels', () => {
  const ZERO = 'uniform float zero;';
  const COLOR = 'vec4 fxColor(vec4 c, vec2 uv)';

  for (const [where, glsl, effect] of [
    ['a colour', `${COLOR} { return vec4(c.rgb / c.a * c.a, c.a); }`, 'faulty'],
    ['an early pass', `${ZERO}\n${COLOR} { return c * zero / zero; }`, 'faulty blur gray'],
    ['a place', `${ZERO}\nvec2 fxWarp(vec2 uv) { return uv * zero / zero; }`, 'faulty'],
  ]) {
    it(`finds a NaN in ${where}`, async () => {
      defineEffect('faulty', { glsl });
      expect(await faultsIn(() => batch([{ effect }]))).to.include('NaN');
    });
  }
});
