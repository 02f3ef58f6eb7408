import { TIME, type Given, type Givens } from './bind.js';
import type { Translation } from './index.js';
import type { Source } from './source.js';
import { standalone, upturned } from './standalone.js';

const RATE = 60;

/** Reads the picture y up. Dividing after the bilinear mix keeps transparent texels from darkening an edge. */
const READ =
  'int fxReads=0;float fxAlpha;vec4 fxRead(vec2 p){vec4 c=texture2D(u_source,vec2(p.x,1.-p.y));' +
  'fxReads++;fxAlpha=c.a;return vec4(c.rgb/max(c.a,1e-6),c.a);}vec4 fxRead(vec2 p,float bias){return fxRead(p);}';

/**
 * Shadertoy ignores the alpha that a shader writes, so many write anything. A shader that reads the picture
 * once moves pixels, and alpha moves with them; any other keeps the picture's outline.
 */
const MAIN =
  'varying vec2 fxUv;void main(){vec4 fxC=vec4(0,0,0,1);mainImage(fxC,gl_FragCoord.xy);' +
  'if(fxReads!=1)fxRead(fxUv);gl_FragColor=vec4(clamp(fxC.rgb,0.,1.),1)*fxAlpha;}';

const fixed = (value: number): Given => ({ type: 'float', read: () => value });
const clock = (type: string, read: (t: number) => number | number[]): Given => ({
  ...TIME,
  type,
  read: ({ stage }) => read(stage.time),
});

/** Shadertoy's image pass. Its coordinates are drawn pixels. */
export function shadertoy(source: Source): Translation {
  const { tokens, used, globals } = source;
  tokens.forEach((token, index) => {
    const call = tokens.slice(index, index + 4);
    if (!/^texture(2D|Lod)?,\(,iChannel0,,$/.test(`${call.map(({ text }) => text)}`)) return;
    token.text = 'fxRead';
    call[2].text = call[3].text = '';
  });
  if (!tokens.some((token) => token.text === 'iChannel0' && token.depth + token.directive))
    used.delete('iChannel0');

  const channels = [1, 2, 3];
  const givens: Givens = {
    iResolution: { type: 'vec3', read: ({ picture }) => [picture.width, picture.height, 1] },
    iTime: TIME,
    iGlobalTime: TIME,
    iTimeDelta: fixed(1 / RATE),
    iFrameRate: fixed(RATE),
    iSampleRate: fixed(44100),
    iFrame: clock('int', (t) => Math.floor(t * RATE)),
    iChannelTime: clock('float[4]', (t) => [t, t, t, t]),
    iDate: clock('vec4', () => {
      const now = new Date();
      return [
        now.getFullYear(),
        now.getMonth(),
        now.getDate(),
        (+now - now.setHours(0, 0, 0, 0)) / 1000,
      ];
    }),
    iMouse: {
      type: 'vec4',
      parameter: { name: 'mouse', colors: false, named: true },
      read: ({ stage }, value: number[]) => value.map((length) => length * stage.density),
    },
    iChannel0: { type: 'sampler2D', read: ({ stage, picture }) => upturned(stage, picture) },
    iChannelResolution: {
      type: 'vec3[4]',
      read: ({ stage, picture }) => [
        picture.width,
        picture.height,
        1,
        ...channels.flatMap((n) => [...(stage.imageSize(`channel${n}`) ?? [1, 1]), 1]),
      ],
    },
  };
  for (const n of channels)
    givens[`iChannel${n}`] = { type: 'sampler2D', parameter: { name: `channel${n}` } };
  // Shaders adapted for other hosts often declare a vec2.
  if (globals.some(({ name, type }) => name === 'iResolution' && type === 'vec2')) {
    givens.iResolution = { type: 'vec2', read: ({ picture }) => [picture.width, picture.height] };
  }
  return standalone(source, { givens, before: READ, after: MAIN, yUp: true, repeat: true });
}
