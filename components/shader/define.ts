import { AMOUNT } from '../../chain/effect.js';
import { parseChain } from '../../chain/parse.js';
import { addCustom } from '../../chain/registry.js';
import { toEffect } from '../../dialects/index.js';
import { effectName } from '../../dialects/name.js';

/** What {@link defineEffect} makes an effect from. */
export interface EffectOptions {
  /** GLSL that defines `fxColor`, `fxWarp`, `fxMain`, `main` (cocos2d-x), `mainImage` (Shadertoy) or `transition`. */
  glsl: string;
  /** A cocos2d-x vertex shader. */
  vertex?: string;
  /** How far the effect paints outside the picture: a length such as `8` or `'8px'`. */
  padding?: number | string;
}

/**
 * Makes a shader into an effect, or replaces the effect of that name. Its uniforms become parameters. It throws on a
 * bad name or a shader with no entry point; a compile error goes to the elements that use the effect.
 */
export function defineEffect(name: string, options: EffectOptions): void {
  name = effectName(name);
  const { glsl, vertex, padding } = options ?? {};
  if (typeof glsl !== 'string' || typeof (vertex ?? '') !== 'string') {
    throw new TypeError(
      `The shader of "${name}" is not text. Call defineEffect(name, { glsl }) with a string.`,
    );
  }
  addCustom(
    toEffect(
      name,
      [glsl, `Shader "${name}"`],
      vertex ? [vertex, `Vertex shader "${name}"`] : undefined,
      padding,
    )[0],
  );
}

/** Names a chain, such as `sepia vignette(0.4)`. The preset's amount multiplies its members'. It throws on a bad name or chain. */
export function definePreset(name: string, chain: string): void {
  name = effectName(name);
  if (typeof chain !== 'string')
    throw new TypeError(`The chain of "${name}" is not text. Give one such as "sepia blur(2)".`);
  const {
    calls,
    problems: [problem],
  } = parseChain(chain);
  if (problem) throw new Error(`In the preset "${name}": ${problem}`);
  if (calls.some((call) => call.name === name))
    throw new Error(`The preset "${name}" names itself. Take it out of its own chain.`);
  addCustom({ name, description: chain, parameters: [AMOUNT], chain });
}
