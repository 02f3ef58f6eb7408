vec4 fxMain(vec2 uv) {
  vec4 color = fxSource(uv), light = vec4(u_color.rgb, 1);
  // An inner glow has a negative radius.
  float near = clamp(1.0 - fxDistance(u_field_at(uv)) * u_reach / u_radius, 0.0, 1.0);
  // Bright at the edge, with a long tail that meets 0 without a rim. More strength saturates it gently.
  float glow = u_color.a * (1.0 - exp(-2.2 * u_strength * near * near * (0.4 + 0.6 * near)));
  return u_radius < 0.0 ? mix(color, light * color.a, glow) : color + light * glow * (1.0 - color.a);
}
