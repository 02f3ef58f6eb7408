// What is left of the old picture, and the new one wherever that has been taken away.
vec4 fxMain(vec2 uv) {
  vec4 left = fxSource(uv);
  return left + u_next_at(uv) * (1.0 - max(u_cover_at(uv).a, left.a));
}
