vec2 fxWarp(vec2 uv) {
  vec4 map = fxWeighted(u_map, uv);
  // 128 is exactly no move, as is transparency.
  return uv + max((map.rg * 255.0 - 128.0 * map.a) / 127.0, -1.0) * u_amplitude * fxAmount / fxSize;
}
