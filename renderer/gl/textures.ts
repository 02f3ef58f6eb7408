import type { Pass, Upload } from '../plan/graph.js';

export interface Texture {
  handle: WebGLTexture;
  width: number;
  height: number;
  /** A render target has one. */
  framebuffer?: WebGLFramebuffer;
  /** An upload has these. */
  version?: number;
  painted?: boolean;
  nearest?: boolean;
  repeat?: boolean;
  /** The round in which it was last used. */
  used: number;
}

/** A spare target goes when it has not been needed for this many rounds. */
const SPARE_ROUNDS = 60;

const bytesOf = ({ width, height }: Texture): number => width * height * 4;

/** Rounds up by at most a quarter, so that a picture whose size moves keeps finding a spare target. */
export function bucket(size: number, least: number): number {
  const step = Math.max(least, 2 ** (29 - Math.clz32(size)));
  return Math.ceil(size / step) * step;
}

/** One context's textures: uploads and drawn pictures by key, and a pool of spare targets. */
export class Textures {
  bytes = 0;
  readonly #gl: WebGL2RenderingContext;
  readonly #maxSize: number;
  readonly #filled = new Map<number, Texture>();
  #spare: Texture[] = [];
  #round = 0;

  constructor(gl: WebGL2RenderingContext, maxSize: number) {
    this.#gl = gl;
    this.#maxSize = maxSize;
  }

  get count(): number {
    return this.#filled.size + this.#spare.length;
  }

  get(key: number): Texture | undefined {
    const texture = this.#filled.get(key);
    if (texture) texture.used = this.#round;
    return texture;
  }

  upload({ key, version, width, height, premultiplied, painted, pixels }: Upload): Texture {
    const gl = this.#gl;
    const texture = this.get(key) ?? this.#create(width, height);
    if (texture.version !== version) {
      this.#filled.set(key, texture);
      texture.painted = painted;
      gl.bindTexture(gl.TEXTURE_2D, texture.handle);
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !premultiplied);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, pixels());
      texture.version = version;
    }
    return texture;
  }

  /** A target for a pass. Beyond the pass's size it holds old pixels, which no read reaches. */
  target(pass: Pass): Texture {
    const gl = this.#gl;
    const [width, height] = [pass.width, pass.height].map((size) =>
      pass.exact ? size : Math.min(bucket(size, 32), this.#maxSize),
    );
    const at = this.#spare.findIndex((spare) => spare.width === width && spare.height === height);
    const texture = at < 0 ? this.#create(width, height) : this.#spare.splice(at, 1)[0];
    if (at < 0) {
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
      gl.bindFramebuffer(gl.FRAMEBUFFER, (texture.framebuffer = gl.createFramebuffer()));
      gl.framebufferTexture2D(
        gl.FRAMEBUFFER,
        gl.COLOR_ATTACHMENT0,
        gl.TEXTURE_2D,
        texture.handle,
        0,
      );
    }
    texture.used = this.#round;
    this.#filled.set(pass.key, texture);
    return texture;
  }

  /** Sets how the bound texture is read. */
  sample(texture: Texture, nearest: boolean, repeat: boolean): void {
    const gl = this.#gl;
    if (texture.nearest === nearest && texture.repeat === repeat) return;
    Object.assign(texture, { nearest, repeat });
    for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, name, nearest ? gl.NEAREST : gl.LINEAR);
    for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
      gl.texParameteri(gl.TEXTURE_2D, name, repeat ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  }

  /** Forgets a picture. Its target becomes a spare. */
  release(key: number): void {
    const texture = this.#filled.get(key)!;
    this.#filled.delete(key);
    if (texture.framebuffer) this.#spare.push(texture);
    else this.#delete(texture);
  }

  /** Ends a round of drawing. What is not `wanted` goes; images only when `thorough`, as they cost most to bring back. */
  collect(wanted: (key: number) => boolean, thorough: boolean): void {
    this.#round++;
    for (const [key, { framebuffer, painted }] of this.#filled) {
      if (!wanted(key) && (thorough || framebuffer || painted)) this.release(key);
    }
    this.dropSpares(SPARE_ROUNDS);
  }

  dropSpares(olderThan = -1): void {
    this.#spare = this.#spare.filter(
      (spare) => this.#round - spare.used <= olderThan || this.#delete(spare),
    );
  }

  /** Frees spare targets, then whatever was used longest ago, until at most `limit` bytes are left. */
  evict(limit: number): void {
    if (this.bytes > limit) this.dropSpares();
    if (this.bytes <= limit) return;
    for (const [key, texture] of [...this.#filled].sort(([, a], [, b]) => a.used - b.used)) {
      if (this.bytes <= limit) break;
      this.#filled.delete(key);
      this.#delete(texture);
    }
  }

  #create(width: number, height: number): Texture {
    const gl = this.#gl;
    const texture = { handle: gl.createTexture(), width, height, used: this.#round };
    gl.bindTexture(gl.TEXTURE_2D, texture.handle);
    this.bytes += bytesOf(texture);
    return texture;
  }

  #delete(texture: Texture): void {
    if (texture.framebuffer) this.#gl.deleteFramebuffer(texture.framebuffer);
    this.#gl.deleteTexture(texture.handle);
    this.bytes -= bytesOf(texture);
  }
}
