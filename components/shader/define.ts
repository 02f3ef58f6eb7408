import { AMOUNT, WITHIN } from '../../chain/effect.js';
import { parseChain } from '../../chain/parse.js';
import { addCustom } from '../../chain/registry.js';
import { effectName } from '../../dialects/name.js';
import { installShader } from './install.js';

/** What {@link defineEffect} makes an effect from. */
export interface EffectOptions {
  /** The text of a shader, in any dialect. */
  glsl: string;
  /** The text of its vertex shader, for engines that keep that in a file of its own. */
  vertex?: string;
  /** How far the effect paints outside the picture: a length such as `8` or `'8px'`. */
  padding?: number | string;
  /** What a read outside the picture gives, for a shader whose engine tiles it. Default: `clamp`. */
  wrap?: 'clamp' | 'repeat' | 'mirror';
  /** The dialect, for a shader that does not tell. */
  dialect?:
    | 'fx'
    | 'cocos'
    | 'shadertoy'
    | 'transition'
    | 'godot3'
    | 'godot4'
    | 'pixi'
    | 'gamemaker'
    | 'love'
    | 'phaser'
    | 'phaser3'
    | 'phaser3-sprite'
    | 'phaser4'
    | 'libgdx';
}

/**
 * Makes a shader into an effect, or replaces the effect of that name. Its uniforms become
 * parameters. It throws on a bad name or option, and on a shader with no entry point. A compile
 * error, a refusal or a missing dialect goes to the elements that use the effect.
 */
export function defineEffect(name: string, options: EffectOptions): void {
  name = effectName(name);
  const { glsl, vertex, padding, wrap, dialect } = options ?? {};
  if (typeof glsl !== 'string' || typeof (vertex ?? '') !== 'string') {
    throw new TypeError(
      `The shader of "${name}" is not text. Call defineEffect(name, { glsl }) with a string.`,
    );
  }
  installShader({
    name,
    fragment: { glsl, file: `Shader "${name}"` },
    vertex: vertex ? { glsl: vertex, file: `Vertex shader "${name}"` } : undefined,
    padding,
    wrap,
    dialect,
  });
}

/**
 * Names a chain, such as `sepia vignette(0.4)`. The preset's amount multiplies its members'. It
 * throws on a bad name or chain.
 */
export function definePreset(name: string, chain: string): void {
  name = effectName(name);
  if (typeof chain !== 'string') {
    throw new TypeError(`The chain of "${name}" is not text. Give one such as "sepia blur(2)".`);
  }
  const { calls, problems } = parseChain(chain);
  if (problems.length) throw new Error(`In the preset "${name}": ${problems[0]}`);
  if (calls.some((call) => call.name === name)) {
    throw new Error(`The preset "${name}" names itself. Take it out of its own chain.`);
  }
  addCustom({ name, description: chain, parameters: [WITHIN, AMOUNT], chain });
}
