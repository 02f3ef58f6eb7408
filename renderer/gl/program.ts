import type { BuildLogs, PassCode } from '../../chain/picture.js';
import type { Pass } from '../plan/graph.js';
import { compose, PASSED, type Sources } from './compose.js';
import { composeQuads } from './compose-quads.js';
import { prefixOf } from './declarations.js';
import { type UniformSetter, uniformSetter } from './uniform-setter.js';

/** From KHR_parallel_shader_compile. */
const COMPLETION_STATUS_KHR = 0x91b1;

/** The location of the attribute `fxCorner`, in every program. */
export const CORNER_LOCATION = 0;

/** The programs that could draw a pass. The first that links is used. */
function candidatesFor(pass: Pass): readonly Sources[] {
  const [link] = pass.links;
  if (link.shader.kind === 'standalone') return link.shader.programs;
  if (link.shader.kind === 'quads') return [composeQuads(link.shader, link)];
  return [compose(pass)];
}

/** Words for the user why no candidate linked. */
function explain(shader: PassCode, logs: readonly BuildLogs[]): string {
  if (shader.kind === 'standalone') return shader.explain(logs);
  const [{ vertex, fragment, link }] = logs;
  const log = (fragment || vertex || link).replace(new RegExp(`\\b${prefixOf(0)}`, 'g'), '');
  if ('explain' in shader && shader.explain) return shader.explain(log);
  return `A shader did not compile: ${log}`;
}

/** A pass's program in one context. It compiles in the background where the browser can. */
export class Program {
  /** Why it did not build. */
  failure?: string;
  readonly #gl: WebGL2RenderingContext;
  readonly #shader: PassCode;
  readonly #candidates: readonly Sources[];
  /** One entry for each candidate that has failed. */
  readonly #logs: BuildLogs[] = [];
  #handle!: WebGLProgram;
  #stages: WebGLShader[] = [];
  /** By the uniforms' names, once it has linked. */
  #setters?: Map<string, UniformSetter>;

  constructor(gl: WebGL2RenderingContext, pass: Pass) {
    this.#gl = gl;
    this.#shader = pass.links[0].shader;
    this.#candidates = candidatesFor(pass);
    this.#build(this.#candidates[0]);
  }

  /** Whether it has linked or failed. With `wait`, it always has, unless the context is lost. */
  settle(wait: boolean): boolean {
    const gl = this.#gl;
    while (!this.#setters && !this.failure) {
      if (gl.isContextLost()) return false;
      if (!wait && !gl.getProgramParameter(this.#handle, COMPLETION_STATUS_KHR)) return false;
      if (gl.getProgramParameter(this.#handle, gl.LINK_STATUS)) this.#findUniforms();
      else this.#onLinkFailure();
    }
    return true;
  }

  use(): void {
    this.#gl.useProgram(this.#handle);
  }

  /** Whether the program uses a uniform. */
  has(name: string): boolean {
    return this.#setters!.has(name);
  }

  /** Sets a uniform, if the program uses it. */
  set(name: string, data: readonly number[]): void {
    this.#setters!.get(name)?.(data);
  }

  dispose(): void {
    for (const stage of this.#stages) this.#gl.deleteShader(stage);
    this.#stages = [];
    this.#gl.deleteProgram(this.#handle);
  }

  /** Starts to compile and link, and asks for no result: that would wait for it. */
  #build({ vertex, fragment }: Sources): void {
    const gl = this.#gl;
    this.#handle = gl.createProgram();
    this.#addStage(gl.VERTEX_SHADER, vertex);
    this.#addStage(gl.FRAGMENT_SHADER, fragment);
    gl.bindAttribLocation(this.#handle, CORNER_LOCATION, 'fxCorner');
    gl.linkProgram(this.#handle);
  }

  #addStage(type: GLenum, source: string): void {
    const gl = this.#gl;
    const stage = gl.createShader(type)!;
    gl.shaderSource(stage, source);
    gl.compileShader(stage);
    gl.attachShader(this.#handle, stage);
    this.#stages.push(stage);
  }

  #findUniforms(): void {
    const gl = this.#gl;
    const count = gl.getProgramParameter(this.#handle, gl.ACTIVE_UNIFORMS) as number;
    this.#setters = new Map();
    for (let i = 0; i < count; i++) {
      const { name, type } = gl.getActiveUniform(this.#handle, i)!;
      const location = gl.getUniformLocation(this.#handle, name)!;
      // GL names an array by its first item.
      const plainName = name.replace(/\[0]$/, '').replace(PASSED, '');
      this.#setters.set(plainName, uniformSetter(gl, location, type));
    }
  }

  #onLinkFailure(): void {
    const gl = this.#gl;
    const [vertex, fragment] = this.#stages.map((stage) => gl.getShaderInfoLog(stage) ?? '');
    const link = gl.getProgramInfoLog(this.#handle) ?? '';
    // A lost context fails everything, which says nothing about the shader.
    if (gl.isContextLost()) return;

    this.dispose();
    this.#logs.push({ vertex, fragment, link });
    const next = this.#candidates[this.#logs.length];
    if (next) this.#build(next);
    else this.failure = explain(this.#shader, this.#logs);
  }
}
