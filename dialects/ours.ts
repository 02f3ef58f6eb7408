import type { Shader } from '../chain/picture.js';
import { bind, TIME } from './bind.js';
import type { Translation } from './index.js';
import { explain, OWN, rewrite } from './rewrite.js';
import type { Source } from './source.js';

/** Built-in functions that people overload. */
const OVERLOADED = /^(min|max|mix|clamp|mod|pow|step|smoothstep|dot|cross|length|distance|abs|sign|round|floor|fract)$/;

/** Our dialect: one shader that fuses as a built-in's does, so its global names are made its own. */
export function ours(source: Source, has: (entry: string) => boolean): Translation {
  const { tokens, globals, macros } = source;
  const binding = bind([source], { fxTime: TIME });
  const both = !has('fxMain') && has('fxWarp') && has('fxColor');
  const kind = has('fxMain') || both ? 'main' : has('fxWarp') ? 'warp' : 'color';
  const entry = { main: 'fxMain', warp: 'fxWarp', color: 'fxColor' }[kind];

  const own = new Set(globals.filter(({ name, token }) => name !== entry && !binding.retired.has(token)).map(({ name }) => name));
  const signatures = new Set(globals.map(({ name, commas }) => `${name} ${commas}`));
  const declared = new Set(globals.map(({ token }) => token));
  let inside = '';
  let dropping = false;

  const code = rewrite(source, binding, true, (token, index) => {
    const { text, directive } = token;
    // A default precision would outlast this shader.
    if (!directive && (dropping || text === 'precision')) {
      dropping = text !== ';';
      return ' ';
    }
    if (declared.has(token)) {
      inside = text;
    } else if (OVERLOADED.test(text) && tokens[index + 1]?.text === '(') {
      // GLSL has no recursion, so a function that calls its own name means the built-in.
      if (inside === text || !signatures.has(`${text} ${tokens[index + 1].commas}`)) return;
    }
    return own.has(text) && OWN + text;
  });

  const undefs = macros.filter(({ text }) => !/^GL_|__/.test(text)).map(({ text }) => `\n#undef ${own.has(text) ? OWN : ''}${text}`);
  const joined = both ? `vec4 fxMain(vec2 uv){return ${OWN}fxColor(fxSource(${OWN}fxWarp(uv)),uv);}` : '';
  const shader: Shader = {
    kind,
    glsl: `${binding.header}\n${code}${undefs.join('')}\n${joined}`,
    fade: !binding.ownAmount,
    explain: (log) => explain(log, 1, source, binding),
  };
  return {
    binding,
    shader,
    draw: (stage, rect) => stage.pass(
      shader,
      { ...binding.uniforms({ stage, picture: stage.input, size: [0, 0] }), amount: stage.uniforms.amount },
      { rect, clear: !!rect, nearest: stage.pixelated && kind !== 'color' },
    ),
  };
}
