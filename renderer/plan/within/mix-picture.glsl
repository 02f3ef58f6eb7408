// Outside its bounds the earlier picture is transparent, while the mask's edge goes on.
vec4 fxColor(vec4 color, vec2 uv) {
  vec2 inside = step(u_bounds.xy, uv) * step(uv, u_bounds.zw);
  return mix(u_before_at(uv) * inside.x * inside.y, color, fxWeight(u_mask_at(uv)));
}
