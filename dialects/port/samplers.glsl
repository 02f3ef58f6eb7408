// After another effect, the picture's texture is on the screen's grid. These functions count the
// image's own pixels all the same. samplers.ts puts them in place of the built-ins.

ivec2 fxTextureSize(sampler2D image, bool isPicture, int level) {
  return max((isPicture ? ivec2(fxTexels + 0.5) : textureSize(image, 0)) >> level, 1);
}

vec4 fxTextureLod(sampler2D image, bool isPicture, vec2 uv, float level) {
  float finer = isPicture ? log2(float(textureSize(image, 0).x) / fxTexels.x) : 0.0;
  return textureLod(image, uv, level + finer * clamp(level, 0.0, 1.0));
}

vec4 fxTexelFetch(sampler2D image, bool isPicture, ivec2 texel, int level) {
  ivec2 stored = textureSize(image, 0);
  if (stored == fxTextureSize(image, isPicture, 0)) return texelFetch(image, texel, level);
  vec2 uv = (vec2(texel) + 0.5) / vec2(fxTextureSize(image, isPicture, level));
  if (level > 0) return fxTextureLod(image, isPicture, uv, float(level));
  return texelFetch(image, ivec2(floor(uv * vec2(stored))), 0);
}

// A bias adds to the level that suits one pixel, which is a lower one on a dense screen.
float fxBias(float bias) {
  return bias + log2(fxScreen.z) * clamp(bias, 0.0, 1.0);
}

// The colour in the picture's transparent texels is there for filtering alone.
vec4 fxUnfilled(vec4 color, bool isPicture) {
  return isPicture && color.a == 0.0 ? vec4(0) : color;
}
