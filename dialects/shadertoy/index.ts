import type { Point } from '../../chain/picture.js';
import { type Dialect, missingEntryPoint, refuseVertexShader } from '../dialect.js';
import { definesFunction, definesMacro, type Source } from '../glsl/source.js';
import { erase } from '../glsl/tokens.js';
import { standalone } from '../standalone/index.js';
import { readsMipmaps } from '../standalone/mipmaps.js';
import { upturned, upturnedImage } from '../standalone/passes.js';
import {
  clock,
  constant,
  type Drawing,
  type Given,
  type Givens,
  TIME,
} from '../uniforms/givens.js';
import MAIN from './main.glsl';
import READ from './read.glsl';

const FRAME_RATE = 60;
const SAMPLE_RATE = 44100;

/** The parameters behind `iChannel1` to `iChannel3`. */
const CHANNELS = ['channel1', 'channel2', 'channel3'];

/** The functions of read.glsl, by the built-in that each stands for. */
const READERS = new Map([
  ['texture', 'fxRead'],
  ['texture2D', 'fxRead'],
  ['textureLod', 'fxReadLod'],
]);

/** Turns plain reads of `iChannel0` into ours. Only other uses need an upturned copy of the picture. */
function redirectReads({ tokens, used }: Source): void {
  tokens.forEach((token, index) => {
    const reader = READERS.get(token.text);
    const [bracket, sampler, comma] = tokens.slice(index + 1, index + 4);
    if (!reader || bracket?.text !== '(' || sampler?.text !== 'iChannel0' || comma?.text !== ',') {
      return;
    }
    token.text = reader;
    erase([sampler, comma]);
  });
  const isStillUsed = tokens.some(
    ({ text, depth, directive }) => text === 'iChannel0' && (depth || directive),
  );
  if (!isStillUsed) used.delete('iChannel0');
}

/** Year, month from 0, day, and seconds since midnight. */
function date(): number[] {
  const now = new Date();
  const midnight = new Date(now).setHours(0, 0, 0, 0);
  return [now.getFullYear(), now.getMonth(), now.getDate(), (+now - midnight) / 1000];
}

function channelResolutions({ stage, picture }: Drawing): number[] {
  const images = CHANNELS.map((name) => stage.imageSize(name) ?? [1, 1]);
  return [[picture.width, picture.height], ...images].flatMap((size) => [...size, 1]);
}

/** Shaders adapted for other hosts often declare a `vec2`. */
function resolution({ globals }: Source): Given {
  return globals.some(({ name, type }) => name === 'iResolution' && type === 'vec2')
    ? { type: 'vec2', read: ({ picture }) => [picture.width, picture.height] }
    : { type: 'vec3', read: ({ picture }) => [picture.width, picture.height, 1] };
}

/** The parameter, or else the pointer: where it is, and where it was pressed while it is down. */
function mouse({ stage, picture }: Drawing, lengths: number[]): number[] {
  const { pointer, frame, density } = stage;
  if (!pointer || lengths.some(Boolean)) return lengths.map((length) => length * density);
  const pixelAt = ([x, y]: Point): number[] => [
    x * frame.width - picture.x,
    picture.y + picture.height - y * frame.height,
  ];
  const press = pointer.pressedAt ? pixelAt(pointer.pressedAt) : [0, 0];
  return [...pixelAt(pointer.uv).map((pixels) => pixels * pointer.pull), ...press];
}

function givensOf(source: Source): Givens {
  const [iChannel1, iChannel2, iChannel3] = CHANNELS.map((name) => ({
    type: 'sampler2D',
    parameter: { name },
  }));
  return {
    iResolution: resolution(source),
    iTime: TIME,
    iGlobalTime: TIME,
    iTimeDelta: constant('float', 1 / FRAME_RATE),
    iFrameRate: constant('float', FRAME_RATE),
    iSampleRate: constant('float', SAMPLE_RATE),
    iFrame: clock('int', (t) => Math.floor(t * FRAME_RATE)),
    iChannelTime: clock('float[4]', (t) => [t, t, t, t]),
    iDate: clock('vec4', date),
    iMouse: {
      type: 'vec4',
      parameter: { name: 'mouse', colors: false, named: true },
      read: mouse,
    },
    iChannel0: {
      type: 'sampler2D',
      read: ({ stage, picture }) => upturned(stage, picture, { straighten: true }),
    },
    iChannelResolution: { type: 'vec3[4]', read: channelResolutions },
    iChannel1,
    iChannel2,
    iChannel3,
  };
}

/** 0 asks a shader for its cheaper variant, which suits a page that may show it many times. */
function performanceMacro(source: Source): string {
  const name = 'HW_PERFORMANCE';
  const isOwn = definesMacro(source, name) || source.globals.some((each) => each.name === name);
  return source.used.has(name) && !isOwn ? `\n#define ${name} 0` : '';
}

/** Shadertoy's image pass. Its coordinates are drawn pixels. */
export const shadertoy: Dialect = {
  name: 'shadertoy',
  translate({ fragment: source, vertex, wrap }) {
    const isInMacro = source.used.has('mainImage');
    if (!isInMacro && !definesFunction(source, 'mainImage')) {
      throw missingEntryPoint(source, 'mainImage');
    }
    refuseVertexShader(vertex);
    const mipmaps = readsMipmaps(source);
    redirectReads(source);
    return standalone({
      givens: givensOf(source),
      alpha: 'straight',
      wrap,
      fragment: { source, before: READ + performanceMacro(source), after: MAIN },
      image: upturnedImage,
      sampling: (feed) => ({ mipmaps, wrap: feed?.parameter ? 'repeat' : wrap }),
    });
  },
};
