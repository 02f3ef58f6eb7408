import type { Picture, Shader, Stage, Standalone, Wrap } from '../chain/picture.js';
import { type Code, readSource, type Source } from './glsl/source.js';
import type { Binding } from './uniforms/binding.js';

/** The files of one shader. */
export interface Files {
  fragment: Source;
  vertex?: Source;
  /** The dialect, where its author has named it. */
  dialect?: string;
  /** What reads outside the picture give. */
  wrap: Wrap;
  /** The files that it includes and that have been loaded, by URL. */
  includes: ReadonlyMap<string, Code>;
}

/** What a dialect makes of a user's code. */
export interface Translation {
  binding: Binding;
  /** The shader that holds the user's code. */
  shader: Shader | Standalone;
  /** `padding` is in lengths. */
  draw(stage: Stage, padding: number): Picture;
}

/** One engine's way of writing shaders. `detect.ts` tells which one a file is in. */
export interface Dialect {
  name: string;
  /** It throws on what can be told without compiling. */
  translate(files: Files): Translation;
}

/** A vertex shader is of use only where both stages have a `main`. */
export function refuseVertexShader(vertex: Source | undefined): void {
  if (!vertex) return;
  throw new Error(
    `${vertex.file} cannot be used: it and its fragment shader each need a void main().`,
  );
}

export function missingEntryPoint({ file }: Source, entry: string): Error {
  return new Error(
    `${file} has no entry point. Define ${entry}, and close each bracket before it.`,
  );
}

/** The vertex shader that an engine uses where none is given. A link error names it so. */
export function defaultVertex(glsl: string): Source {
  return readSource({ glsl, file: 'a vertex shader, given as "vertex"' });
}
