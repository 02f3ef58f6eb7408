vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv);
  return color + vec4(u_color.rgb, 1) * u_color.a * fxAmount * u_shadow_at(uv - vec2(u_x, u_y) / fxSize).a * (1.0 - color.a);
}
