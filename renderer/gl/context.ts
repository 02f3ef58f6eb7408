import type { Rect } from '../../chain/picture.js';
import { glslName, prefixOf } from './compose.js';
import { isNode, isPass, type Node, type Pass } from '../plan/graph.js';
import { Program } from './program.js';
import { type Texture, Textures } from './textures.js';

/** Larger canvases fail on some devices whose textures may be larger. */
const MAX_SIZE = 8192;
const FIRST_VERTEX_CONVENTION = 0x8e4d;

/** The matrix that a shader reads a picture with: see `reader` in compose.ts. */
function mapOf(
  { x, y, width, height, step, texels }: Node,
  texture: Texture,
  frame: Rect,
): number[] {
  const across = texels.width / width;
  const down = texels.height / height;
  const { width: w, height: h } = texture;
  return [
    (frame.width * across) / w,
    (frame.height * down) / h,
    (texels.x - x * across) / w,
    (texels.y - y * down) / h,
    (texels.x + 0.5) / w,
    (texels.y + 0.5) / h,
    (texels.x + texels.width - 0.5) / w,
    (texels.y + texels.height - 0.5) / h,
    frame.width / step,
    frame.height / step,
    -(x + width / 2) / step,
    -(y + height / 2) / step,
    width / 2 / step,
    height / 2 / step,
    w,
    h,
  ];
}

/** Calls `visit` once for each read of a pass under `root`, and goes below those for which it returns true. */
export function walk(root: Pass, visit: (pass: Pass, reader: Pass) => boolean): void {
  for (const { content } of root.inputs)
    if (isPass(content) && visit(content, root)) walk(content, visit);
}

/** A WebGL2 context with its programs and textures. All of it is rebuilt from plans, so a lost one is simply replaced. */
export class Context {
  readonly gl: WebGL2RenderingContext;
  readonly maxSize: number;
  readonly textures: Textures;
  readonly programs = new Map<number, Program>();
  readonly born = performance.now();
  readonly #parallel: boolean;
  #current?: Program;

  static create(canvas: HTMLCanvasElement | OffscreenCanvas): Context | undefined {
    const gl = canvas.getContext('webgl2', {
      antialias: false,
      depth: false,
    }) as WebGL2RenderingContext | null;
    return gl ? new Context(gl) : undefined;
  }

  private constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.maxSize = Math.min(MAX_SIZE, (gl.getParameter(gl.MAX_TEXTURE_SIZE) as number) || MAX_SIZE);
    this.textures = new Textures(gl, this.maxSize);
    this.#parallel = !!gl.getExtension('KHR_parallel_shader_compile');
    // Where this exists, flat varyings are slow by the default convention. Ours are the same at every vertex.
    gl.getExtension('WEBGL_provoking_vertex')?.provokingVertexWEBGL(FIRST_VERTEX_CONVENTION);
    gl.disable(gl.DITHER);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  }

  get lost(): boolean {
    return this.gl.isContextLost();
  }

  /** A pass's program. Asking for it starts its compilation. */
  program(pass: Pass): Program {
    let program = this.programs.get(pass.program);
    if (!program) this.programs.set(pass.program, (program = new Program(this.gl, pass)));
    return program;
  }

  /** Whether all of these passes can be drawn now. Programs that did not build are added to `failures`. */
  ready(passes: readonly Pass[], wait: boolean, failures: Map<number, string>): boolean {
    let ready = true;
    // All start before any is waited for.
    passes
      .map((pass) => this.program(pass))
      .forEach((program, i) => {
        if (!program.settle(wait || !this.#parallel) || program.failure) ready = false;
        if (program.failure) failures.set(passes[i].program, program.failure);
      });
    return ready;
  }

  /** Sizes and clears the canvas. False where the browser gave a smaller buffer than was asked for. */
  begin(width: number, height: number): boolean {
    const {
      gl,
      gl: { canvas },
    } = this;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clear(gl.COLOR_BUFFER_BIT);
    return gl.drawingBufferWidth >= width && gl.drawingBufferHeight >= height;
  }

  /** Draws a picture on the canvas, with its top-left corner at x, y. Passes that are not `kept` give their targets back. */
  draw(root: Pass, x: number, y: number, kept: (key: number) => boolean): void {
    const { textures } = this;
    const reads = new Map<number, number>();
    walk(root, ({ key }) => {
      const count = reads.get(key) ?? 0;
      reads.set(key, count + 1);
      return !count && !textures.get(key);
    });
    const run = (pass: Pass): Texture | undefined => {
      const inputs = pass.inputs.map(({ content }) =>
        isPass(content) ? (textures.get(content.key) ?? run(content)!) : textures.upload(content),
      );
      const target = pass === root ? undefined : textures.target(pass);
      this.#drawPass(pass, inputs, target, x, y);
      for (const {
        content: { key },
      } of pass.inputs) {
        const left = reads.get(key);
        if (left) reads.set(key, left - 1);
        if (left === 1 && !kept(key)) textures.release(key);
      }
      return target;
    };
    run(root);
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

  #drawPass(
    pass: Pass,
    inputs: Texture[],
    target: Texture | undefined,
    x: number,
    y: number,
  ): void {
    const { gl } = this;
    const {
      rect,
      width,
      height,
      links,
      from: { texels },
      space: { frame, density },
    } = pass;
    const [{ shader, nearest }] = links;
    const standalone = shader.kind === 'standalone';
    const program = this.program(pass);
    if (program !== this.#current) (this.#current = program).use();

    let unit = 0;
    const bind = (name: string, node: Node, key = ''): void => {
      if (!program.has(name)) return;
      const texture = inputs[pass.inputs.indexOf(node)];
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture.handle);
      // Our own shaders filter and clamp in their code; a standalone one needs the texture to.
      this.textures.sample(
        texture,
        standalone && nearest,
        standalone && !!shader.repeat?.includes(key),
      );
      program.set(name, [unit++]);
      if (program.has(`${name}_map`)) program.set(`${name}_map`, mapOf(node, texture, frame));
    };
    bind(standalone ? 'u_source' : 'fxInput', pass.from);
    links.forEach(({ uniforms }, index) => {
      const prefix = standalone ? '' : prefixOf(index);
      for (const key in uniforms) {
        const value = uniforms[key];
        const name = prefix + glslName(key);
        if (isNode(value)) bind(name, value, key);
        else program.set(name, typeof value === 'object' ? (value as number[]) : [+value]);
      }
      if (!('amount' in uniforms)) program.set(`${prefix}u_amount`, [1]);
    });

    // Targets hold their top row first, as uploads do; the canvas holds its bottom row first.
    const left = target ? 0 : x;
    const top = target ? 0 : gl.drawingBufferHeight - y;
    program.set('fxGrid', [
      left,
      top,
      rect.width / width / frame.width,
      ((target ? 1 : -1) * rect.height) / height / frame.height,
    ]);
    program.set('fxTexel', [texels.x - left, texels.y + top, target ? 1 : -1]);
    program.set('fxStart', [rect.x / frame.width, rect.y / frame.height]);
    program.set('fxSize', [frame.width / density, frame.height / density]);
    program.set('fxDensity', [density]);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target?.framebuffer ?? null);
    gl.viewport(left, target ? 0 : top - height, width, height);
    // A user's shader may discard pixels or move the quad, and must not uncover another picture.
    if (target && links.some(({ shader }) => shader.explain)) gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }
}
