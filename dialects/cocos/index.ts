import { defaultVertex, type Dialect, missingEntryPoint, refuseVertexShader } from '../dialect.js';
import { definesFunction } from '../glsl/source.js';
import { fillAttributes, vertexMain } from '../standalone/attributes.js';
import { standalone } from '../standalone/index.js';
import { readsMipmaps } from '../standalone/mipmaps.js';
import DEFAULT_VERTEX from './default-vertex.glsl';
import { desktopOf } from './desktop.js';
import { cocosGivens } from './givens.js';
import { checkProjection, positionFactors } from './projection.js';

/** In lengths, as `resolution` is, so that a denser screen shows the same picture. */
const FRAG_COORD = '(gl_FragCoord * vec4(fxScale.xy, 1, 1))';

/** In lengths from the picture's bottom left. The model-view matrix is the identity. */
const POSITION = 'vec4(fxCorner * fxScale.zw, 0, 1)';

/** cocos2d-x 2, 3 and 4, and desktop GLSL. */
export const cocos: Dialect = {
  name: 'cocos',
  translate(files) {
    const { fragment, vertex = defaultVertex(DEFAULT_VERTEX) } = files;
    if (!definesFunction(fragment, 'main')) throw missingEntryPoint(fragment, 'main');
    if (!definesFunction(vertex, 'main')) refuseVertexShader(vertex);

    const desktop = desktopOf(fragment, vertex);
    const givens = cocosGivens(fragment, vertex);
    const factorNames = positionFactors(vertex);
    const setup = (desktop?.setup ?? '') + fillAttributes(vertex, { position: POSITION });
    const words = { ...desktop?.fragment.words, gl_FragCoord: FRAG_COORD };
    const mipmaps = readsMipmaps(fragment) || readsMipmaps(vertex);
    const { binding, shader, draw } = standalone({
      givens,
      alpha: 'premultiplied',
      readsArt: true,
      wrap: files.wrap,
      sampling: () => ({ mipmaps }),
      fragment: { ...desktop?.fragment, source: fragment, words },
      vertex: { ...desktop?.vertex, source: vertex, after: vertexMain(setup) },
    });

    const factors = binding.feeds.filter(({ name }) => factorNames.has(name));
    return {
      binding,
      shader,
      draw(stage, padding) {
        if (!desktop) checkProjection(files, factors, stage);
        return draw(stage, padding);
      },
    };
  },
};
