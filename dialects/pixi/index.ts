import { defaultVertex, type Dialect } from '../dialect.js';
import { type Source, usesAny } from '../glsl/source.js';
import { reciprocals } from '../port/geometry.js';
import { port, type PortedStage } from '../port/index.js';
import { mainStage } from '../port/main-stage.js';
import { refuseTemplate } from '../port/template.js';
import {
  type Drawing,
  firstSamplerAsPicture,
  type Given,
  type Givens,
  PICTURE,
} from '../uniforms/givens.js';
import DEFAULT_VERTEX from './default-vertex.glsl';

/** The corner from the top left, from 0 to 1. */
const CORNER = 'vec2(fxCorner.x, 1.0 - fxCorner.y)';

const vec4 = (read: (drawing: Drawing) => number[]): Given => ({ type: 'vec4', read });

/** The texture is exactly the frame, which is the whole screen. */
function filterUniforms(): Givens {
  const inputSize = vec4(({ size }) => [...size, ...reciprocals(size)]);
  const inputPixel = vec4(({ rect: { width, height } }) => [width, height, 1 / width, 1 / height]);
  const outputFrame = vec4(({ size }) => [0, 0, ...size]);
  const inputClamp = vec4(({ rect: { width, height } }) => {
    const [x, y] = [0.5 / width, 0.5 / height];
    return [x, y, 1 - x, 1 - y];
  });
  const projectionMatrix: Given = {
    type: 'mat3',
    read: ({ size: [width, height] }) => [2 / width, 0, 0, 0, -2 / height, 0, -1, 1, 1],
  };
  return {
    uSampler: PICTURE,
    inputSize,
    inputPixel,
    outputFrame,
    sourceFrame: outputFrame,
    destinationFrame: outputFrame,
    inputClamp,
    filterClamp: inputClamp,
    filterArea: vec4(({ size }) => [...size, 0, 0]),
    resolution: { type: 'float', read: ({ stage }) => stage.density },
    projectionMatrix,
    // Version 8.
    uTexture: PICTURE,
    uInputSize: inputSize,
    uInputPixel: inputPixel,
    uOutputFrame: outputFrame,
    uGlobalFrame: outputFrame,
    uInputClamp: inputClamp,
    uOutputTexture: vec4(({ size }) => [...size, -1, 0]),
    uProjectionMatrix: projectionMatrix,
  };
}

function givensOf(fragment: Source, vertex: Source): Givens {
  const givens = filterUniforms();
  // A uniform of the same name and another type is the filter's own.
  for (const { name, type } of [...fragment.globals, ...vertex.globals]) {
    if (Object.hasOwn(givens, name) && givens[name].type !== type) delete givens[name];
  }
  // Before version 8, `uTexture` is a free name for a second image.
  if (fragment.globals.some(({ name }) => name === 'uSampler')) delete givens.uTexture;
  if (usesAny(fragment, 'uSampler', 'uTexture')) return givens;
  const samplers = fragment.globals.filter(({ name }) => name !== 'uBackTexture');
  return { ...givens, ...firstSamplerAsPicture(samplers, givens) };
}

/** Without a `#version` line, version 8 makes `finalColor` and `gl_FragColor` one variable. */
function macrosOf({ glsl, tokens }: Source): string {
  const isModern = /^[ \t]*#version 300/m.test(glsl);
  const declaresOutput = tokens.some(
    ({ text }, index) => text === 'finalColor' && /^(vec|float)/.test(tokens[index - 1]?.text),
  );
  return [
    `#define __VERSION__ ${isModern ? 300 : 100}`,
    '#define GL_FRAGMENT_PRECISION_HIGH 1',
    declaresOutput ? '' : '#define finalColor gl_FragColor',
  ].join('\n');
}

function stageOf(file: Source, then?: string): PortedStage {
  refuseTemplate(file);
  return mainStage(file, macrosOf(file), then);
}

/** From version 5 on, the vertex shader scales a unit square to the frame. Before, it got pixels. */
function positionOf(vertex: Source): string {
  const isUnit =
    usesAny(vertex, 'outputFrame', 'uOutputFrame') && !usesAny(vertex, 'aTextureCoord');
  return `vec4(${CORNER}${isUnit ? '' : ' * fxScreen.xy'}, 0, 1)`;
}

/** The filters of PixiJS 4 to 8. */
export const pixi: Dialect = {
  name: 'pixi',
  translate(files) {
    const { fragment: fragmentFile, vertex: vertexFile = defaultVertex(DEFAULT_VERTEX) } = files;
    const fragment = stageOf(fragmentFile, 'gl_FragColor = fxKeepLight(gl_FragColor);');
    const vertex = stageOf(vertexFile);
    return port({
      fragment,
      vertex,
      attributes: { position: positionOf(vertex.source) },
      origin: 'bottom',
      alpha: 'premultiplied',
      wrap: files.wrap,
      givens: givensOf(fragment.source, vertex.source),
      conventions: true,
      needs: [[/^uBackTexture$/, 'the scene behind it']],
    });
  },
};
