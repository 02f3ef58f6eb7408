// Reads of iChannel0 become calls of these, which count them and note the alpha.
int fxReads = 0;
float fxAlpha;

// Dividing after the bilinear mix keeps transparent texels from darkening an edge.
vec4 fxStraighten(vec4 color) {
  fxReads++;
  fxAlpha = color.a;
  return vec4(color.rgb / max(color.a, 1e-6), color.a);
}

vec2 fxUpright(vec2 uv) {
  return vec2(uv.x, 1.0 - uv.y);
}

vec4 fxRead(vec2 uv) {
  return fxStraighten(texture2D(u_source, fxUpright(uv)));
}

vec4 fxRead(vec2 uv, float bias) {
  return fxStraighten(texture2D(u_source, fxUpright(uv), bias));
}

#if __VERSION__ >= 300
vec4 fxMeanOf(float level) {
  vec4 sum = vec4(0);
  for (int i = 0; i < 16; i++) sum += textureLod(u_source, (vec2(i % 4, i / 4) + 0.5) / 4.0, level);
  return sum / 16.0;
}

// Shaders read the last level for the picture's mean, but `generateMipmap` may halve three texels to the middle one.
vec4 fxReadLod(vec2 uv, float level) {
  vec2 size = vec2(textureSize(u_source, 0));
  float lastButOne = floor(log2(max(size.x, size.y) + 0.5)) - 1.0;
  vec4 color = textureLod(u_source, fxUpright(uv), min(level, lastButOne));
  if (level > lastButOne) color = mix(color, fxMeanOf(lastButOne - 1.0), min(level - lastButOne, 1.0));
  return fxStraighten(color);
}
#else
vec4 fxReadLod(vec2 uv, float level) {
  return fxRead(uv, level);
}
#endif

float fxOwnAlpha(vec2 uv) {
  const float fullSize = -16.0;
  return texture2D(u_source, fxUpright(uv), fullSize).a;
}
