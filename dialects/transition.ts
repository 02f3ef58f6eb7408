import type { Picture } from '../chain/picture.js';
import type { Translation } from './index.js';
import type { Source } from './source.js';
import { padded, standalone } from './standalone.js';

const reader = (name: string, sampler: string): string => `float fx${name}Alpha=-1.;vec4 get${name}Color(vec2 p){`
  + `vec4 c=texture2D(${sampler},vec2(p.x,1.-p.y));fx${name}Alpha=max(fx${name}Alpha,c.a);return c;}`;

/**
 * Transitions are written for opaque pictures, and many write an alpha of 1. So a pixel is held to the
 * highest alpha that it read, and at either end to that of the picture that belongs there.
 */
const MAIN = 'varying vec2 fxUv;void main(){vec4 c=transition(fxUv);'
  + 'float a=progress<=0.&&fxFromAlpha>=0.?fxFromAlpha:progress>=1.&&fxToAlpha>=0.?fxToAlpha:max(fxFromAlpha,fxToAlpha);'
  + 'gl_FragColor=vec4(c.rgb,a<0.?c.a:min(c.a,a));}';

/** gl-transitions: from the picture to the image `to`. */
export function transition(source: Source): Translation {
  return standalone(source, {
    givens: {
      progress: { type: 'float', parameter: { default: 0.5, min: 0, max: 1, open: false }, always: true },
      fxTo: {
        type: 'sampler2D',
        parameter: { name: 'to' },
        // It covers the frame, and not an overhang.
        read: ({ stage, picture }, to: Picture) =>
          picture.width === to.width && picture.height === to.height ? to : padded(stage, to, picture),
        always: true,
      },
      ratio: { type: 'float', read: ({ size }) => size[0] / size[1] },
    },
    before: reader('From', 'u_source') + reader('To', 'fxTo'),
    after: MAIN,
    yUp: true,
  });
}
