import type { Uniform } from '../../chain/picture.js';
import { isNode, type Link } from '../plan/graph.js';

/** How pictures are read. */
type Reading = Pick<Link, 'clear' | 'nearest'>;

/** Declares a value that places a pass or a picture: as a uniform, or as a varying. */
export type Declare = (type: string, name: string) => string;

/** The start of a name that is a shader's own: a uniform, a helper or an entry point. */
const OWN_NAME = /\b(u_|_(?!_)|fx(Color|Warp|Main)\b)/g;
const UNIFORM_NAME = /\bu_\w+/g;
const UNIFORM_DECLARATION = /\buniform\s[^;]*/g;

/** What every stage of our own programs starts with. */
export const PREAMBLE = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
uniform vec2 fxSize;
uniform float fxDensity;
uniform sampler2D fxInput;

vec4 fxHold(vec4 color) {
  float alpha = clamp(color.a, 0., 1.);
  return vec4(clamp(color.rgb, 0., alpha), alpha);
}`;

/** A uniform's name in its own shader. */
export function glslName(name: string): string {
  return `u_${name.replaceAll('-', '_')}`;
}

/** What is put before a shader's global names, so that no two in a program clash. */
export function prefixOf(index: number): string {
  return `fx${index}`;
}

/**
 * A function that reads a picture at `uv`. It needs the matrix `SAMPLER_map`, which `mapOf` in
 * pass-runner.ts fills and explains.
 */
export function reader(name: string, sampler: string, reading: Reading, declare: Declare): string {
  const map = `${sampler}_map`;
  const read = reading.nearest
    ? `texelFetch(${sampler}, ivec2(point * ${map}[3].zw), 0)`
    : `textureLod(${sampler}, point, 0.)`;
  const cover = reading.nearest ? 'step(0., inside)' : 'clamp(inside + .5, 0., 1.)';
  const clearOutside = `
  vec2 inside = ${map}[3].xy - abs(uv * ${map}[2].xy + ${map}[2].zw);
  vec2 cover = ${cover};
  color *= cover.x * cover.y;`;
  return `
${declare('mat4', map)}
vec4 ${name}(vec2 uv) {
  vec2 point = clamp(uv * ${map}[0].xy + ${map}[0].zw, ${map}[1].xy, ${map}[1].zw);
  vec4 color = ${read};${reading.clear ? clearOutside : ''}
  return color;
}`;
}

function typeOf(value: Uniform): string {
  if (typeof value === 'number') return 'float';
  if (typeof value === 'boolean') return 'bool';
  return isNode(value) ? 'sampler2D' : `vec${(value as number[]).length}`;
}

/**
 * A shader's text under names of its own, after the uniforms that it uses and does not declare, and
 * the functions that read its pictures.
 */
export function withDeclarations(
  glsl: string,
  link: Link,
  prefix: string,
  declare: Declare,
): string {
  const code = glsl.replace(/\bfxAmount\b/g, 'u_amount');
  const used = new Set(code.match(UNIFORM_NAME));
  const declared = new Set(code.match(UNIFORM_DECLARATION)?.join().match(UNIFORM_NAME));
  if ('fade' in link.shader && link.shader.fade) used.add('u_amount');

  const lines: string[] = [];
  for (const [key, value] of Object.entries({ amount: 1, ...link.uniforms })) {
    const name = glslName(key);
    const isRead = isNode(value) && used.has(`${name}_at`);
    const isMissing = (isRead || used.has(name)) && !declared.has(name);
    if (isMissing) lines.push(`uniform ${typeOf(value)} ${prefix}${name};`);
    if (isRead) lines.push(reader(`${prefix}${name}_at`, prefix + name, link, declare));
  }
  // A compiler's log then counts lines as the shader's author does.
  lines.push('#line 1', code.replace(OWN_NAME, `${prefix}$&`));
  return lines.join('\n');
}
