vec4 fxMain(vec2 uv) {
  // An inner glow has a negative radius.
  float near = clamp(1.0 - fxDistance(u_field_at(uv)) * u_reach / u_radius, 0.0, 1.0);
  // Bright at the edge, with a long tail that meets 0 without a rim. More strength saturates it gently.
  float glow = u_color.a * (1.0 - exp(-2.2 * u_strength * near * near * (0.4 + 0.6 * near)));

  vec4 color = fxSource(uv);
  vec4 light = vec4(u_color.rgb, 1);
  if (u_radius < 0.0) return mix(color, light * color.a, glow);
  // Only a pixel that is partly see-through can hide more than its alpha.
  float cover = color.a > 0.0 && color.a < 1.0 ? u_cover_at(uv).a : color.a;
  return color + light * glow * (1.0 - cover);
}
