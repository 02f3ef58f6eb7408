import type { Given, Givens } from './bind.js';
import type { Translation } from './index.js';
import { parameterName } from './parameters.js';
import { qualified, readSource, type Source } from './source.js';
import { standalone } from './standalone.js';

const VERTEX = `attribute vec4 a_position;attribute vec2 a_texCoord;varying vec2 v_texCoord;varying vec4 v_fragmentColor;
void main(){gl_Position=CC_PMatrix*a_position;v_texCoord=a_texCoord;v_fragmentColor=vec4(1);}`;

const clock = (read: (t: number) => number[]): Given => ({
  type: 'vec4',
  read: ({ stage }) => read(stage.time),
  moves: true,
});

/** cocos2d-x 2, 3 and 4. Positions are in lengths from the picture's bottom left, and the model-view matrix is the identity. */
export function cocos(fragment: Source, own?: Source): Translation {
  const vertex = own ?? readSource(VERTEX, 'a vertex shader, given as "vertex"');
  const picture: Given = { type: 'sampler2D', read: ({ picture }) => picture };
  const time = clock((t) => [t / 10, t, t * 2, t * 4]);
  const projection: Given = {
    type: 'mat4',
    read: ({ size: [width, height] }) => [
      2 / width,
      0,
      0,
      0,
      0,
      2 / height,
      0,
      0,
      0,
      0,
      -1 / 1024,
      0,
      -1,
      -1,
      0,
      1,
    ],
  };
  const givens: Givens = {
    CC_Texture0: picture,
    u_texture: picture,
    CC_PMatrix: projection,
    CC_MVPMatrix: projection,
    u_MVPMatrix: projection,
    CC_MVMatrix: { type: 'mat4', read: () => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] },
    CC_Time: time,
    u_Time: time,
    CC_SinTime: clock((t) => [t / 8, t / 4, t / 2, Math.sin(t)]),
    CC_CosTime: clock((t) => [t / 8, t / 4, t / 2, Math.cos(t)]),
    // From the clock alone, so that a paused picture is reproducible.
    CC_Random01: clock((t) =>
      [1, 2, 3, 4].map((n) => Math.abs(Math.sin(t * 91.7 * n + n) * 43758.5) % 1),
    ),
    fxScale: {
      type: 'vec4',
      read: ({ stage: { density }, size }) => [1 / density, 1 / density, ...size],
      always: true,
    },
  };
  for (const n of [1, 2, 3])
    givens[`CC_Texture${n}`] = { type: 'sampler2D', parameter: { name: `texture${n}` } };

  const sources = [fragment, vertex];
  // A sampler that the game does not set reads texture unit 0, which holds the picture.
  let unread = !fragment.used.has('CC_Texture0') && !fragment.used.has('u_texture');
  const assigned = new Set(
    sources.flatMap(({ tokens }) =>
      tokens
        .filter(
          (token, index) =>
            !token.field && tokens[index + 1]?.text === '=' && tokens[index + 2]?.text !== '=',
        )
        .map(({ text }) => text),
    ),
  );
  for (const global of sources.flatMap(({ globals }) => globals)) {
    const { name, type, note, length } = global;
    const isUniform = qualified(global, 'uniform');
    if (note || length !== undefined) continue;
    if (type === 'float' && name === 'u_Time')
      givens[name] = { ...time, type, read: ({ stage }) => stage.time };
    if (unread && isUniform && type === 'sampler2D' && !givens[name])
      [givens[name], unread] = [picture, false];
    const role = parameterName(name);
    if (
      type === 'vec2' &&
      /^(resolution|center|screen-size)$/.test(role) &&
      !global.value &&
      (isUniform ||
        !(assigned.has(name) || qualified(global, 'varying') || qualified(global, 'in')))
    ) {
      givens[name] = {
        type,
        parameter: { type: 'list', default: '', named: true },
        read: ({ size }, value: number[]) =>
          value.length > 1 ? value : size.map((side) => (role === 'center' ? side / 2 : side)),
      };
    }
  }

  return standalone(fragment, {
    givens,
    vertex,
    attribute: (name) =>
      /pos/i.test(name)
        ? 'vec4(fxCorner*fxScale.zw,0,1)'
        : /coord|uv/i.test(name)
          ? 'vec4(fxCorner[0],1.-fxCorner[1],0,1)'
          : /colou?r/i.test(name)
            ? 'vec4(1)'
            : undefined,
    // In lengths, as `resolution` is, so that a denser screen shows the same picture.
    words: { gl_FragCoord: '(gl_FragCoord*vec4(fxScale.xy,1,1))' },
  });
}
