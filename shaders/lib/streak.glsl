// Four copies of the picture, each turned and scaled about the centre (xy, a complex factor) and moved (zw).
uniform mat4 u_copies;

vec4 _copy(vec4 copy, vec2 p) {
  return fxSource(u_center + (p * copy.x + vec2(-p.y, p.x) * copy.y + copy.zw) / fxSize);
}

vec4 fxMain(vec2 uv) {
  vec2 p = (uv - u_center) * fxSize;
  return mat4(_copy(u_copies[0], p), _copy(u_copies[1], p), _copy(u_copies[2], p), _copy(u_copies[3], p)) * u_weights;
}
