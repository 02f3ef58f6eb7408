import type { Screen } from './pass-runner.js';

/** Whether the GPU has finished is asked this often. */
const POLL_MS = 2;

/** GL's bottom row comes first. */
function flipRows({ data, width, height }: ImageData): void {
  const stride = width * 4;
  const spare = new Uint8ClampedArray(stride);
  for (let top = 0, bottom = (height - 1) * stride; top < bottom; top += stride, bottom -= stride) {
    spare.set(data.subarray(top, top + stride));
    data.copyWithin(top, bottom, bottom + stride);
    data.set(spare, bottom);
  }
}

function unpremultiply({ data }: ImageData): void {
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3];
    if (alpha === 0 || alpha === 255) continue;
    const scale = 255 / alpha;
    data[i] *= scale;
    data[i + 1] *= scale;
    data[i + 2] *= scale;
  }
}

/** Resolves when the GPU has done all that it was given so far, or the context is lost. */
async function finished(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  gl.deleteSync(fence);
}

/** A blank screen to draw on in place of the canvas, whose pixels are read without a stall. */
export class Readback implements Screen {
  readonly framebuffer: WebGLFramebuffer;
  readonly height: number;
  readonly #gl: WebGL2RenderingContext;
  readonly #width: number;
  readonly #storage: WebGLRenderbuffer;

  constructor(gl: WebGL2RenderingContext, width: number, height: number) {
    this.#gl = gl;
    this.#width = width;
    this.height = height;
    this.#storage = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, this.#storage);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
    this.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.framebufferRenderbuffer(
      gl.FRAMEBUFFER,
      gl.COLOR_ATTACHMENT0,
      gl.RENDERBUFFER,
      this.#storage,
    );
  }

  /** What has been drawn up to this call, or nothing if the context is lost meanwhile. */
  async read(): Promise<ImageData | undefined> {
    const gl = this.#gl;
    const [width, height] = [this.#width, this.height];
    const image = new ImageData(width, height);
    const buffer = gl.createBuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, image.data.length, gl.STREAM_READ);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);

    await finished(gl);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, image.data);
    gl.deleteBuffer(buffer);
    if (gl.isContextLost()) return undefined;
    flipRows(image);
    unpremultiply(image);
    return image;
  }

  /** A read that has begun goes on. */
  dispose(): void {
    this.#gl.deleteFramebuffer(this.framebuffer);
    this.#gl.deleteRenderbuffer(this.#storage);
  }
}
