import type { Uniform } from '../../chain/picture.js';
import { type Global, hasQualifier } from '../glsl/declarations.js';
import { type Drawing, type Givens, settable } from '../uniforms/givens.js';
import { parameterName } from '../uniforms/parameters.js';
import { reciprocals } from './geometry.js';

interface Convention {
  type: string;
  /** Matches the parameter's name, without its hyphens. */
  name: RegExp;
  read(drawing: Drawing): Uniform;
  animated?: boolean;
}

const CONVENTIONS: Convention[] = [
  {
    type: 'float',
    name: /^((global|elapsed|current)?time|timer|elapsed|seconds)$/,
    read: ({ stage }) => stage.time,
    animated: true,
  },
  {
    type: 'vec2',
    name: /^((tex|texture)?(texel|pixel)(size)?|stepsize)$/,
    read: ({ texels }) => reciprocals(texels),
  },
  { type: 'float', name: /^(texel|pixel)w(idth)?$/, read: ({ texels }) => 1 / texels[0] },
  { type: 'float', name: /^(texel|pixel)h(eight)?$/, read: ({ texels }) => 1 / texels[1] },
  { type: 'vec2', name: /^(tex|texture|image|sprite)size$/, read: ({ texels }) => texels },
  { type: 'vec2', name: /^(resolution|dimensions|screen(size)?)$/, read: ({ size }) => size },
  { type: 'vec4', name: /^(sprite)?uv(s|bounds)$/, read: () => [0, 0, 1, 1] },
];

/** As in `u_fTime`, `u_vTexel` and `iResolution`. */
const TYPE_PREFIX = /^[fvi]-/;

/**
 * Where an engine gives no clock or texel size, game code sets a uniform of its own naming. Left at
 * 0, a wave would stand still and an outline vanish, so the usual names get the usual values.
 */
export function conventionalUniforms(globals: Global[]): Givens {
  const givens: Givens = {};
  for (const global of globals) {
    const { name, type, note, value, length } = global;
    if (!hasQualifier(global, 'uniform') || note || value || length !== undefined) continue;
    const role = parameterName(name).replace(TYPE_PREFIX, '').replaceAll('-', '');
    const convention = CONVENTIONS.find((each) => each.type === type && each.name.test(role));
    if (!convention) continue;
    givens[name] = { ...settable(type, convention.read), animated: convention.animated };
  }
  return givens;
}
