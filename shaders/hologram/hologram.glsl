// How much brightness and alpha differ from those of the two diagonal neighbours.
float _contour(vec2 uv, vec4 color) {
  vec4 weights = vec4(0.3, 0.59, 0.11, 0.7);
  vec2 offset = 1.0 / fxSize;
  return abs(dot(fxSource(uv + offset) - color, weights)) + abs(dot(fxSource(uv - offset) - color, weights));
}

vec4 fxMain(vec2 uv) {
  // Now and then a band of rows slips sideways.
  vec4 signal = fxNoise(vec2(u_drift * 3.0, floor(uv.y * 22.0)), u_seed);
  float slip = smoothstep(0.8, 1.0, signal.x) * (2.0 * signal.y - 1.0);
  vec2 slipped = uv + vec2(slip * u_strength * fxAmount * min(fxSize.x, fxSize.y) / fxSize.x, 0);
  vec4 color = fxSource(slipped);

  float luma = fxLuminosity(fxStraight(color));
  float rim = u_rim * min(_contour(slipped, color), 0.6);
  float beam = pow(abs(cos(FX_PI * (uv.y * 0.5 + u_drift * 0.375))), 80.0);
  float light = 0.3 + 0.85 * luma + rim + 0.35 * beam + 0.3 * abs(slip);
  vec3 lit = min(u_color.rgb * light + 0.9 * pow(max(light - 0.75, 0.0), 1.5), 1.0);

  float lines = 0.5 + 0.5 * cos(FX_TURN * (uv.y * fxSize.y / u_size + u_drift));
  float flicker = 0.92 + 0.08 * fxNoise(vec2(u_drift * 5.0, 0), u_seed).z;
  float body = min(0.6 + 0.4 * light, 1.0) * (0.68 + 0.32 * lines) * flicker;
  return mix(color, body * vec4(mix(color.rgb, lit * color.a, u_color.a), color.a), fxAmount);
}
