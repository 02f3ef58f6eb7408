vec2 fxWarp(vec2 uv) {
  // The map's border goes on over the overhang.
  vec4 map = u_map_at(clamp(uv, u_inset, 1.0 - u_inset));
  // 128 is exactly no move, as is transparency.
  return uv + max((map.rg * 255.0 - 128.0 * map.a) / 127.0, -1.0) * u_amplitude * fxAmount / fxSize;
}
