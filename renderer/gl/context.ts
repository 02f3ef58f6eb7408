import { isPass, type Node, type Pass, type Upload } from '../plan/graph.js';
import { type Destination, PassRunner } from './pass-runner.js';
import { Program } from './program.js';
import { type Texture, Textures } from './textures.js';

/** Larger canvases fail on some devices whose textures may be larger. */
const MAX_SIZE = 8192;

/** How the passes of a picture are read, by their keys. */
interface Reads {
  readsLeft: Map<number, number>;
  /**
   * These need a rested target. While an earlier read of it is under way, Mesa's software driver lets
   * a vertex shader read a target before it has been drawn again.
   */
  readByVertices: Set<number>;
}

/** Most pictures take one pass, straight from their uploads, and so need no walk. */
export function readsPasses({ backdrop, inputs }: Pass): boolean {
  return !!backdrop || inputs.some(({ content }) => isPass(content));
}

/**
 * Calls `visit` once for each use of a pass under `root`, as an input or as a backdrop, and goes
 * below those for which it returns true.
 */
export function walk(root: Pass, visit: (pass: Pass, reader: Pass) => boolean): void {
  // A backdrop's inputs are those of its quads, so there is nothing more below it.
  if (root.backdrop) visit(root.backdrop, root);
  for (const { content } of root.inputs) {
    if (isPass(content) && visit(content, root)) walk(content, visit);
  }
}

/**
 * A WebGL2 context with its programs and textures. All of it is rebuilt from plans, so a lost one
 * is simply replaced.
 */
export class Context {
  readonly gl: WebGL2RenderingContext;
  readonly maxSize: number;
  readonly textures: Textures;
  readonly programs = new Map<number, Program>();
  readonly born = performance.now();
  readonly #runner: PassRunner;
  readonly #compilesInBackground: boolean;

  static create(canvas: HTMLCanvasElement | OffscreenCanvas): Context | undefined {
    const options = { antialias: false, depth: false };
    const gl = canvas.getContext('webgl2', options) as WebGL2RenderingContext | null;
    return gl ? new Context(gl) : undefined;
  }

  private constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    // A context that is lost already answers null.
    const maxTextureSize = gl.getParameter(gl.MAX_TEXTURE_SIZE) as number | null;
    this.maxSize = Math.min(MAX_SIZE, maxTextureSize || MAX_SIZE);
    this.textures = new Textures(gl, this.maxSize);
    this.#runner = new PassRunner(gl, this.textures, (pass) => this.program(pass));
    this.#compilesInBackground = !!gl.getExtension('KHR_parallel_shader_compile');
  }

  get lost(): boolean {
    return this.gl.isContextLost();
  }

  /** A pass's program. Asking for it starts its compilation. */
  program(pass: Pass): Program {
    let program = this.programs.get(pass.program);
    if (!program) {
      program = new Program(this.gl, pass);
      this.programs.set(pass.program, program);
    }
    return program;
  }

  /** Whether all of these passes can be drawn now. Programs that fail are added to `failures`. */
  ready(passes: readonly Pass[], wait: boolean, failures: Map<number, string>): boolean {
    // All start to compile before any is waited for.
    const programs = passes.map((pass) => this.program(pass));
    let ready = true;
    programs.forEach((program, i) => {
      const settled = program.settle(wait || !this.#compilesInBackground);
      if (program.failure) failures.set(passes[i].program, program.failure);
      if (program.failure || !settled) ready = false;
    });
    return ready;
  }

  /** Sizes and clears the canvas. False where the browser gave a smaller buffer than asked for. */
  begin(width: number, height: number): boolean {
    const { gl } = this;
    if (gl.canvas.width !== width) gl.canvas.width = width;
    if (gl.canvas.height !== height) gl.canvas.height = height;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clear(gl.COLOR_BUFFER_BIT);
    return gl.drawingBufferWidth >= width && gl.drawingBufferHeight >= height;
  }

  /** Draws a picture. A pass that is not `kept` gives its target back after its last read. */
  draw(root: Pass, destination: Destination, kept: (key: number) => boolean): void {
    const { textures } = this;
    if (!readsPasses(root)) {
      const uploads = root.inputs.map(({ content }) => textures.upload(content as Upload));
      return this.#runner.run(root, uploads, destination);
    }
    const { readsLeft, readByVertices } = this.#findReads(root);

    const finishReads = ({ inputs }: Pass): void => {
      for (const { content } of inputs) {
        const left = readsLeft.get(content.key);
        if (left) readsLeft.set(content.key, left - 1);
        if (left === 1 && !kept(content.key)) textures.release(content.key);
      }
    };

    const drawToTarget = (pass: Pass): Texture => {
      const inputs = pass.inputs.map(textureOf);
      const target = textures.target(pass, readByVertices.has(pass.key));
      this.#runner.run(pass, inputs, { target, x: 0, y: 0 });
      finishReads(pass);
      return target;
    };

    const textureOf = ({ content }: Node): Texture => {
      if (!isPass(content)) return textures.upload(content);
      return textures.get(content.key) ?? drawToTarget(content);
    };

    this.#runner.run(root, root.inputs.map(textureOf), destination);
    finishReads(root);
  }

  /** Frees what no element wants. */
  collect(wanted: (key: number) => boolean, thorough: boolean): void {
    this.textures.collect(wanted, thorough);
    if (!thorough) return;
    for (const [key, program] of this.programs) {
      if (wanted(key)) continue;
      program.dispose();
      this.programs.delete(key);
    }
  }

  /** A context that is only dropped still counts toward the browser's limit. */
  dispose(): void {
    this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  /** A pass that is drawn already reads nothing. */
  #findReads(root: Pass): Reads {
    const readsLeft = new Map<number, number>();
    const readByVertices = new Set<number>();
    walk(root, ({ key }, reader) => {
      const count = readsLeft.get(key) ?? 0;
      readsLeft.set(key, count + 1);
      if (reader.links[0].shader.kind === 'quads') readByVertices.add(key);
      return count === 0 && !this.textures.get(key);
    });
    return { readsLeft, readByVertices };
  }
}
