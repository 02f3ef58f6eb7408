vec4 fxMain(vec2 uv) {
  vec2 offset = uv - 0.5;
  offset *= 1.0 + u_curve * fxAmount * offset.yx * offset.yx * 1.5;
  vec4 color = fxSource(offset + 0.5);

  // The lines stay straight: bent, they would beat against the screen's pixels. A bright beam is wider.
  vec2 phase = (uv * fxSize - 0.5 / fxDensity) / max(u_size, 1e-3) * FX_TURN;
  vec3 lines = 1.0 - (0.5 - 0.5 * cos(phase.y)) * (1.0 - 0.4 * fxStraight(color));
  vec3 phosphors = 1.55 + u_stripes * cos(phase.x - vec3(0, 1, 2) * FX_TURN / 3.0);
  float vignette = 1.0 - 1.3 * dot(offset, offset);
  float band = 1.0 + 0.3 * pow(0.5 + 0.5 * cos((uv.y - u_roll) * FX_TURN), 8.0);
  vec3 gain = lines * phosphors * vignette * band;
  return vec4(color.rgb * mix(vec3(1), gain, u_strength * fxAmount), color.a);
}
