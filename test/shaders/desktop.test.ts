import { at, crop, expectPixels, opaque, soft } from '../support/pixels.js';
import { drawWith, mapped, swapped } from './support.js';

const [image, sheer] = [opaque(), soft()];
const { width, height } = image;

describe('desktop GLSL', () => {
  it('reads its first sampler at gl_TexCoord[0], times gl_Color', async () => {
    const glsl = `#version 120
      uniform sampler2D texture;
      void main() { gl_FragColor = texture2D(texture, gl_TexCoord[0].st).bgra * gl_Color; }`;
    expectPixels(await drawWith(glsl, sheer), swapped(sheer), 1);
  });

  for (const read of ['texture2DRect', 'texture']) {
    it(`counts a rectangle texture in pixels, read with ${read}`, async () => {
      const glsl = `#extension GL_ARB_texture_rectangle : enable
        uniform sampler2DRect picture;
        uniform float shift;
        void main () { gl_FragColor = ${read} (picture, gl_TexCoord [ 0 ].xy + vec2(shift, 2)); }`;
      expectPixels(
        await drawWith(glsl, image, { 'own-shift': 3 }),
        mapped(image, (_, x, y) =>
          at(image, Math.min(x + 3, width - 1), Math.min(y + 2, height - 1)),
        ),
        1,
      );
    });
  }

  it('runs a vertex shader of the fixed-function kind', async () => {
    const vertex = `void main() {
      gl_Position = (ftransform() + gl_ModelViewProjectionMatrix * (gl_Vertex + vec4(8, 0, 0, 0))) / 2.0;
      gl_TexCoord[1] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
      gl_FrontColor = gl_Color * 0.5;
    }`;
    const glsl = `uniform sampler2D tex;
      void main() { gl_FragColor = texture2D(tex, gl_TexCoord[1].xy) * gl_Color; }`;
    expectPixels(
      await drawWith({ glsl, vertex }, image),
      mapped(crop(image, -4, 0, width, height), (color) => color.map((value) => value / 2)),
      1,
    );
  });
});
