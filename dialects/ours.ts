import type { Shader } from '../chain/picture.js';
import { bind, TIME } from './bind.js';
import type { Translation } from './index.js';
import { explain, OWN, rewrite } from './rewrite.js';
import type { Source } from './source.js';

/** Built-in functions that people overload. */
const OVERLOADED =
  /^(min|max|mix|clamp|mod|pow|step|smoothstep|dot|cross|length|distance|abs|sign|round|floor|fract)$/;

/** Our dialect: one shader that fuses as a built-in's does, so its global names are made its own. */
export function ours(source: Source, has: (entry: string) => boolean): Translation {
  const { tokens, globals, macros, used } = source;
  const binding = bind([source], { fxTime: TIME });
  const [isMain, isWarp, isColor] = ['fxMain', 'fxWarp', 'fxColor'].map(has);
  // Fused or in an atlas, these would show other pictures' pixels and places, so they get an `fxMain` of ours.
  const wrapped =
    used.has('discard') ||
    used.has('gl_FragCoord') ||
    (!isMain && isColor && (isWarp || used.has('fxSource')));
  const [kind, entry] = wrapped
    ? ['main' as const]
    : isMain
      ? ['main' as const, 'fxMain']
      : isWarp
        ? ['warp' as const, 'fxWarp']
        : ['color' as const, 'fxColor'];

  const own = new Set(
    globals
      .filter(({ name, token }) => name !== entry && !binding.retired.has(token))
      .map(({ name }) => name),
  );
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
    return text === 'discard'
      ? '_fxKept=0.'
      : text === 'gl_FragCoord'
        ? '_fxPixel'
        : own.has(text) && OWN + text;
  });

  const undefs = macros
    .filter(({ text }) => !/^GL_|__/.test(text))
    .map(({ text }) => `\n#undef ${own.has(text) ? OWN : ''}${text}`);
  const read = `fxSource(${isWarp ? `${OWN}fxWarp` : ''}(uv))`;
  const [before, after] = wrapped
    ? [
        'float _fxKept=1.;vec4 _fxPixel;',
        'vec4 fxMain(vec2 uv){_fxPixel=vec4(uv*fxSize*fxDensity,0,1);' +
          `vec4 c=${isMain ? `${OWN}fxMain(uv)` : isColor ? `${OWN}fxColor(${read},uv)` : read};return c*_fxKept;}`,
      ]
    : ['', ''];
  const shader: Shader = {
    kind,
    glsl: `${binding.header}${before}\n${code}${undefs.join('')}\n${after}`,
    fade: !binding.ownAmount,
    explain: (log) => explain(log, 1, source, binding),
  };
  return {
    binding,
    shader,
    draw: (stage, rect) =>
      stage.pass(
        shader,
        {
          ...binding.uniforms({ stage, picture: stage.input, size: [0, 0] }),
          amount: stage.uniforms.amount,
        },
        { rect, clear: !!rect, nearest: stage.pixelated && kind !== 'color' },
      ),
  };
}
