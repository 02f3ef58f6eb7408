import { expectPixels, opaque, soft } from '../support/pixels.js';
import { drawWith, flat, mapped, shifted, swapped } from './support.js';

const [image, sheer] = [opaque(), soft()];
const { width, height } = image;

const OLD_HEAD = 'varying vec2 vTextureCoord; uniform sampler2D uSampler;';
const OLD = `${OLD_HEAD} void main(void) {
  vec4 finalColor = texture2D(uSampler, vTextureCoord); gl_FragColor = finalColor.bgra; }`;
const NEW_HEAD = 'in vec2 vTextureCoord; uniform sampler2D uTexture;';
const NEW = `${NEW_HEAD} out vec4 finalColor;
  void main() { finalColor = texture(uTexture, vTextureCoord).bgra; }`;

const PAIRS = {
  'version 4': {
    glsl: OLD,
    vertex: `attribute vec2 aVertexPosition, aTextureCoord; uniform mat3 projectionMatrix;
      varying vec2 vTextureCoord;
      void main() {
        vTextureCoord = aTextureCoord;
        gl_Position = vec4(projectionMatrix * vec3(aVertexPosition, 1), 1);
      }`,
  },
  'versions 5 to 7': {
    glsl: OLD,
    vertex: `attribute vec2 aVertexPosition; uniform mat3 projectionMatrix;
      uniform vec4 inputSize, outputFrame; varying vec2 vTextureCoord;
      void main() {
        vec2 place = outputFrame.zw * aVertexPosition;
        vTextureCoord = place / inputSize.xy;
        gl_Position = vec4(projectionMatrix * vec3(place + outputFrame.xy, 1), 1);
      }`,
  },
  'version 8': {
    glsl: NEW,
    vertex: `in vec2 aPosition; out vec2 vTextureCoord;
      uniform vec4 uInputSize, uOutputFrame, uOutputTexture;
      void main() {
        vec2 place = uOutputFrame.zw * aPosition;
        vTextureCoord = place * uInputSize.zw;
        vec2 clip = 2.0 * (place + uOutputFrame.xy) / uOutputTexture.xy - 1.0;
        gl_Position = vec4(clip.x, clip.y * uOutputTexture.z, 0, 1);
      }`,
  },
  'a lone fragment shader of version 7': { glsl: OLD },
  'version 8 in the words of both versions of GLSL': {
    glsl: `${NEW_HEAD} out vec4 finalColor; uniform float uGain; // = 0.5
      float gain = uGain * 2.0;
      void main() { finalColor = texture2D(uTexture, vTextureCoord); gl_FragColor = finalColor.bgra * gain; }`,
  },
  'version 8 with finalColor undeclared': { glsl: NEW.replace('out vec4 finalColor;', '') },
  'GLSL ES 3.00 as such': { glsl: `#version 300 es\n${NEW.replaceAll('finalColor', 'result')}` },
};

describe('PixiJS filters', () => {
  for (const [style, options] of Object.entries(PAIRS)) {
    it(`run upright and premultiplied: ${style}`, async () => {
      expectPixels(await drawWith(options, sheer), swapped(sheer), 1);
    });
  }

  it('are given the frame as the whole texture', async () => {
    const glsl = `${OLD_HEAD} uniform vec4 filterArea, filterClamp, inputPixel;
      void main() {
        vec2 uv = vTextureCoord + vec2(2.0 / filterArea.x, 3.0 * inputPixel.w) + filterArea.zw;
        gl_FragColor = texture2D(uSampler, clamp(uv, filterClamp.xy, filterClamp.zw));
      }`;
    expectPixels(await drawWith(glsl, image), shifted(image, 2, 3), 1);
  });

  it('keep colour that lies beyond the alpha, which PixiJS adds to the scene', async () => {
    const glsl = `${OLD_HEAD} void main() {
      gl_FragColor = texture2D(uSampler, vTextureCoord) + vec4(0.4, 0, 0, 0); }`;
    const lit = mapped(sheer, ([r, g, b, a]) => {
      const red = Math.min(r + 0.4, 1);
      return [red, g, b, Math.max(a, red)];
    });
    expectPixels(await drawWith(glsl, sheer), lit, 2);
  });

  it('may write gl_FragData', async () => {
    const glsl = OLD.replace('gl_FragColor', 'gl_FragData[0]');
    expectPixels(await drawWith(glsl, sheer), swapped(sheer), 1);
  });

  it('are given the two frames of early version 5', async () => {
    const glsl = `${OLD_HEAD} uniform vec4 sourceFrame, destinationFrame;
      void main() {
        vec2 shift = vec2(2.0 / sourceFrame.z, 3.0 / destinationFrame.w) + destinationFrame.xy;
        gl_FragColor = texture2D(uSampler, vTextureCoord + shift);
      }`;
    expectPixels(await drawWith(glsl, image), shifted(image, 2, 3), 1);
  });

  it('take uTexture as an image of their own, beside uSampler', async () => {
    const glsl = `${OLD_HEAD} uniform sampler2D uTexture;
      void main() { gl_FragColor = texture2D(uTexture, vTextureCoord); }`;
    const picture = opaque(sheer.width, sheer.height);
    expectPixels(await drawWith(glsl, picture, { 'own-texture': sheer.url }), sheer, 1);
  });

  it('link whatever types the stages declare in the same place', async () => {
    const vertex = `uniform mat3 projectionMatrix; ${PAIRS['version 4'].vertex.replace('uniform mat3 projectionMatrix;', '')}`;
    const glsl = `uniform sampler2D uSampler; ${OLD.replace('uniform sampler2D uSampler;', '')}`;
    expectPixels(await drawWith({ glsl, vertex }, image), swapped(image), 1);
  });

  it('are given dimensions, the resolution and vFilterCoord', async () => {
    const glsl = `varying vec2 vFilterCoord; uniform vec2 dimensions; uniform float resolution;
      void main() { gl_FragColor = vec4(dimensions.x / 100.0, vFilterCoord.y, resolution / 5.0, 1); }`;
    expectPixels(
      await drawWith(glsl, image),
      mapped(image, (_, x, y) => [width / 100, (y + 0.5) / height, 0.2, 1]),
      1,
    );
  });

  it('are chosen by name where the file does not tell', async () => {
    const glsl =
      'uniform vec4 inputSize; void main() { gl_FragColor = vec4(inputSize.xy / 100.0, 0, 1); }';
    expectPixels(await drawWith(glsl, image), flat(image, [0, 0, 0, 1]));
    const pixels = await drawWith({ glsl, dialect: ' Pixi ' }, image);
    expectPixels(pixels, flat(image, [width / 100, height / 100, 0, 1]), 1);
  });
});
