import type {
  PassCode,
  PassOptions,
  Picture,
  Rect,
  Shader,
  Uniforms,
} from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import { hash } from './hash.js';

/** Pixels that go to the GPU once. */
export interface Upload {
  key: number;
  /** It rises when the pixels change, as a video's do. */
  version: number;
  width: number;
  height: number;
  premultiplied?: boolean;
  /** Its colours are not to be multiplied by alpha. */
  straight?: boolean;
  /** It holds the file's own numbers, whatever colour profile or gamma the file names. */
  raw?: boolean;
  /** It was painted for one size, so it is of no use once that has changed. */
  painted?: boolean;
  pixels(): TexImageSource;
}

/** One shader of a pass. Shaders that have fused are the links of one pass, in order. */
export interface Link {
  shader: PassCode;
  uniforms: Uniforms;
  /** How it reads its pictures. */
  clear: boolean;
  nearest: boolean;
}

/** What `uv` and lengths mean in a pass. */
export interface Space {
  frame: Rect;
  density: number;
}

/** One draw call. */
export interface Pass {
  key: number;
  /** Its program's key. It follows from the shaders and the way of reading, never from a value. */
  program: number;
  links: readonly Link[];
  from: Node;
  /** `from`, and the pictures among the uniforms. */
  inputs: readonly Node[];
  space: Space;
  rect: Rect;
  /** In texels. */
  width: number;
  height: number;
  /** `from` is read without filtering. */
  nearest: boolean;
  /** Each pixel reads the texel of `from` that lies under it, and no other. */
  direct: boolean;
  /** Its result stays on the GPU while an element uses it. */
  keep?: boolean;
  /** Its target is no larger than the picture. */
  exact?: boolean;
  /** Of quads: how many, and the pass that is drawn with them. It has the same inputs and target. */
  count?: number;
  backdrop?: Pass;
}

/** A picture, as texels of an upload or of a pass's target, stretched over its rectangle. */
export interface Node extends Picture {
  readonly content: Upload | Pass;
  readonly texels: Rect;
}

/** The messages of programs that did not build, by their key. */
export type Failures = ReadonlyMap<number, string>;

/** Thrown while planning, for a shader that is known not to build. */
export class ShaderError extends Error {}

type Options = PassOptions & { from: Picture; exact?: boolean };

export const COPY = shader('vec4 fxColor(vec4 color, vec2 uv) { return color; }');

const LOOP = /\bfor ?\(/;

const shaderKeys = new WeakMap<object, number>();

function keyOf(code: PassCode): number {
  let key = shaderKeys.get(code);
  if (key === undefined) {
    key = hash(JSON.stringify(code));
    shaderKeys.set(code, key);
  }
  return key;
}

/** What a link adds to its program's key. */
function linkKey({ shader, clear, nearest }: Link): number {
  return hash(keyOf(shader), clear, nearest);
}

export function isPass(content: Upload | Pass): content is Pass {
  return 'links' in content;
}

export function isNode(value: unknown): value is Node {
  return typeof value === 'object' && 'content' in value!;
}

export function rectOf(width: number, height: number): Rect {
  return { x: 0, y: 0, width, height };
}

export function sameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** The picture that these texels give when they are stretched over a rectangle. */
export function view(
  content: Upload | Pass,
  { x, y, width, height }: Rect,
  texels = rectOf(content.width, content.height),
  step = 1,
): Node {
  const version = isPass(content) ? 0 : content.version;
  const place = [x, y, width, height, texels.x, texels.y, texels.width, texels.height];
  const aligned = width === texels.width && height === texels.height;
  return {
    x,
    y,
    width,
    height,
    step,
    aligned,
    key: hash(content, version, place),
    content,
    texels,
  };
}

/** The pass that draws exactly this picture, in this space, if there is one. */
export function ownPass(node: Node, { frame }: Space): Pass | undefined {
  const { content } = node;
  if (!isPass(content) || !node.aligned) return undefined;
  if (!sameRect(node, content.rect) || !sameRect(frame, content.space.frame)) return undefined;
  return content;
}

/** Each pixel of the result depends on the pixel under it alone. */
function isPointwise({ shader }: Link, { step = 1 }: Options): boolean {
  return shader.kind === 'color' && step === 1;
}

/** Whether a colour shader may fuse onto the end of this pass. */
function takesTail({ links, keep }: Pass): boolean {
  const first = links[0].shader;
  if (keep || first.kind === 'standalone' || first.kind === 'quads') return false;
  if ((links[links.length - 1].shader as Shader).data) return false;
  // A loop is costly. Left alone, its result can be kept while the effects after it move.
  return first.kind === 'color' || !LOOP.test(first.glsl);
}

/** A pass of one shader. */
function lonePass(space: Space, link: Link, options: Options): Pass {
  const from = options.from as Node;
  const { rect = from, step = 1, keep, exact, count } = options;
  const { frame, density } = space;
  const values = Object.values(link.uniforms);

  // Fetching a texel is exact, and quicker than filtering.
  const texelForPixel = isPointwise(link, options) && from.aligned;
  const nearest = link.nearest || texelForPixel;
  // Never for a pass with a rectangle of its own, whose program would then depend on a radius.
  const direct = texelForPixel && !options.rect;

  const program = hash(linkKey(link), nearest, direct);
  const place = [rect.x, rect.y, rect.width, rect.height, step, frame.width, frame.height, density];
  return {
    key: hash(program, from, values, place, exact, count),
    program,
    links: [link],
    from,
    inputs: [from, ...values.filter(isNode)],
    space,
    rect,
    width: Math.ceil(rect.width / step),
    height: Math.ceil(rect.height / step),
    nearest,
    direct,
    keep,
    exact,
    count,
  };
}

/** The pass that draws the input of `tail`, with the shader of `tail` added, if it takes one. */
function fusedPass(tail: Pass): Pass | undefined {
  const { from, keep, exact } = tail;
  const head = ownPass(from, tail.space);
  if (!head || !sameRect(tail.rect, from) || !takesTail(head)) return undefined;
  const [link] = tail.links;
  const program = hash(head.program, linkKey(link));
  return {
    ...head,
    key: hash(head, program, Object.values(link.uniforms), exact),
    program,
    links: [...head.links, link],
    inputs: [...head.inputs, ...tail.inputs.slice(1)],
    keep,
    exact,
  };
}

/** Builds the passes of one picture. Neighbouring shaders fuse as they are added. */
export class Graph {
  /** The longest side, and the largest area, of any pass. */
  longest = 0;
  largest = 0;
  readonly #failures: Failures;

  constructor(failures: Failures) {
    this.#failures = failures;
  }

  pass(space: Space, code: PassCode, uniforms: Uniforms, options: Options): Node {
    const link = { shader: code, uniforms, clear: !!options.clear, nearest: !!options.nearest };
    const pass =
      code.kind === 'standalone'
        ? this.#standalonePass(space, link, options)
        : lonePass(space, link, options);
    this.#refuseFailed(pass);
    if (code.kind === 'quads' && code.backdrop) {
      const backdrop = { shader: code.backdrop, uniforms, clear: false, nearest: false };
      pass.backdrop = lonePass(space, backdrop, { from: pass.from });
      this.#refuseFailed(pass.backdrop);
    }

    const fused = isPointwise(link, options) && fusedPass(pass);
    // A fused program that fails is split, until the shader at fault stands alone.
    if (fused && !this.#failures.has(fused.program)) return view(fused, pass.rect);

    if (!options.fixedSize) {
      this.longest = Math.max(this.longest, pass.width, pass.height);
      this.largest = Math.max(this.largest, pass.width * pass.height);
    }
    return view(pass, pass.rect, undefined, options.step);
  }

  #refuseFailed({ program }: Pass): void {
    const failure = this.#failures.get(program);
    if (failure) throw new ShaderError(failure);
  }

  /** A standalone shader reads and writes whole textures, so each of its pictures must fill one. */
  #standalonePass(space: Space, link: Link, options: Options): Pass {
    const from = this.#fillingTexture(space, options.from as Node);
    const uniforms = { ...link.uniforms };
    for (const [name, value] of Object.entries(uniforms)) {
      if (isNode(value)) uniforms[name] = this.#fillingTexture(space, value);
    }
    return lonePass(space, { ...link, uniforms }, { ...options, from, exact: true });
  }

  /** The same picture in a texture that it fills. */
  #fillingTexture(space: Space, node: Node): Node {
    const { content, texels } = node;
    const fills = isPass(content)
      ? content.exact
      : sameRect(texels, rectOf(content.width, content.height));
    return fills ? node : this.pass(space, COPY, {}, { from: node, exact: true });
  }
}
