import type { Picture, Rect, Shader, Stage, Standalone } from '../chain/picture.js';
import { atLine } from './glsl/errors.js';
import { type Code, readSource, type Source } from './glsl/source.js';
import type { Token } from './glsl/tokens.js';
import type { Binding } from './uniforms/binding.js';

/** The files of one shader. */
export interface Files {
  fragment: Source;
  vertex?: Source;
  /** The dialect, where its author has named it. */
  dialect?: string;
  /** The files that it includes and that have been loaded, by URL. */
  includes: ReadonlyMap<string, Code>;
}

/** What a dialect makes of a user's code. */
export interface Translation {
  binding: Binding;
  /** The shader that holds the user's code. */
  shader: Shader | Standalone;
  /** `rect` is the input's with its padding, if there is any. */
  draw(stage: Stage, rect?: Rect): Picture;
}

/** One engine's way of writing shaders. `detect.ts` tells which one a file is in. */
export interface Dialect {
  name: string;
  /** It throws on what can be told without compiling. */
  translate(files: Files): Translation;
}

/** What a shader lacks, and could run with: a dialect, or a file that it includes. */
export type Missing = { dialect: string } | { url: string };

/** A shader that cannot run here. Like a compile error, it goes to the elements that use it. */
export class Refusal extends Error {
  readonly missing?: Missing;

  constructor(message: string, missing?: Missing) {
    super(message);
    this.missing = missing;
  }
}

export function refuseAt({ line }: Token, message: string, missing?: Missing): never {
  throw new Refusal(atLine(line, message), missing);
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
