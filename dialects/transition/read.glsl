// The highest alpha that has been read, or less than 0 before the first read.
float fxAlpha = -1.0;

vec4 fxRead(sampler2D image, vec2 uv) {
  vec4 color = texture2D(image, vec2(uv.x, 1.0 - uv.y));
  fxAlpha = max(fxAlpha, color.a);
  return color;
}

vec4 getFromColor(vec2 uv) {
  return fxRead(u_source, uv);
}

vec4 getToColor(vec2 uv) {
  return fxRead(fxTo, uv);
}
