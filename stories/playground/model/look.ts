// What the playground edits. A `Look` is also stored, in links and in the browser: see
// docs/playground.md before you change its shape.

/** An element's chains, in the order in which they apply. All but the first belong to a state. */
export const LAYERS = ['effect', 'hover', 'focus', 'active', 'checked', 'disabled'] as const;
export type Layer = (typeof LAYERS)[number];

/** One effect of a chain. */
export interface Step {
  readonly name: string;
  /** By parameter, as a user writes them. An image is the name of a file. */
  readonly values: Readonly<Record<string, string>>;
  /** It keeps its place and its values, but is not applied. */
  readonly off?: boolean;
}

export const PICTURE_ATTRIBUTES = [
  'src',
  'sheet',
  'alt',
  'columns',
  'rows',
  'cell-size',
  'cell-gap',
  'cell-margin',
  'frame',
  'animation',
  'fps',
  'scale',
  'pixelated',
] as const;
export type PictureAttribute = (typeof PICTURE_ATTRIBUTES)[number];

/** Attributes of `<fx-sprite>`. `src` and `sheet` are names of files, never URLs. */
export type Picture = Readonly<Partial<Record<PictureAttribute, string>>>;

export const FONTS = ['system-ui', 'serif', 'monospace', 'cursive', 'fantasy'] as const;

export interface Lettering {
  readonly content: string;
  readonly font: (typeof FONTS)[number];
  /** In CSS pixels. */
  readonly size: number;
  readonly bold: boolean;
  /** As `#rrggbb`. */
  readonly color: string;
}

/** The user's own shader, which steps know as {@link SHADER_NAME}. */
export interface Shader {
  readonly glsl: string;
  readonly padding: number;
}

export const SHADER_NAME = 'my-shader';

export const SUBJECTS = ['picture', 'text'] as const;
export const BACKDROPS = ['checks', 'dark', 'light'] as const;

export interface Look {
  /** Which of the next two shows. */
  readonly subject: (typeof SUBJECTS)[number];
  readonly picture: Picture;
  readonly text: Lettering;
  readonly chains: Readonly<Record<Layer, readonly Step[]>>;
  /** How long a change of state takes, in milliseconds. */
  readonly glide: number;
  readonly shader: Shader;
  readonly backdrop: (typeof BACKDROPS)[number];
}

/** A file that the user has brought. */
export interface OwnFile {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** All that is kept, and that undo brings back. */
export interface Work {
  readonly look: Look;
  readonly files: readonly OwnFile[];
}

/** The controls keep a look within these, and a stored one beyond them is refused. */
export const LIMITS = {
  steps: 32,
  values: 512,
  /** Characters in a value, an attribute or the text. */
  characters: 1000,
  glsl: 64_000,
  padding: 512,
  glide: 5000,
  leastFontSize: 8,
  fontSize: 240,
} as const;

export function valueIn({ values }: Step, parameter: string): string | undefined {
  return Object.hasOwn(values, parameter) ? values[parameter] : undefined;
}

/** The file that a picture is known by. */
export function shownFile({ sheet, src }: Picture): string | undefined {
  return sheet ?? src;
}

/** The steps of all chains. */
export function stepsIn({ chains }: Look): Step[] {
  return LAYERS.flatMap((layer) => chains[layer]);
}

export function byLayer<T>(make: (layer: Layer) => T): Record<Layer, T> {
  return Object.fromEntries(LAYERS.map((layer) => [layer, make(layer)])) as Record<Layer, T>;
}
