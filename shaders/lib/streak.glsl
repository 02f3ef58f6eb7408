// Four copies of the picture, each turned and scaled about the centre (xy, a complex factor) and moved (zw).
uniform mat4 u_copies;

vec4 _copy(int index, vec2 point) {
  vec4 copy = u_copies[index];
  return fxSource(u_center + (point * copy.x + vec2(-point.y, point.x) * copy.y + copy.zw) / fxSize);
}

vec4 fxMain(vec2 uv) {
  vec2 point = (uv - u_center) * fxSize;
  return mat4(_copy(0, point), _copy(1, point), _copy(2, point), _copy(3, point)) * u_weights;
}
