import { memo } from '../../chain/memo.js';
import type { Rect } from '../../chain/picture.js';
import { isNode, type Link, type Node, type Pass } from '../plan/graph.js';
import { VERTICES_PER_QUAD } from './compose-quads.js';
import { glslName, prefixOf } from './declarations.js';
import { CORNER_LOCATION, type Program } from './program.js';
import type { Texture, Textures } from './textures.js';

/** What stands in for the canvas. Like that, it is blank at first and holds its bottom row first. */
export interface Screen {
  readonly framebuffer: WebGLFramebuffer;
  readonly height: number;
}

/** Where a pass draws: on a target, a screen or else the canvas. Its top-left corner is at `x`, `y`. */
export interface Destination {
  target?: Texture;
  screen?: Screen;
  x: number;
  y: number;
}

/** A triangle strip over the unit square. */
const CORNERS = new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]);

/** The matrix that a shader reads a picture with, column by column. */
function mapOf(picture: Node, texture: Texture, frame: Rect): number[] {
  const { x, y, width, height, step, texels } = picture;
  const across = texels.width / width;
  const down = texels.height / height;
  return [
    // From `uv` to texture coordinates: a scale and an offset.
    (frame.width * across) / texture.width,
    (frame.height * down) / texture.height,
    (texels.x - x * across) / texture.width,
    (texels.y - y * down) / texture.height,
    // The centres of the first and the last texel. Reads are held between them, off neighbours.
    (texels.x + 0.5) / texture.width,
    (texels.y + 0.5) / texture.height,
    (texels.x + texels.width - 0.5) / texture.width,
    (texels.y + texels.height - 0.5) / texture.height,
    // From `uv` to steps from the picture's centre: a scale and an offset.
    frame.width / step,
    frame.height / step,
    -(x + width / 2) / step,
    -(y + height / 2) / step,
    // Half the picture's size in steps, and the texture's size.
    width / 2 / step,
    height / 2 / step,
    texture.width,
    texture.height,
  ];
}

// Joining and hashing a uniform's name anew is a large part of a small draw's script time.
const uniformNamer = memo((prefix) => memo((key) => prefix + glslName(key)));
const mapNameOf = memo((sampler) => `${sampler}_map`);

/** Quads do not cover their pass. A user's shader, which has `explain`, may discard pixels. */
function leavesGaps({ shader }: Link): boolean {
  return shader.kind === 'quads' || !!shader.explain;
}

/** Makes the GL calls of one pass, whose inputs are ready. */
export class PassRunner {
  readonly #gl: WebGL2RenderingContext;
  readonly #textures: Textures;
  readonly #programOf: (pass: Pass) => Program;
  /** The program in use. */
  #program!: Program;

  constructor(gl: WebGL2RenderingContext, textures: Textures, programOf: (pass: Pass) => Program) {
    this.#gl = gl;
    this.#textures = textures;
    this.#programOf = programOf;
    gl.disable(gl.DITHER);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, CORNERS, gl.STATIC_DRAW);
    gl.enableVertexAttribArray(CORNER_LOCATION);
    gl.vertexAttribPointer(CORNER_LOCATION, 2, gl.FLOAT, false, 0, 0);

    // Where this extension exists, flat varyings are slow by the default convention. Ours are the
    // same at every vertex.
    const provoking = gl.getExtension('WEBGL_provoking_vertex');
    provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  /** `inputs` are the textures of `pass.inputs`, in order. */
  run(pass: Pass, inputs: readonly Texture[], destination: Destination): void {
    const gl = this.#gl;
    const { target, screen } = destination;
    gl.bindFramebuffer(gl.FRAMEBUFFER, (target ?? screen)?.framebuffer ?? null);
    // A target holds another picture's pixels. The canvas has been cleared.
    if (target && pass.links.some(leavesGaps)) gl.clear(gl.COLOR_BUFFER_BIT);

    const [{ shader }] = pass.links;
    if (shader.kind === 'quads') this.#drawQuads(pass, inputs, destination);
    else this.#drawRect(pass, inputs, destination);
  }

  #drawRect(pass: Pass, inputs: readonly Texture[], destination: Destination): void {
    this.#prepare(pass, inputs, destination);
    this.#gl.drawArrays(this.#gl.TRIANGLE_STRIP, 0, 4);
  }

  #drawQuads(pass: Pass, inputs: readonly Texture[], destination: Destination): void {
    const gl = this.#gl;
    const { backdrop, rect, count = 0 } = pass;
    if (backdrop) {
      const x = destination.x + backdrop.rect.x - rect.x;
      const y = destination.y + backdrop.rect.y - rect.y;
      this.#drawRect(backdrop, inputs, { ...destination, x, y });
    }

    this.#prepare(pass, inputs, destination);
    this.#program.set('fxRect', [rect.x, rect.y, rect.width, rect.height]);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.enable(gl.BLEND);
    gl.drawArrays(gl.TRIANGLES, 0, count * VERTICES_PER_QUAD);
    gl.disable(gl.BLEND);
  }

  #prepare(pass: Pass, inputs: readonly Texture[], destination: Destination): void {
    this.#use(this.#programOf(pass));
    this.#setUniforms(pass, inputs);
    this.#place(pass, destination);
  }

  #use(program: Program): void {
    if (program === this.#program) return;
    this.#program = program;
    program.use();
  }

  #setUniforms(pass: Pass, inputs: readonly Texture[]): void {
    const gl = this.#gl;
    const program = this.#program;
    const [{ shader, nearest }] = pass.links;
    const standalone = shader.kind === 'standalone';

    let unit = 0;
    const bindPicture = (name: string, picture: Node, key = 'source'): void => {
      if (!program.has(name)) return;
      const texture = inputs[pass.inputs.indexOf(picture)];
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture.handle);
      // Our own shaders filter and clamp in their code; a standalone one needs the texture to.
      this.#textures.sample(texture, standalone ? { nearest, ...shader.sampling?.[key] } : {});
      program.set(name, [unit]);
      unit++;
      const map = mapNameOf(name);
      if (program.has(map)) program.set(map, mapOf(picture, texture, pass.space.frame));
    };

    bindPicture(standalone ? 'u_source' : 'fxInput', pass.from);
    pass.links.forEach(({ uniforms }, index) => {
      const nameOf = uniformNamer(standalone ? '' : prefixOf(index));
      for (const key in uniforms) {
        const value = uniforms[key];
        const name = nameOf(key);
        if (isNode(value)) bindPicture(name, value, key);
        else program.set(name, Array.isArray(value) ? value : [Number(value)]);
      }
      if (!('amount' in uniforms)) program.set(nameOf('amount'), [1]);
    });
  }

  /** Sets the viewport, and the uniforms that turn `gl_FragCoord` into `uv` and into texels. */
  #place(pass: Pass, { target, screen, x, y }: Destination): void {
    const gl = this.#gl;
    const program = this.#program;
    const { rect, width, height } = pass;
    const { frame, density } = pass.space;
    const { texels } = pass.from;

    // Targets hold their top row first, as uploads do; the canvas holds its bottom row first.
    const down = target ? 1 : -1;
    const top = target ? y : (screen?.height ?? gl.drawingBufferHeight) - y;
    gl.viewport(x, target ? top : top - height, width, height);

    const uPerPixel = rect.width / width / frame.width;
    const vPerPixel = rect.height / height / frame.height;
    program.set('fxGrid', [x, top, uPerPixel, down * vPerPixel]);
    program.set('fxStart', [rect.x / frame.width, rect.y / frame.height]);
    program.set('fxTexel', [texels.x - x, texels.y - down * top, down]);
    program.set('fxSize', [frame.width / density, frame.height / density]);
    program.set('fxDensity', [density]);
  }
}
