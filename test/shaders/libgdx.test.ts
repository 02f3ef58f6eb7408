import { crop, expectPixels, opaque, soft } from '../support/pixels.js';
import { drawWith, inverted, mapped } from './support.js';

const [image, sheer] = [opaque(), soft()];
const { width, height } = image;
const frag = (body: string, globals = '') => `#ifdef GL_ES
  #define LOWP lowp
  precision mediump float;
  #endif
  varying LOWP vec4 v_color; varying vec2 v_texCoords; uniform sampler2D u_texture; ${globals}
  void main() { ${body} }`;

describe('libGDX shaders', () => {
  it('read and write straight alpha, without their vertex shader', async () => {
    const glsl = frag(
      'vec4 c = v_color * texture2D(u_texture, v_texCoords); gl_FragColor = vec4(1 - c.rgb, c.a);',
    );
    expectPixels(await drawWith(glsl, sheer), inverted(sheer), 2);
  });

  it('count v from the top and pixels from the bottom, and are given the size and the time', async () => {
    const glsl = frag(
      'gl_FragColor = vec4(v_texCoords.y, gl_FragCoord.y / u_resolution.y, u_time, 1);',
      'uniform vec2 u_resolution; uniform float u_time;',
    );
    const expected = mapped(image, (_, x, y) => [
      (y + 0.5) / height,
      1 - (y + 0.5) / height,
      0.4,
      1,
    ]);
    expectPixels(await drawWith(glsl, image, { paused: '', time: '0.4s' }), expected, 1);
  });

  const OWN_NAMES = {
    glsl: `varying vec2 vTextureCoord; varying vec4 vColor; uniform sampler2D u_sampler2D;
      void main() { gl_FragColor = vColor * texture2D(u_sampler2D, vTextureCoord); }`,
    vertex: `attribute vec4 a_position, a_color; attribute vec2 a_texCoord0; uniform mat4 u_projTrans;
      varying vec2 vTextureCoord; varying vec4 vColor;
      void main() {
        vTextureCoord = a_texCoord0; vColor = a_color;
        gl_Position = u_projTrans * (a_position + vec4(3, 5, 0, 0));
      }`,
  };

  it('place the quad y up, and name their varyings and sampler freely', async () => {
    expectPixels(await drawWith(OWN_NAMES, image), crop(image, -3, 5, width, height), 1);
  });

  it('take a projection that the page sets', async () => {
    const small = opaque(8, 4);
    const projection = { 'own-proj-trans': '0.25 0 0 0  0 0.5 0 0  0 0 1 0  -1.75 -3.5 0 1' };
    expectPixels(await drawWith(OWN_NAMES, small, projection), small, 1);
  });
});
