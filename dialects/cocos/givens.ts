import { type Global, hasQualifier } from '../glsl/declarations.js';
import { type Source, usesAny } from '../glsl/source.js';
import {
  clock,
  firstSamplerAsPicture,
  type Given,
  type Givens,
  identity,
  PICTURE,
  scaleAndMove,
  settable,
  TIME,
} from '../uniforms/givens.js';
import { parameterName } from '../uniforms/parameters.js';

/** The engine's 2D projection reaches this far in z. */
const DEPTH = 1024;

const PROJECTION: Given = {
  type: 'mat4',
  read: ({ size: [width, height] }) => scaleAndMove([2 / width, 2 / height, -1 / DEPTH], [-1, -1]),
};

/** From the clock alone, so that a paused picture is reproducible. */
function randomNumbers(seconds: number): number[] {
  return [1, 2, 3, 4].map((n) => Math.abs(Math.sin(seconds * 91.7 * n + n) * 43758.5) % 1);
}

function engineUniforms(): Givens {
  const time = clock('vec4', (t) => [t / 10, t, t * 2, t * 4]);
  const image = (name: string): Given => ({ type: 'sampler2D', parameter: { name } });
  return {
    CC_Texture0: PICTURE,
    u_texture: PICTURE,
    CC_Texture1: image('texture1'),
    CC_Texture2: image('texture2'),
    CC_Texture3: image('texture3'),
    CC_PMatrix: PROJECTION,
    CC_MVPMatrix: PROJECTION,
    u_MVPMatrix: PROJECTION,
    CC_MVMatrix: identity('mat4'),
    CC_Time: time,
    u_Time: time,
    CC_SinTime: clock('vec4', (t) => [t / 8, t / 4, t / 2, Math.sin(t)]),
    CC_CosTime: clock('vec4', (t) => [t / 8, t / 4, t / 2, Math.cos(t)]),
    CC_Random01: clock('vec4', randomNumbers),
    fxProjection: { ...PROJECTION, always: true },
    // Lengths per unit of gl_FragCoord, and then the picture's size in lengths.
    fxScale: {
      type: 'vec4',
      read: ({ density: [across, down], size }) => [1 / across, 1 / down, ...size],
      always: true,
    },
  };
}

function assignedNames(sources: Source[]): Set<string> {
  const targets = sources.flatMap(({ tokens }) =>
    tokens.filter((token, index) => !token.field && tokens[index + 1]?.text === '='),
  );
  return new Set(targets.map(({ text }) => text));
}

/** What the engine's own samples set from C++. Some of them forget the word `uniform`. */
function conventionalUniform(global: Global, assigned: Set<string>): Given | undefined {
  const { name, type, note, length, value } = global;
  if (note || length !== undefined) return undefined;
  if (type === 'float' && name === 'u_Time') return TIME;

  const isUnset = !assigned.has(name) && !hasQualifier(global, 'varying', 'in');
  if (type !== 'vec2' || value || !(isUnset || hasQualifier(global, 'uniform'))) return undefined;
  switch (parameterName(name)) {
    case 'resolution':
    case 'screen-size':
      return settable(type, ({ size }) => size);
    case 'center':
      return settable(type, ({ size }) => size.map((side) => side / 2));
  }
}

export function cocosGivens(fragment: Source, vertex: Source): Givens {
  const givens = engineUniforms();
  const globals = [...fragment.globals, ...vertex.globals];
  if (!usesAny(fragment, 'CC_Texture0', 'u_texture')) {
    Object.assign(givens, firstSamplerAsPicture(globals, givens));
  }
  // A file that declares it has it as a parameter, which holds a place among the arguments.
  if (!globals.some(({ name }) => name === 'CC_NormalMatrix')) {
    givens.CC_NormalMatrix = identity('mat3');
  }
  const assigned = assignedNames([fragment, vertex]);
  for (const global of globals) {
    const given = conventionalUniform(global, assigned);
    if (given) givens[global.name] = given;
  }
  return givens;
}
