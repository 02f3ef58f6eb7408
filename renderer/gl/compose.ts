import type { Shader, Uniform } from '../../chain/picture.js';
import { isNode, type Link, type Pass } from '../plan/graph.js';

/** What is put before the name of a uniform that reaches the fragment shader through the vertex shader. */
export const PASSED = 'fxPassed';
/** Three vectors and two matrices, of the 15 vectors that every device can pass. */
const MAX_PASSED = 5;

/** A uniform's name in its own shader. */
export const glslName = (name: string): string => `u_${name.replaceAll('-', '_')}`;

/** What is put before a shader's global names, so that no two in a program clash. */
export const prefixOf = (index: number): string => `fx${index}`;

/**
 * A function that reads a picture at `uv`. The columns of its matrix are: `uv` to texture coordinates; the
 * centres of the first and last texels, which keep neighbours out; `uv` to pixels from the picture's centre;
 * and the picture's half size with the texture's size.
 */
function reader(name: string, sampler: string, clear: boolean, nearest: boolean): string {
  const map = `${sampler}_map`;
  const point = `clamp(uv*${map}[0].xy+${map}[0].zw,${map}[1].xy,${map}[1].zw)`;
  const read = nearest
    ? `texelFetch(${sampler},ivec2(${point}*${map}[3].zw),0)`
    : `textureLod(${sampler},${point},0.)`;
  const inside = `${map}[3].xy-abs(uv*${map}[2].xy+${map}[2].zw)`;
  const body = clear
    ? `vec2 w=${nearest ? `step(0.,${inside})` : `clamp(${inside}+.5,0.,1.)`};return ${read}*(w.x*w.y)`
    : `return ${read}`;
  return `uniform mat4 ${map};vec4 ${name}(vec2 uv){${body};}`;
}

function typeOf(value: Uniform): string {
  return isNode(value)
    ? 'sampler2D'
    : typeof value === 'object'
      ? `vec${(value as number[]).length}`
      : typeof value === 'number'
        ? 'float'
        : 'bool';
}

/** One shader with its declarations, under names of its own. */
function linkSource({ shader, uniforms, clear, nearest }: Link, index: number): string {
  const { glsl, fade } = shader as Shader;
  const code = glsl.replace(/\bfxAmount\b/g, 'u_amount');
  const used = new Set(code.match(/\bu_\w+/g));
  const declared = new Set(
    code
      .match(/\buniform\s[^;]*/g)
      ?.join()
      .match(/\bu_\w+/g),
  );
  let declarations = '';
  if (fade) used.add('u_amount');
  for (const [key, value] of Object.entries({ amount: 1, ...uniforms })) {
    const name = glslName(key);
    const read = isNode(value) && used.has(`${name}_at`);
    if ((read || used.has(name)) && !declared.has(name))
      declarations += `uniform ${typeOf(value)} ${name};`;
    if (read) declarations += reader(`${name}_at`, name, clear, nearest);
  }
  return `${declarations}\n#line 1\n${code}\n`.replace(
    /\b(u_|_(?!_)|fx(Color|Warp|Main)\b)/g,
    `${prefixOf(index)}$&`,
  );
}

function call({ shader }: Link, index: number, first: string): string {
  const { kind, fade, data } = shader as Shader;
  const own = prefixOf(index);
  const result =
    kind === 'color'
      ? `${own}fxColor(c,uv)`
      : kind === 'warp'
        ? `fxSource(${own}fxWarp(uv))`
        : `${own}fxMain(uv)`;
  const held = data ? result : `fxHold(${result})`;
  if (kind === 'color')
    return `${index ? '' : `c=${first};`}c=${fade ? `mix(c,${held},${own}u_amount)` : held};`;
  return `c=${held};${fade ? `if(${own}u_amount<1.)c=mix(fxSource(uv),c,${own}u_amount);` : ''}`;
}

/**
 * The fragment shader of a pass. `uv` comes from `gl_FragCoord`, not from a varying, so that its rounding
 * does not depend on the picture's place in an atlas.
 */
function fragmentOf({ links, nearest, direct }: Pass): string {
  const first = direct
    ? 'texelFetch(fxInput,ivec2(gl_FragCoord.x+fxTexel.x,gl_FragCoord.y*fxTexel.z+fxTexel.y),0)'
    : 'fxSource(uv)';
  const libs = new Set(links.flatMap(({ shader }) => (shader as Shader).libs ?? []));
  return `#version 300 es
precision highp float;precision highp int;precision highp sampler2D;
uniform vec4 fxGrid;uniform vec3 fxTexel;uniform vec2 fxStart;uniform vec2 fxSize;uniform float fxDensity;uniform sampler2D fxInput;out vec4 fxOut;
${direct && links.every(({ shader }) => !(shader as Shader).glsl.includes('fxSource')) ? '' : reader('fxSource', 'fxInput', links[0].clear, nearest)}
vec4 fxHold(vec4 c){c.a=clamp(c.a,0.,1.);return vec4(clamp(c.rgb,0.,c.a),c.a);}
${[...libs].join('\n')}
${links.map(linkSource).join('')}
void main(){vec2 uv=(gl_FragCoord.xy-fxGrid.xy)*fxGrid.zw+fxStart;vec4 c;${links.map((link, index) => call(link, index, first)).join('')}fxOut=c;}`;
}

/** A pass's two shaders. The uniforms that place its reads go as flat varyings, which saves software GL a third of a plain pass. */
export function compose(pass: Pass): { vertex: string; fragment: string } {
  let [declarations, copies, count] = ['', '', 0];
  const fragment = fragmentOf(pass).replace(
    /uniform (vec\d|mat4) (fx(?:Grid|Texel|Start|\w+_map));/g,
    (uniform, type, name) => {
      if (++count > MAX_PASSED) return uniform;
      declarations += `uniform ${type} ${PASSED}${name};flat out ${type} ${name};`;
      copies += `${name}=${PASSED}${name};`;
      return `flat in ${type} ${name};`;
    },
  );
  return {
    vertex: `#version 300 es\nin vec2 fxCorner;${declarations}void main(){${copies}gl_Position=vec4(fxCorner*2.-1.,0,1);}`,
    fragment,
  };
}
