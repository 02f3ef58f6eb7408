import { expect } from 'chai';
import { defineEffect } from '../../entries/index.js';
import { drawn, sprite } from '../support/page.js';
import { expectPixels, opaque } from '../support/pixels.js';
import { fsh, SWAP } from './cocos-files.js';

const image = opaque();

describe('a cocos2d-x shader that fails', () => {
  for (const [fault, options, message] of [
    [
      'in a file for 1.00',
      { glsl: fsh('gl_FragColor = oops;', 'uniform float a;\nfloat b = a;') },
      /^Shader "own", line 6: 'oops'.*\n6 \| gl_FragColor = oops;$/,
    ],
    [
      'in a file for 3.00',
      { glsl: fsh('gl_FragColor = oops;', 'float b = 1.0f;') },
      /^Shader "own", line 5: 'oops'/,
    ],
    [
      'in the vertex shader',
      { glsl: SWAP, vertex: 'void main() {\n  gl_Position = oops;\n}' },
      /^Vertex shader "own", line 2: 'oops'/,
    ],
    [
      'of linking',
      { glsl: fsh('gl_FragColor = v_glow;', 'varying vec4 v_glow;') },
      /^Shader "own" does not link: .*v_glow[^]*vertex shader/,
    ],
  ] as const) {
    it(`words an error ${fault}`, async () => {
      defineEffect('own', options);
      const element = sprite({ src: image.url, effect: 'own' });
      expectPixels(await drawn(element), image);
      expect(element.error.message).to.match(message);
    });
  }
});
