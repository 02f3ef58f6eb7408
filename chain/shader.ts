import type { Shader } from './picture.js';

/** A shader from GLSL in our dialect; its kind follows from the entry point. */
export function shader(glsl: string, options?: Omit<Shader, 'kind' | 'glsl'>): Shader {
  const kind = /vec4\s+fxMain\s*\(/.test(glsl)
    ? 'main'
    : /vec2\s+fxWarp\s*\(/.test(glsl)
      ? 'warp'
      : 'color';
  return { kind, glsl, ...options };
}
