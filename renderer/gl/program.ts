import { compose, PASSED } from './compose.js';
import type { Pass } from '../plan/graph.js';

type GL = WebGL2RenderingContext;
type Data = readonly number[];

const COMPLETION_STATUS = 0x91b1;

/** The call that sets a uniform, by its GL type. Booleans and samplers are set as integers. */
const SETTERS: Record<number, string> = { 0x1406: '1f', 0x1405: '1ui' };
for (const [first, names] of [
  [0x8b50, '2f 3f 4f 2i 3i 4i 1i 2i 3i 4i Matrix2f Matrix3f Matrix4f'],
  [0x8b65, 'Matrix2x3f Matrix2x4f Matrix3x2f Matrix3x4f Matrix4x2f Matrix4x3f'],
  [0x8dc6, '2ui 3ui 4ui'],
] as const)
  names.split(' ').forEach((name, i) => (SETTERS[first + i] = name));

/** A setter that skips a value which the program has already. */
function setter(gl: GL, location: WebGLUniformLocation, type: number): (data: Data) => void {
  const method = `uniform${SETTERS[type] ?? '1i'}v`;
  const call = (gl as unknown as Record<string, (...args: unknown[]) => void>)[method].bind(
    gl,
    location,
    ...(method.includes('M') ? [false] : []),
  );
  let last: Data = [];
  return (data) => {
    if (!data.length || (data.length === last.length && data.every((item, i) => item === last[i])))
      return;
    call((last = data));
  };
}

/** A pass's program in one context. It compiles in the background where the browser can. */
export class Program {
  /** Why it did not build. */
  failure?: string;
  readonly #gl: GL;
  readonly #shader: Pass['links'][0]['shader'];
  readonly #sources: readonly { vertex: string; fragment: string }[];
  readonly #logs: { vertex: string; fragment: string; link: string }[] = [];
  #handle!: WebGLProgram;
  #stages: WebGLShader[] = [];
  #setters?: Map<string, (data: Data) => void>;

  constructor(gl: GL, pass: Pass) {
    const { shader } = pass.links[0];
    this.#gl = gl;
    this.#shader = shader;
    this.#sources = shader.kind === 'standalone' ? shader.programs : [compose(pass)];
    this.#start();
  }

  /** Whether it has linked or failed. With `wait`, it always has, unless the context is lost. */
  settle(wait: boolean): boolean {
    const gl = this.#gl;
    while (!this.#setters && !this.failure) {
      if (gl.isContextLost() || (!wait && !gl.getProgramParameter(this.#handle, COMPLETION_STATUS)))
        return false;
      if (gl.getProgramParameter(this.#handle, gl.LINK_STATUS)) this.#findUniforms();
      else this.#fail();
    }
    return true;
  }

  use(): void {
    this.#gl.useProgram(this.#handle);
  }

  has(name: string): boolean {
    return this.#setters!.has(name);
  }

  set(name: string, data: Data): void {
    this.#setters!.get(name)?.(data);
  }

  dispose(): void {
    for (const stage of this.#stages.splice(0)) this.#gl.deleteShader(stage);
    this.#gl.deleteProgram(this.#handle);
  }

  #start(): void {
    const gl = this.#gl;
    const { vertex, fragment } = this.#sources[this.#logs.length];
    const handle = (this.#handle = gl.createProgram());
    for (const [type, source] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment],
    ] as const) {
      const stage = gl.createShader(type)!;
      gl.shaderSource(stage, source);
      gl.compileShader(stage);
      gl.attachShader(handle, stage);
      this.#stages.push(stage);
    }
    gl.bindAttribLocation(handle, 0, 'fxCorner');
    gl.linkProgram(handle);
  }

  #findUniforms(): void {
    const gl = this.#gl;
    this.#setters = new Map();
    for (let i = gl.getProgramParameter(this.#handle, gl.ACTIVE_UNIFORMS) as number; i--;) {
      const { name, type } = gl.getActiveUniform(this.#handle, i)!;
      this.#setters.set(
        name.replace(/\[0]$/, '').replace(PASSED, ''),
        setter(gl, gl.getUniformLocation(this.#handle, name)!, type),
      );
    }
  }

  #fail(): void {
    const gl = this.#gl;
    const shader = this.#shader;
    const [vertex, fragment] = this.#stages.map((stage) => gl.getShaderInfoLog(stage) ?? '');
    const link = gl.getProgramInfoLog(this.#handle) ?? '';
    // A lost context fails everything, which says nothing about the shader.
    if (gl.isContextLost()) return;
    this.dispose();
    if (this.#logs.push({ vertex, fragment, link }) < this.#sources.length) return this.#start();
    const log = (fragment || link).replace(/\bfx0/g, '');
    this.failure =
      shader.kind === 'standalone'
        ? shader.explain(this.#logs)
        : (shader.explain?.(log) ?? `A shader did not compile: ${log}`);
  }
}
