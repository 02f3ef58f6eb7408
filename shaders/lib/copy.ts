import { shader } from './shader.js';
import glsl from './copy.glsl';

/** Brings a picture that is reduced, or stretched from a smaller image, to one texel for each drawn pixel. */
export const COPY = shader(glsl);
