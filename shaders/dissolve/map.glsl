float _level(vec2 uv) {
  return fxLuma(u_map_at(uv).rgb);
}
