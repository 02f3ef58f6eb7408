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

vec4 fxReadLod(vec2 uv, float level) {
#if __VERSION__ >= 300
  return fxStraighten(textureLod(u_source, fxUpright(uv), level));
#else
  return fxRead(uv, level);
#endif
}

float fxOwnAlpha(vec2 uv) {
  const float fullSize = -16.0;
  return texture2D(u_source, fxUpright(uv), fullSize).a;
}
