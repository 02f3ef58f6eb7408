// Checks what a link or the browser's storage holds. Either may have been written by a stranger.
import {
  BACKDROPS,
  byLayer,
  FONTS,
  type Lettering,
  LIMITS,
  type Look,
  type OwnFile,
  type Picture,
  PICTURE_ATTRIBUTES,
  type Step,
  SUBJECTS,
} from '../model/look.js';

/** The version of both formats. A release that writes anything new raises it, and reads all. */
export const VERSION = 2;

/** The defaults that a look of version 1 was made with, where an effect has others now. */
const DEFAULTS_IN_VERSION_1 = new Map<string, Step['values']>([
  ['cel', { levels: '7', threshold: '0.05', size: '1' }],
  ['tint', { mode: 'multiply' }],
]);

const NAME = /^[\w-]{1,100}$/;
const COLOR = /^#[\da-f]{6}$/i;
const FILE_NAME = /^[^/\\]+$/;

type Fields = Record<string, unknown>;

function check(isSound: unknown, part: string): asserts isSound {
  if (!isSound) throw new Error(`it is damaged (bad ${part}).`);
}

export function checkVersion(version: unknown): void {
  check(Number.isInteger(version) && Number(version) > 0, 'version');
  if (Number(version) > VERSION)
    throw new Error('it comes from a newer release of the playground.');
}

export function fields(value: unknown, part: string): Fields {
  check(value && typeof value === 'object' && !Array.isArray(value), part);
  return value as Fields;
}

export function list(value: unknown, part: string, most: number): unknown[] {
  check(Array.isArray(value) && value.length <= most, part);
  return value;
}

export function text(value: unknown, part: string, most: number = LIMITS.characters): string {
  check(typeof value === 'string' && value.length <= most, part);
  return value;
}

function matching(value: unknown, part: string, pattern: RegExp): string {
  check(pattern.test(text(value, part)), part);
  return value as string;
}

function number(value: unknown, part: string, least: number, most: number): number {
  check(typeof value === 'number' && value >= least && value <= most, part);
  return value;
}

function oneOf<T>(value: unknown, part: string, options: readonly T[]): T {
  check(options.includes(value as T), part);
  return value as T;
}

function readStep(value: unknown, version: number): Step {
  const { name, values, off } = fields(value, 'effect');
  const entries = Object.entries(fields(values, 'values'));
  check(entries.length <= LIMITS.values, 'values');
  const effect = matching(name, 'name of an effect', NAME);
  const given = entries.map(([key, written]) => [text(key, 'parameter'), text(written, 'value')]);
  const defaults = version === 1 ? DEFAULTS_IN_VERSION_1.get(effect) : undefined;
  return {
    name: effect,
    values: { ...defaults, ...Object.fromEntries(given) },
    ...(off === true && { off }),
  };
}

function readPicture(value: unknown): Picture {
  const picture = fields(value, 'picture');
  const given = PICTURE_ATTRIBUTES.filter((name) => picture[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, text(picture[name], name)]));
}

function readLettering(value: unknown): Lettering {
  const { content, font, size, bold, color } = fields(value, 'text');
  return {
    content: text(content, 'text'),
    font: oneOf(font, 'font', FONTS),
    size: number(size, 'font size', LIMITS.leastFontSize, LIMITS.fontSize),
    bold: bold === true,
    color: matching(color, 'colour', COLOR),
  };
}

/** Builds the look anew from the parts that it knows, so that nothing else gets through. */
export function readLook(value: unknown, version: number): Look {
  const look = fields(value, 'look');
  const chains = fields(look.chains, 'chains');
  const shader = fields(look.shader, 'shader');
  return {
    subject: oneOf(look.subject, 'subject', SUBJECTS),
    picture: readPicture(look.picture),
    text: readLettering(look.text),
    chains: byLayer((layer) =>
      list(chains[layer], 'chain', LIMITS.steps).map((step) => readStep(step, version)),
    ),
    glide: number(look.glide, 'glide', 0, LIMITS.glide),
    shader: {
      glsl: text(shader.glsl, 'shader', LIMITS.glsl),
      padding: number(shader.padding, 'padding', 0, LIMITS.padding),
    },
    backdrop: oneOf(look.backdrop, 'backdrop', BACKDROPS),
  };
}

export function readFile(value: unknown): OwnFile {
  const { name, type, bytes } = fields(value, 'file');
  check(bytes instanceof Uint8Array, 'file');
  return {
    name: matching(name, 'name of a file', FILE_NAME),
    type: text(type, 'type of a file'),
    bytes: bytes as OwnFile['bytes'],
  };
}
