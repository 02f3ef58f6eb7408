// Reads a standalone pass's result, which has y up unless `u_flip` is (0, 1).
vec4 fxMain(vec2 uv) {
  return u_result_at(vec2(uv.x, u_flip.x + u_flip.y * uv.y));
}
