import type { Picture } from '../chain/picture.js';
import type { Scene } from './bind.js';
import type { Translation } from './index.js';
import type { Source } from './source.js';
import { padded, standalone } from './standalone.js';

const READ =
  'float fxAlpha=-1.;vec4 fxRead(sampler2D s,vec2 p){vec4 c=texture2D(s,vec2(p.x,1.-p.y));fxAlpha=max(fxAlpha,c.a);return c;}' +
  'vec4 getFromColor(vec2 p){return fxRead(u_source,p);}vec4 getToColor(vec2 p){return fxRead(fxTo,p);}';

/** Transitions are written for opaque pictures, and many write an alpha of 1. So a pixel is held to the highest alpha that it read. */
const MAIN =
  'varying vec2 fxUv;void main(){vec4 fxC=transition(fxUv);if(fxAlpha>=0.)fxC[3]=min(fxC[3],fxAlpha);gl_FragColor=fxC;}';

/** The image `to` covers the frame, and not an overhang. */
function destination({ stage, picture }: Scene): Picture {
  const to = stage.uniforms.to as Picture;
  return picture.width === to.width && picture.height === to.height
    ? to
    : padded(stage, to, picture);
}

/** gl-transitions: from the picture to the image `to`. */
export function transition(source: Source): Translation {
  return standalone(source, {
    givens: {
      progress: {
        type: 'float',
        parameter: { default: 0.5, min: 0, max: 1, open: false },
        always: true,
      },
      fxTo: { type: 'sampler2D', parameter: { name: 'to' }, read: destination, always: true },
      ratio: { type: 'float', read: ({ size }) => size[0] / size[1] },
    },
    before: READ,
    after: MAIN,
    yUp: true,
    // Many leave a stray line or a division by zero at their ends, where a picture comes to rest.
    known: (scene) => [scene.picture, destination(scene)][scene.stage.uniforms.progress as number],
  });
}
