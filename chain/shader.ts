import type { Shader } from './picture.js';

function kindOf(glsl: string): Shader['kind'] {
  if (/vec4\s+fxMain\s*\(/.test(glsl)) return 'main';
  if (/vec2\s+fxWarp\s*\(/.test(glsl)) return 'warp';
  return 'color';
}

/** A shader from GLSL in our dialect; its kind follows from the entry point. */
export function shader(glsl: string, options?: Omit<Shader, 'kind' | 'glsl'>): Shader {
  return { kind: kindOf(glsl), glsl, ...options };
}
