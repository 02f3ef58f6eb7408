import type { Sampling } from '../../chain/picture.js';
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
  /** How its sampler is set just now. */
  minFilter?: number;
  wrap?: number;
  /** Absent until it is first read with mipmaps. They go stale when its pixels change. */
  mipmaps?: 'fresh' | 'stale';
  /** The round in which it was last used. */
  used: number;
}

/** A spare target goes when it has not been needed for this many rounds. */
const SPARE_ROUNDS = 60;

/** The sides of targets are multiples of this, or of more when they are large. */
export const TARGET_STEP = 32;

const BYTES_PER_TEXEL = 4;

const WRAP_MODES = { clamp: 'CLAMP_TO_EDGE', repeat: 'REPEAT', mirror: 'MIRRORED_REPEAT' } as const;

/** Mipmaps add a third. */
function bytesOf({ width, height, mipmaps }: Texture): number {
  const bytes = width * height * BYTES_PER_TEXEL;
  return mipmaps ? Math.ceil((bytes * 4) / 3) : bytes;
}

/**
 * Rounds up by at most a quarter, in steps of at least `least`, so that a picture whose size moves
 * keeps finding a spare target.
 */
export function bucket(size: number, least: number): number {
  const powerOfTwoBelow = 2 ** (31 - Math.clz32(size));
  const step = Math.max(least, powerOfTwoBelow / 4);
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

  /** The texture of an upload. Its pixels are sent only when they are new. */
  upload(upload: Upload): Texture {
    const { key, version, width, height, premultiplied, straight, raw, painted, pixels } = upload;
    const texture = this.get(key) ?? this.#create(width, height);
    if (texture.version === version) return texture;

    const gl = this.#gl;
    this.#filled.set(key, texture);
    texture.painted = painted;
    gl.bindTexture(gl.TEXTURE_2D, texture.handle);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, !premultiplied && !straight);
    gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, raw ? gl.NONE : gl.BROWSER_DEFAULT_WEBGL);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, pixels());
    texture.version = version;
    texture.mipmaps &&= 'stale';
    return texture;
  }

  /**
   * A target for a pass. Beyond the pass's size it holds old pixels, which no read reaches. With
   * `rested`, it has not been used in this round.
   */
  target(pass: Pass, rested = false): Texture {
    const [width, height] = [pass.width, pass.height].map((size) =>
      pass.exact ? size : Math.min(bucket(size, TARGET_STEP), this.#maxSize),
    );
    const texture = this.#takeSpare(width, height, rested) ?? this.#createTarget(width, height);
    texture.used = this.#round;
    texture.mipmaps &&= 'stale';
    this.#filled.set(pass.key, texture);
    return texture;
  }

  /** Sets how the bound texture is read. */
  sample(texture: Texture, { nearest, wrap: mode = 'clamp', mipmaps }: Sampling): void {
    const gl = this.#gl;
    const filter = nearest ? gl.NEAREST : gl.LINEAR;
    const mipmapFilter = nearest ? gl.NEAREST_MIPMAP_LINEAR : gl.LINEAR_MIPMAP_LINEAR;
    const minFilter = mipmaps ? mipmapFilter : filter;
    const wrap = gl[WRAP_MODES[mode]];
    if (mipmaps && texture.mipmaps !== 'fresh') this.#generateMipmaps(texture);
    if (texture.minFilter === minFilter && texture.wrap === wrap) return;

    texture.minFilter = minFilter;
    texture.wrap = wrap;
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, minFilter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, wrap);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, wrap);
  }

  /** Forgets a picture. Its target becomes a spare. */
  release(key: number): void {
    const texture = this.#filled.get(key)!;
    this.#filled.delete(key);
    if (texture.framebuffer) this.#spare.push(texture);
    else this.#delete(texture);
  }

  /**
   * Ends a round of drawing. What is not `wanted` goes; images only when `thorough`, as they cost
   * most to bring back.
   */
  collect(wanted: (key: number) => boolean, thorough: boolean): void {
    this.#round++;
    for (const [key, { framebuffer, painted }] of this.#filled) {
      if (!wanted(key) && (thorough || framebuffer || painted)) this.release(key);
    }
    this.dropSpares(SPARE_ROUNDS);
  }

  /** Frees the spare targets that have been idle for more than this many rounds; by default, all. */
  dropSpares(olderThan = -1): void {
    const recent: Texture[] = [];
    for (const spare of this.#spare) {
      if (this.#round - spare.used > olderThan) this.#delete(spare);
      else recent.push(spare);
    }
    this.#spare = recent;
  }

  /** Frees spare targets, then what was used longest ago, until at most `limit` bytes are left. */
  evict(limit: number): void {
    if (this.bytes > limit) this.dropSpares();
    if (this.bytes <= limit) return;
    const oldestFirst = [...this.#filled].sort(([, a], [, b]) => a.used - b.used);
    for (const [key, texture] of oldestFirst) {
      if (this.bytes <= limit) return;
      this.#filled.delete(key);
      this.#delete(texture);
    }
  }

  #generateMipmaps(texture: Texture): void {
    this.#gl.generateMipmap(this.#gl.TEXTURE_2D);
    this.bytes -= bytesOf(texture);
    texture.mipmaps = 'fresh';
    this.bytes += bytesOf(texture);
  }

  #takeSpare(width: number, height: number, rested: boolean): Texture | undefined {
    const lastRound = rested ? this.#round - 1 : this.#round;
    const index = this.#spare.findIndex(
      (spare) => spare.width === width && spare.height === height && spare.used <= lastRound,
    );
    return index < 0 ? undefined : this.#spare.splice(index, 1)[0];
  }

  #createTarget(width: number, height: number): Texture {
    const gl = this.#gl;
    const texture = this.#create(width, height);
    // Not `texStorage2D`, whose storage could never gain mipmaps.
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    texture.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, texture.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture.handle, 0);
    return texture;
  }

  /** A texture without storage, left bound. */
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
