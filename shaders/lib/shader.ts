import type { Shader } from '../../chain/picture.js';
import { shader as bareShader } from '../../chain/shader.js';
import common from './common.glsl';

/** A built-in shader. It may use the constants and functions of common.glsl. */
export function shader(glsl: string, options: Omit<Shader, 'kind' | 'glsl'> = {}): Shader {
  return bareShader(glsl, { ...options, libs: [common, ...(options.libs ?? [])] });
}
