import type { Source } from '../glsl/source.js';
import type { StageCode } from '../standalone/program.js';
import BOTH_STAGES from './desktop.glsl';
import VERTEX_STAGE from './desktop-vertex.glsl';

/** Words of desktop GLSL that GLSL ES lacks, and what stands in for them. */
const WORDS = {
  gl_TexCoord: 'fxTexCoord',
  gl_Color: 'fxFrontColor',
  gl_FrontColor: 'fxFrontColor',
  gl_Vertex: 'fxVertex',
  gl_Normal: 'vec3(0, 0, 1)',
  gl_MultiTexCoord0: 'fxMultiTexCoord',
  gl_MultiTexCoord1: 'fxMultiTexCoord',
  gl_TextureMatrix: 'fxTextureMatrix',
  gl_ModelViewProjectionMatrix: 'fxProjection',
  gl_ProjectionMatrix: 'fxProjection',
  gl_ModelViewMatrix: 'mat4(1)',
  gl_NormalMatrix: 'mat3(1)',
  ftransform: 'fxTransform',
  sampler2DRect: 'sampler2D',
  texture2DRect: 'fxTextureRect',
};

/** What a shader in desktop GLSL needs beside what cocos2d-x gives. */
export interface Desktop {
  fragment: Partial<StageCode>;
  vertex: Partial<StageCode>;
  /** A statement that goes before the user's vertex shader. */
  setup: string;
}

/** Makes a source's rectangle textures plain ones. It tells whether its first sampler was one. */
function convertRectangles({ globals, tokens }: Source): boolean {
  const samplers = globals.filter(({ type }) => /^sampler2D(Rect)?$/.test(type));
  const rectangles = samplers.filter(({ type }) => type === 'sampler2DRect');
  const names = new Set(rectangles.map(({ name }) => name));
  for (const sampler of rectangles) sampler.type = 'sampler2D';
  // From GLSL 1.40 on, `texture` reads them too.
  tokens.forEach((token, index) => {
    if (token.text === 'texture' && names.has(tokens[index + 2]?.text))
      token.text = 'texture2DRect';
  });
  return names.has(samplers[0]?.name);
}

/** Desktop GLSL as old tutorials write it, if that is what these files are in. */
export function desktopOf(fragment: Source, vertex: Source): Desktop | undefined {
  const isDesktop = ({ used }: Source): boolean => Object.keys(WORDS).some((w) => used.has(w));
  if (!isDesktop(fragment) && !isDesktop(vertex)) return undefined;
  const inPixels = convertRectangles(fragment);
  convertRectangles(vertex);
  return {
    fragment: { before: BOTH_STAGES, words: WORDS },
    vertex: { before: BOTH_STAGES + VERTEX_STAGE, words: WORDS },
    setup: `fxFixedFunction(fxCorner, ${inPixels});`,
  };
}
