import type {
  PassOptions,
  Picture,
  Rect,
  Shader,
  Standalone,
  Uniforms,
} from '../../chain/picture.js';
import { shader } from '../../chain/shader.js';
import { hash } from './hash.js';

/** Pixels that go to the GPU once. */
export interface Upload {
  key: number;
  version: number;
  width: number;
  height: number;
  premultiplied?: boolean;
  /** It was painted for one size, so it is of no use once that has changed. */
  painted?: boolean;
  pixels(): TexImageSource;
}

/** One shader of a pass. */
export interface Link {
  shader: Shader | Standalone;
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
  /** The key of its program: it follows from the shaders and the way of reading, never from a value. */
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
  keep?: boolean;
  /** Its target is no larger than the picture. */
  exact?: boolean;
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

export const COPY = shader('vec4 fxColor(vec4 c,vec2 uv){return c;}');

const shaderKeys = new WeakMap<object, number>();

function keyOf(code: Shader | Standalone): number {
  if (!shaderKeys.has(code)) shaderKeys.set(code, hash(JSON.stringify(code)));
  return shaderKeys.get(code)!;
}

export const isPass = (content: Upload | Pass): content is Pass => 'links' in content;
export const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && 'content' in value!;

export const rectOf = (width: number, height: number): Rect => ({ x: 0, y: 0, width, height });
export const sameRect = (a: Rect, b: Rect): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

export function view(
  content: Upload | Pass,
  { x, y, width, height }: Rect,
  texels = rectOf(content.width, content.height),
  step = 1,
): Node {
  const version = isPass(content) ? 0 : content.version;
  const key = hash(
    content,
    version,
    x,
    y,
    width,
    height,
    texels.x,
    texels.y,
    texels.width,
    texels.height,
  );
  return { x, y, width, height, step, key, content, texels };
}

/** Each texel is one drawn pixel. */
export const isAligned = (node: Node): boolean =>
  node.width === node.texels.width && node.height === node.texels.height;

/** The pass that draws exactly this picture, in this space, if there is one. */
export function ownPass(node: Node, { frame }: Space): Pass | undefined {
  const { content } = node;
  return isPass(content) &&
    isAligned(node) &&
    sameRect(node, content.rect) &&
    sameRect(frame, content.space.frame)
    ? content
    : undefined;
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

  pass(
    space: Space,
    code: Shader | Standalone,
    uniforms: Uniforms,
    options: PassOptions & { from: Picture; exact?: boolean },
  ): Node {
    let from = options.from as Node;
    const { rect = from, step = 1, keep } = options;
    const standalone = code.kind === 'standalone';
    const exact = standalone || options.exact;
    if (standalone) {
      from = this.#filling(space, from);
      uniforms = Object.fromEntries(
        Object.entries(uniforms).map(([name, value]) => [
          name,
          isNode(value) ? this.#filling(space, value) : value,
        ]),
      );
    }
    const values = Object.values(uniforms);
    const pictures = values.filter(isNode);
    const pointwise = code.kind === 'color' && step === 1;
    const clear = !!options.clear;
    // Fetching a texel is exact, and quicker than filtering.
    const nearest = !!options.nearest || (pointwise && isAligned(from));
    // Never for a pass with a rectangle of its own, whose program would then depend on a radius.
    const direct = pointwise && isAligned(from) && !options.rect;
    const link = { shader: code, uniforms, clear, nearest: !!options.nearest };
    const reading = hash(keyOf(code), clear, link.nearest);
    const program = hash(reading, nearest, direct);
    const failure = this.#failures.get(program);
    if (failure) throw new ShaderError(failure);

    const head = pointwise && sameRect(rect, from) ? ownPass(from, space) : undefined;
    if (head && !head.keep && takesTail(head)) {
      // A fused program that fails is split, until the shader at fault stands alone.
      const fused = hash(head.program, reading);
      if (!this.#failures.has(fused)) {
        const links = [...head.links, link];
        return view(
          {
            ...head,
            key: hash(head, fused, values, exact),
            program: fused,
            links,
            inputs: [...head.inputs, ...pictures],
            keep,
            exact,
          },
          rect,
        );
      }
    }

    const { frame, density } = space;
    const [width, height] = [Math.ceil(rect.width / step), Math.ceil(rect.height / step)];
    this.longest = Math.max(this.longest, width, height);
    this.largest = Math.max(this.largest, width * height);
    const key = hash(
      program,
      from,
      values,
      rect.x,
      rect.y,
      rect.width,
      rect.height,
      step,
      frame.width,
      frame.height,
      density,
      exact,
    );
    return view(
      {
        key,
        program,
        links: [link],
        from,
        inputs: [from, ...pictures],
        space,
        rect,
        width,
        height,
        nearest,
        direct,
        keep,
        exact,
      },
      rect,
      undefined,
      step,
    );
  }

  /** The same picture in a texture that it fills. */
  #filling(space: Space, node: Node): Node {
    const { content, texels } = node;
    const fills = isPass(content)
      ? content.exact
      : sameRect(texels, rectOf(content.width, content.height));
    return fills ? node : this.pass(space, COPY, {}, { from: node, exact: true });
  }
}

/** A shader with a loop is costly: left alone, its result can be kept while the effects after it move. */
function takesTail({ links }: Pass): boolean {
  const last = links[links.length - 1].shader;
  const first = links[0].shader;
  return (
    last.kind !== 'standalone' &&
    !last.data &&
    (first.kind === 'color' || !/\bfor ?\(/.test((first as Shader).glsl))
  );
}
