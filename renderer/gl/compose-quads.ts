import type { Quads } from '../../chain/picture.js';
import type { Link } from '../plan/graph.js';
import type { Sources } from './compose.js';
import { type Declare, PREAMBLE, prefixOf, reader, withDeclarations } from './declarations.js';

/**
 * Each quad is two triangles that find their corners from `gl_VertexID`. Software GL makes a draw
 * call of each instance, so `drawArraysInstanced` is over ten times slower there.
 */
export const VERTICES_PER_QUAD = 6;

const asUniform: Declare = (type, name) => `uniform ${type} ${name};`;

/** The program that draws quads. Both stages have the same pictures, uniforms and libraries. */
export function composeQuads({ place, paint, libs = [] }: Quads, link: Link): Sources {
  const start = [PREAMBLE, reader('fxSource', 'fxInput', link, asUniform), ...libs];
  const own = (glsl: string): string => withDeclarations(glsl, link, prefixOf(0), asUniform);
  return {
    vertex: [...start, own(place)].join('\n'),
    fragment: [...start, own(paint)].join('\n'),
  };
}
