import { defaultVertex, type Dialect, type Files } from '../dialect.js';
import { type Source, usesAny } from '../glsl/source.js';
import { fromTopLeft } from '../port/geometry.js';
import { port } from '../port/index.js';
import { ES_100_MACROS, mainStage } from '../port/main-stage.js';
import type { AttributeValues } from '../standalone/attributes.js';
import { naturalImage, upturnedImage } from '../standalone/passes.js';
import {
  firstSamplerAsPicture,
  type Givens,
  identity,
  PICTURE,
  settable,
} from '../uniforms/givens.js';
import DEFAULT_VERTEX from './default-vertex.glsl';
import GLOBALS from './globals.glsl';
import { filledIn, isTemplate } from './template.js';

const FROM_TOP = 'vec2(fxCorner.x, 1.0 - fxCorner.y)';

function isPhaser4({ dialect, fragment }: Files): boolean {
  if (dialect && dialect !== 'phaser') return dialect === 'phaser4';
  return usesAny(fragment, 'phaserTemplate', 'boundedSampler');
}

/**
 * A sprite pipeline of Phaser 3 reads the sprite's image, with v 0 at the top. A post pipeline reads
 * a render target, with v 0 at the bottom, and is given no tint.
 */
function isSpritePipeline({ dialect, fragment, vertex }: Files): boolean {
  if (dialect === 'phaser3-sprite') return true;
  if (vertex) return usesAny(vertex, 'uProjectionMatrix') && usesAny(vertex, 'inTexCoord');
  const hasTint = fragment.globals.some(({ name }) => /^out(Tint|TintEffect|TexId)$/.test(name));
  return hasTint || isTemplate(fragment);
}

/** A vertex shader with a projection gets lengths from the top left, and any other clip space. */
function attributesOf(vertex: Source, { isBottomUp }: { isBottomUp: boolean }): AttributeValues {
  const isProjected = usesAny(vertex, 'uProjectionMatrix');
  return {
    position: `vec4(${isProjected ? `${FROM_TOP} * fxScreen.xy` : 'fxCorner * 2.0 - 1.0'}, 0, 1)`,
    uv: `vec4(${isBottomUp ? 'fxCorner' : FROM_TOP}, 0, 1)`,
    inTint: 'vec4(1)',
  };
}

function givensOf(fragment: Source): Givens {
  const givens: Givens = {
    uMainSampler: PICTURE,
    uProjectionMatrix: settable('mat4', ({ size }) => fromTopLeft(size)),
    uViewMatrix: identity('mat4'),
    uModelMatrix: identity('mat4'),
  };
  if (usesAny(fragment, 'uMainSampler')) return givens;
  return { ...givens, ...firstSamplerAsPicture(fragment.globals, givens) };
}

/** The pipelines of Phaser 3, and the filters of Phaser 4. */
export const phaser: Dialect = {
  name: 'phaser',
  translate(files) {
    const then = 'gl_FragColor = fxKeepLight(gl_FragColor);';
    const fragment = mainStage(filledIn(files.fragment), ES_100_MACROS, then);
    const vertex = mainStage(files.vertex ?? defaultVertex(DEFAULT_VERTEX), ES_100_MACROS);
    // Phaser 4 turns every image over as it uploads it.
    const isVersion4 = isPhaser4(files);
    const isBottomUp = isVersion4 || !isSpritePipeline(files);
    return port({
      fragment: { ...fragment, before: GLOBALS },
      vertex,
      attributes: attributesOf(vertex.source, { isBottomUp }),
      origin: 'bottom',
      isBottomUp,
      alpha: 'premultiplied',
      wrap: files.wrap,
      image: isVersion4 ? upturnedImage : naturalImage,
      givens: givensOf(fragment.source),
      conventions: true,
      needs: [[/^(uLights|uLightCount)$/, "the scene's lights"]],
    });
  },
};
