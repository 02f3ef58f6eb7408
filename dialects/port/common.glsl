// For both stages of every ported shader. The picture is at the screen's density, but an engine's
// texture has the image's own pixels, so the functions that count texels count those.

vec4 fxStraighten(vec4 color) {
  return vec4(color.rgb / max(color.a, 1e-6), color.a);
}

vec4 fxPremultiply(vec4 color) {
  color = clamp(color, 0.0, 1.0);
  return vec4(color.rgb * color.a, color.a);
}

// An engine adds premultiplied colour that passes its alpha to the scene. A page cannot add light,
// so that colour raises the alpha.
vec4 fxKeepLight(vec4 color) {
  return vec4(color.rgb, max(max(color.r, color.g), max(color.b, color.a)));
}

ivec2 fxTextureSize(sampler2D image, int level) {
  ivec2 size = textureSize(image, 0);
  if (size == textureSize(fxPicture, 0)) size = ivec2(fxTexels + 0.5);
  return max(size >> level, 1);
}

vec4 fxTexelFetch(sampler2D image, ivec2 texel, int level) {
  vec2 uv = (vec2(texel) + 0.5) / vec2(fxTextureSize(image, level));
  return texelFetch(image, ivec2(floor(uv * vec2(textureSize(image, 0)))), 0);
}

// A pixel's place on the sprite, in lengths from its bottom left.
vec4 fxFromBottom(vec4 fragCoord) {
  return vec4(fragCoord.xy / fxScreen.z, fragCoord.zw);
}

vec4 fxFromTop(vec4 fragCoord) {
  vec4 place = fxFromBottom(fragCoord);
  place.y = fxScreen.y - place.y;
  return place;
}
