/**
 * A rectangle in drawn pixels, from the frame's top-left corner, y down. Overhang has negative `x`
 * and `y`.
 */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * A picture that can be drawn. It is a description: nothing runs unless the final picture needs it.
 */
export interface Picture extends Readonly<Rect> {
  /** Drawn pixels per texel: 1, or more in a reduced picture. */
  readonly step: number;
  /** Each texel is one drawn pixel, so reads at whole pixels need no filtering. */
  readonly aligned: boolean;
  /** Equal for pictures with equal pixels. */
  readonly key: number;
}

export type Uniform = number | boolean | readonly number[] | Picture;

/** The key `wave-height` is `u_wave_height` in GLSL. */
export type Uniforms = Readonly<Record<string, Uniform>>;

/**
 * GLSL ES 3.00 with one entry point: `vec4 fxColor(vec4 color, vec2 uv)`, `vec2 fxWarp(vec2 uv)` or
 * `vec4 fxMain(vec2 uv)`. Colours are premultiplied, and `uv` runs from 0 to 1 over the frame, y
 * down.
 *
 * It is given `fxSource(uv)`, `fxAmount`, `fxSize` (the frame, in lengths) and `fxDensity` (drawn
 * pixels per length). A uniform that the code uses and does not declare is declared from its value:
 * `float`, `bool`, `vec2` to `vec4`. A picture `u_name` is read with `u_name_at(uv)`, which works
 * as `fxSource` does.
 *
 * Shaders fuse into one program, so every global name must start with `u_` or `_`: those are made
 * unique. A shader is identified by its object, so make it once.
 */
export interface Shader {
  kind: 'color' | 'warp' | 'main';
  glsl: string;
  /**
   * Shared functions, without uniforms. Each text goes once into a program, with its names as they
   * are.
   */
  libs?: readonly string[];
  /** It ignores the amount, so its result is cross-faded with its input. */
  fade?: boolean;
  /** Its output is data: not held to premultiplied range, and nothing fuses onto it. */
  data?: boolean;
  /** Words a compiler's log for the user. In the log, lines of `glsl` count from 1. */
  explain?(log: string): string;
}

/**
 * Complete programs, for dialects that bring their own `main`. The first that links is used.
 *
 * The attribute `vec2 fxCorner` runs from 0 to 1 over a quad. The pass has a cleared target to
 * itself, so `gl_FragCoord` starts at 0; row 0 of the target is the top row of the resulting
 * picture, which is data. The pass's input is the sampler `u_source`. Each picture fills its
 * texture exactly, top row first. Nothing is declared or renamed.
 */
export interface Standalone {
  kind: 'standalone';
  programs: readonly { vertex: string; fragment: string }[];
  /** How pictures are read, by their uniforms' keys; the key of the pass's input is `source`. */
  sampling?: Readonly<Record<string, Sampling>>;
  /** Words the failure for the user, from each program's logs in order. */
  explain(logs: readonly BuildLogs[]): string;
}

/** What the compiler and the linker said of one program. */
export interface BuildLogs {
  vertex: string;
  fragment: string;
  link: string;
}

/** What a read outside a picture gives: the nearest edge pixel, a tile, or a mirrored tile. */
export type Wrap = 'clamp' | 'repeat' | 'mirror';

/** How a standalone shader reads one picture. */
export interface Sampling {
  /** Default: as the pass says. */
  nearest?: boolean;
  /** Default: `clamp`. */
  wrap?: Wrap;
  mipmaps?: boolean;
}

/**
 * Many small quads, blended in one draw call, each over the one before. They cost what they cover.
 *
 * `place` is the vertex stage, with the entry point `mat3x2 fxPlace(float index)`. Its columns are
 * the quad's two half axes and its centre, in lengths from the frame's top-left corner. A quad with
 * no area is skipped. It hands more on in `flat out` variables.
 *
 * `paint` is the fragment stage, with the entry point `vec4 fxPaint(vec2 point, vec2 uv)`. `point`
 * runs from -1 to 1 along the axes, and a pixel past that, for soft edges. `vec2 fxFootprint` is
 * the size of a drawn pixel in those units.
 *
 * Both are given what a {@link Shader} is, and follow its rules for names.
 */
export interface Quads {
  kind: 'quads';
  place: string;
  paint: string;
  libs?: readonly string[];
  /**
   * Draws the pass's input first, at its own size and with the same uniforms. Without one, only the
   * quads show.
   */
  backdrop?: Shader;
}

/** What a pass can run. */
export type PassCode = Shader | Standalone | Quads;

export interface PassOptions {
  /** What `fxSource` reads. Default: `stage.input`. */
  from?: Picture;
  /**
   * What the pass covers: whole pixels, and a whole number of steps wide and high. Default: that of
   * `from`.
   */
  rect?: Rect;
  /** Drawn pixels per texel of the result. Default: 1. */
  step?: number;
  /** Outside a picture, reads give transparency, not the nearest edge pixel. */
  clear?: boolean;
  /** Reads give the nearest texel, not a bilinear mix. */
  nearest?: boolean;
  /**
   * The result stays on the GPU while an element uses it: for costly pictures that rarely change.
   */
  keep?: boolean;
  /** Its size follows an image's, so the limits on a picture's resolution leave it out. */
  fixedSize?: boolean;
  /** How many {@link Quads} are drawn. Their pass covers all of `from`, at step 1. */
  count?: number;
}

export type Point = readonly [x: number, y: number];

/** The pointer that an element follows. */
export interface Pointer {
  /** From 0 to 1 over the element's box. It goes back to the middle as `pull` fades. */
  place: Point;
  /** Where it is or last was, and where it was pressed while it is down, from 0 to 1 over the frame. */
  uv: Point;
  pressedAt?: Point;
  /** 1 while it is over the element, and then less, down to 0. */
  pull: number;
}

/** Whether a texture's colours have been multiplied by their alpha. */
export type Alpha = 'premultiplied' | 'straight';

/** The image's own pixels, before any scaling. */
export interface Art {
  /** The whole image, which may be a page of a sheet. It fills its texture. */
  page: Picture;
  alpha: Alpha;
  /** Where the frame lies in the page, and in its untrimmed self. `turn` is in quarter turns. */
  frame: Rect & { turn: number; left: number; top: number; fullWidth: number; fullHeight: number };
  /** Where the untrimmed frame is drawn. It passes the stage's frame where `object-fit` crops it. */
  place: Rect;
  /** It is enlarged without smoothing. */
  nearest: boolean;
}

/** What an effect draws with. */
export interface Stage {
  /** The picture so far. */
  readonly input: Picture;
  /** The frame, in drawn pixels. */
  readonly frame: Rect;
  /** The frame, in the image's own pixels; in lengths where there is no one image. */
  readonly texels: readonly [width: number, height: number];
  /** Drawn pixels per length. */
  readonly density: number;
  readonly pixelated: boolean;
  /** The longest side of a texture. */
  readonly maxSize: number;
  /** Seconds. Reading it makes the element draw on every frame. */
  readonly time: number;
  readonly pointer?: Pointer;
  /** Where the picture is text: how bright its colour is, from 0 to 1. */
  readonly textLuma?: number;
  /**
   * The effect's parameters. A keyword is its index. An image is a picture stretched over the
   * frame, transparent when unset.
   */
  readonly uniforms: Uniforms;
  /** For an effect of particles under a mask: its brightness says where they are born. */
  readonly within?: Picture;
  /**
   * An image parameter, to be drawn about this large: see {@link reduced}. A vector image is painted
   * at that size.
   */
  image(name: string, width: number, height: number): Picture;
  /**
   * A picture with few enough texels for bilinear reads to draw it this large without aliasing. It
   * lies at the frame's corner, with one texel to a drawn pixel.
   */
  reduced(picture: Picture, width: number, height: number): Picture;
  /** The natural size of an image parameter, or nothing while it is unset or has failed. */
  imageSize(name: string): readonly [number, number] | undefined;
  /**
   * The art behind the input, while the input is one raster frame that nothing has changed. Straight
   * alpha is given only where the file's own colours are still to be had.
   */
  art(wanted: Alpha): Art | undefined;
  /** The input's rectangle, grown by lengths: one for all sides, or top, right, bottom and left. */
  grown(top: number, right?: number, bottom?: number, left?: number): Rect;
  /**
   * A pass. It gets only the uniforms given here, and is drawn again when one of them changes;
   * `fxAmount` is `uniforms.amount`. A `color` shader fuses onto the pass before it where it can.
   */
  pass(shader: PassCode, uniforms: Uniforms, options?: PassOptions): Picture;
}
