import type { Picture } from '../../chain/picture.js';
import { type Dialect, missingEntryPoint, refuseVertexShader } from '../dialect.js';
import { definesFunction } from '../glsl/source.js';
import { standalone } from '../standalone/index.js';
import { padded, upturnedImage } from '../standalone/passes.js';
import type { Drawing, Givens } from '../uniforms/givens.js';
import MAIN from './main.glsl';
import READ from './read.glsl';

/** The image `to` covers the frame, and not an overhang. */
function destination({ stage, picture }: Drawing): Picture {
  const to = stage.uniforms.to as Picture;
  const coversPicture = picture.width === to.width && picture.height === to.height;
  return coversPicture ? to : padded(stage, to, picture);
}

/** Many leave a stray line or a division by zero at their ends, where a picture comes to rest. */
function pictureAtEnd(drawing: Drawing): Picture | undefined {
  const { progress } = drawing.stage.uniforms;
  if (progress === 0) return drawing.picture;
  return progress === 1 ? destination(drawing) : undefined;
}

const GIVENS: Givens = {
  progress: {
    type: 'float',
    parameter: { default: 0.5, min: 0, max: 1, open: false },
    always: true,
  },
  fxTo: {
    type: 'sampler2D',
    parameter: { name: 'to', fitted: true },
    read: destination,
    always: true,
  },
  ratio: { type: 'float', read: ({ size: [width, height] }) => width / height },
};

/** gl-transitions: from the picture to the image `to`. */
export const transition: Dialect = {
  name: 'transition',
  translate({ fragment: source, vertex, wrap }) {
    if (!definesFunction(source, 'transition')) throw missingEntryPoint(source, 'transition');
    refuseVertexShader(vertex);
    return standalone({
      givens: GIVENS,
      alpha: 'straight',
      wrap,
      fragment: { source, before: READ, after: MAIN },
      image: upturnedImage,
      known: pictureAtEnd,
    });
  },
};
