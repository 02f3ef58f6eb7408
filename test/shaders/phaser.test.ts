import { at, crop, expectPixels, opaque, soft } from '../support/pixels.js';
import { drawWith, mapped, swapped } from './support.js';

const [image, sheer] = [opaque(), soft()];
const { width, height } = image;
const HEAD = 'precision mediump float; uniform sampler2D uMainSampler; varying vec2 outTexCoord;';
const frag = (color: string, globals = '') =>
  `#define SHADER_NAME MINE_FS\n${globals}\n${HEAD}\nvoid main () { gl_FragColor = ${color}; }`;
const READ = 'texture2D(uMainSampler, outTexCoord)';
const down = (y: number) => (y + 0.5) / height;

describe('Phaser shaders', () => {
  it('are premultiplied and upright, as a post pipeline', async () => {
    expectPixels(await drawWith(frag(`${READ}.bgra`), sheer), swapped(sheer), 1);
  });

  it('count v and pixels from the bottom there, and are given the size and the time', async () => {
    const glsl = frag(
      'vec4(outTexCoord.y, gl_FragCoord.y / uResolution.y, outFragCoord.x * uTime, 1)',
      'uniform vec2 uResolution; uniform float uTime; varying vec2 outFragCoord;',
    );
    const expected = mapped(image, (_, x, y) => [
      1 - down(y),
      1 - down(y),
      (x + 0.5) / width / 2,
      1,
    ]);
    expectPixels(await drawWith(glsl, image, { paused: '', time: '0.5s' }), expected, 1);
  });

  it('count v from the top as a sprite pipeline, whose template is filled in', async () => {
    const glsl = `uniform sampler2D uMainSampler[%count%];
      varying vec2 outTexCoord; varying float outTexId, outTintEffect; varying vec4 outTint;
      void main() {
        vec4 texture;
        %forloop%
        gl_FragColor = vec4(texture.r, outTexCoord.y, outTexId + outTintEffect, 1) * outTint;
      }`;
    expectPixels(
      await drawWith(glsl, image),
      mapped(image, ([r], x, y) => [r, down(y), 0, 1]),
      1,
    );
  });

  it('count v from the top where the page says that they are a sprite pipeline', async () => {
    const options = { glsl: frag('vec4(outTexCoord.yyy, 1)'), dialect: 'phaser3-sprite' };
    expectPixels(
      await drawWith(options, image),
      mapped(image, (_, x, y) => [down(y), down(y), down(y), 1]),
      1,
    );
  });

  it('place the quad from the top left with a projection, and in clip space without', async () => {
    const vert = (position: string, globals = '') => `${globals}
      attribute vec2 inPosition, inTexCoord; attribute vec4 inTint; attribute float inTintEffect;
      varying vec2 outTexCoord; varying vec4 outTint;
      void main() { outTexCoord = inTexCoord; outTint = inTint - inTintEffect; gl_Position = ${position}; }`;
    const glsl = frag(`${READ} * outTint`, 'varying vec4 outTint;');
    for (const vertex of [
      vert(
        'uProjectionMatrix * vec4(inPosition + vec2(3, 5), 1, 1)',
        'uniform mat4 uProjectionMatrix;',
      ),
      vert(`vec4(inPosition + vec2(6, -10) / vec2(${width}, ${height}), 0, 1)`),
    ]) {
      expectPixels(await drawWith({ glsl, vertex }, image), crop(image, -3, -5, width, height), 1);
    }
  });

  it('have boundedSampler in version 4', async () => {
    const glsl = frag(
      'boundedSampler(uMainSampler, outTexCoord + vec2(3, 5) / resolution)',
      '#pragma phaserTemplate(fragmentHeader)\nuniform vec2 resolution;',
    );
    expectPixels(await drawWith(glsl, image), crop(image, 3, -5, width, height), 1);
  });

  it('turn an image parameter over in version 4 alone', async () => {
    const glsl = frag(`texture2D(uMap, outTexCoord) * ${READ}.a`, 'uniform sampler2D uMap;');
    const map = { 'own-map': image.url };
    const upsideDown = mapped(image, (_, x, y) => at(image, x, height - 1 - y));
    expectPixels(await drawWith(glsl, image, map), upsideDown, 1);
    expectPixels(await drawWith({ glsl, dialect: 'phaser4' }, image, map), image, 1);
  });
});
