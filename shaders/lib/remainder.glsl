// Puts the rest of the picture behind the pieces. Where they have not moved, the two make up the picture.
vec4 fxColor(vec4 color, vec2 uv) {
  vec2 inside = step(u_bounds.xy, uv) * step(uv, u_bounds.zw);
  vec4 rest = u_picture_at(uv) * inside.x * inside.y * (1.0 - fxLuma(u_within_at(uv).rgb));
  return color + rest * min((1.0 - color.a) / max(rest.a, FX_TINY), 1.0);
}
