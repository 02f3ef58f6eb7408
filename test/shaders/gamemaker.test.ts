import { expect } from 'chai';
import { crop, expectPixels, opaque, soft } from '../support/pixels.js';
import { drawWith, failureOf, inverted, mapped, shifted } from './support.js';

const [image, sheer] = [opaque(), soft()];
const { width, height } = image;
const VARYINGS = 'varying vec2 v_vTexcoord; varying vec4 v_vColour;';
const DIVIDER = '//######################_==_YOYO_SHADER_MARKER_==_######################@~';
const fsh = (body: string, globals = '') => `${VARYINGS} ${globals}\nvoid main() { ${body} }`;

const VSH = `attribute vec3 in_Position; attribute vec4 in_Colour; attribute vec2 in_TextureCoord;
${VARYINGS} varying vec2 v_vRoom;
void main() {
  gl_Position = gm_Matrices[MATRIX_WORLD_VIEW_PROJECTION] * vec4(in_Position + vec3(3, 5, 0), 1.0);
  v_vColour = in_Colour; v_vTexcoord = in_TextureCoord; v_vRoom = in_Position.xy;
}`;
const ROOM = fsh(
  'gl_FragColor = vec4(v_vRoom / 100.0, v_vTexcoord.y, 1);',
  'varying vec2 v_vRoom;',
);

describe('GameMaker shaders', () => {
  it('read and write straight alpha, without their vertex shader', async () => {
    const glsl = fsh(`vec4 c = v_vColour * texture2D(gm_BaseTexture, v_vTexcoord);
      DoAlphaTest(c);
      if (gm_AlphaTestEnabled) discard;
      gl_FragColor = vec4(1.0 - c.rgb, c.a);`);
    expectPixels(await drawWith(glsl, sheer), inverted(sheer), 2);
  });

  it('are given the texel size under its usual names', async () => {
    const glsl = fsh(
      'gl_FragData[0] = texture2D(gm_BaseTexture, v_vTexcoord + vec2(pixelW, 2.0 * u_vTexel.y));',
      'uniform float pixelW; uniform vec2 u_vTexel;',
    );
    expectPixels(await drawWith(glsl, image), shifted(image, 1, 2), 1);
  });

  for (const [form, options] of Object.entries({
    'two files': { glsl: ROOM, vertex: VSH },
    'the one file of Studio 1': { glsl: `${VSH}\n${DIVIDER}${ROOM}`.replaceAll('\n', '\r\n') },
  })) {
    it(`place the quad from the top left, in ${form}`, async () => {
      const room = mapped(image, (_, x, y) => [
        (x + 0.5) / 100,
        (y + 0.5) / 100,
        (y + 0.5) / height,
        1,
      ]);
      expectPixels(await drawWith(options, image), crop(room, -3, -5, width, height), 1);
    });
  }

  it('count the lines of a Studio 1 file from its start', async () => {
    const message = await failureOf(`${VSH}\n${DIVIDER}${ROOM.replace('100.0', 'oops')}`);
    expect(message).to.match(/^Shader "own", line 8: 'oops'.*\n8 \| void main/);
  });
});
