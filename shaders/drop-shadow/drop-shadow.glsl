vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  float shadow = u_shadow_at(uv - vec2(u_x, u_y) / fxSize).a * fxAmount;
  return color + fxPremultiply(u_color) * shadow * (1.0 - color.a);
}
