// The fixed-function state of desktop OpenGL, for both stages.
varying vec4 fxTexCoord[8];
varying vec4 fxFrontColor;

// A rectangle texture is addressed in pixels.
vec4 fxTextureRect(sampler2D fxImage, vec2 fxPoint) {
  return texture2D(fxImage, fxPoint / fxScale.zw);
}
