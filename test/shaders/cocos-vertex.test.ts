import { crop, expectPixels, opaque } from '../support/pixels.js';
import { fsh, READ, SWAP, vsh } from './cocos-files.js';
import { drawWith, swapped } from './support.js';

const image = opaque();
const { width, height } = image;

describe('cocos2d-x vertex shaders', () => {
  for (const [position, globals] of [
    ['CC_PMatrix * a_position'],
    ['CC_MVPMatrix * a_position', 'uniform mat4 CC_MVPMatrix;'],
    ['CC_PMatrix * CC_MVMatrix * a_position'],
    ['u_MVPMatrix * a_position', 'uniform mat4 u_MVPMatrix;'],
  ]) {
    it(`places the quad with ${position}`, async () => {
      expectPixels(
        await drawWith({ glsl: SWAP, vertex: vsh(position, globals) }, image),
        swapped(image),
        1,
      );
    });
  }

  it('takes a vertex shader in GLSL ES 3.00', async () => {
    const vertex = `#version 300 es
      layout(location = 0) in vec3 a_position; layout(location = 1) in vec2 a_texCoord; out vec2 v_texCoord; out vec4 v_fragmentColor;
      void main() { gl_Position = CC_PMatrix * vec4(a_position, 1); v_texCoord = a_texCoord; v_fragmentColor = vec4(1); }`;
    expectPixels(await drawWith({ glsl: SWAP, vertex }, image), swapped(image), 1);
  });

  it('moves vertices, y up, by a uniform that the stages declare at different precisions', async () => {
    const options = {
      glsl: fsh(`gl_FragColor = ${READ} * sign(u_shift.x);`, 'uniform lowp vec2 u_shift;'),
      vertex: vsh('CC_PMatrix * (a_position + vec4(u_shift, 0, 0))', 'uniform vec2 u_shift;'),
    };
    const shift = { 'own-shift': '3 5' };
    expectPixels(await drawWith(options, image, shift), crop(image, -3, 5, width, height), 1);
    expectPixels(
      await drawWith({ ...options, padding: 6 }, image, shift),
      crop(image, -9, -1, width + 12, height + 12),
      1,
    );
  });

  it('gives CC_NormalMatrix', async () => {
    const vertex = vsh('CC_PMatrix * vec4(CC_NormalMatrix * a_position.xyz, 1)');
    expectPixels(await drawWith({ glsl: SWAP, vertex }, image), swapped(image), 1);
  });
});
