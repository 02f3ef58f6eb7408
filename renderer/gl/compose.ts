import type { Shader } from '../../chain/picture.js';
import type { Pass } from '../plan/graph.js';
import { type Declare, PREAMBLE, prefixOf, reader, withDeclarations } from './declarations.js';

export interface Sources {
  vertex: string;
  fragment: string;
}

/** Marks a uniform that reaches the fragment shader through the vertex shader. */
export const PASSED = 'fxPassed';

/** Every device can pass 15 vectors, and some count `gl_FragCoord` among them. */
const MAX_PASSED_VECTORS = 14;

/** The texel of the input that lies under this pixel. */
const TEXEL_BELOW =
  'texelFetch(fxInput, ivec2(gl_FragCoord.xy * vec2(1, fxTexel.z) + fxTexel.xy), 0)';

/** The call of a shader's entry point, as a colour. */
function entryCall({ kind }: Shader, prefix: string): string {
  if (kind === 'color') return `${prefix}fxColor(color, uv)`;
  if (kind === 'warp') return `fxSource(${prefix}fxWarp(uv))`;
  return `${prefix}fxMain(uv)`;
}

/** The statements that run one shader and leave its result in `color`. */
function statements(shader: Shader, index: number): string {
  const prefix = prefixOf(index);
  const amount = `${prefix}u_amount`;
  const call = entryCall(shader, prefix);
  const result = shader.data ? call : `fxHold(${call})`;
  if (!shader.fade) return `color = ${result};`;
  if (shader.kind === 'color') return `color = mix(color, ${result}, ${amount});`;
  return `color = ${result};
  if (${amount} < 1.) color = mix(fxSource(uv), color, ${amount});`;
}

/**
 * `uv` comes from `gl_FragCoord`, not from a varying, so that its rounding does not depend on the
 * picture's place in an atlas.
 */
function fragmentShader({ links, nearest, direct }: Pass, declare: Declare): string {
  const shaders = links.map((link) => link.shader as Shader);
  const libs = new Set(shaders.flatMap((shader) => shader.libs ?? []));
  const needsSource = !direct || shaders.some(({ glsl }) => glsl.includes('fxSource'));
  const input = direct ? TEXEL_BELOW : 'fxSource(uv)';
  return `${PREAMBLE}
${declare('vec4', 'fxGrid')}
${direct ? declare('vec3', 'fxTexel') : ''}
${declare('vec2', 'fxStart')}
out vec4 fxOut;
${needsSource ? reader('fxSource', 'fxInput', { clear: links[0].clear, nearest }, declare) : ''}
${[...libs].join('\n')}
${links.map((link, i) => withDeclarations(shaders[i].glsl, link, prefixOf(i), declare)).join('\n')}

void main() {
  vec2 uv = (gl_FragCoord.xy - fxGrid.xy) * fxGrid.zw + fxStart;
  vec4 color = ${shaders[0].kind === 'color' ? input : 'vec4(0)'};
  ${shaders.map(statements).join('\n  ')}
  fxOut = color;
}`;
}

/** It covers the viewport, and hands these uniforms on. */
function vertexShader(passed: readonly { type: string; name: string }[]): string {
  return `#version 300 es
in vec2 fxCorner;
${passed.map(({ type, name }) => `uniform ${type} ${PASSED}${name};`).join('\n')}
${passed.map(({ type, name }) => `flat out ${type} ${name};`).join('\n')}

void main() {
  ${passed.map(({ name }) => `${name} = ${PASSED}${name};`).join('\n  ')}
  gl_Position = vec4(fxCorner * 2. - 1., 0, 1);
}`;
}

/**
 * The program of a pass whose shaders are in our dialect. The uniforms that place its reads go as
 * flat varyings, which saves software GL a third of a plain pass.
 */
export function compose(pass: Pass): Sources {
  const passed: { type: string; name: string }[] = [];
  let vectors = 0;
  const fragment = fragmentShader(pass, (type, name) => {
    vectors += type === 'mat4' ? 4 : 1;
    if (vectors > MAX_PASSED_VECTORS) return `uniform ${type} ${name};`;
    passed.push({ type, name });
    return `flat in ${type} ${name};`;
  });
  return { vertex: vertexShader(passed), fragment };
}
