float _luma(vec2 uv, float x, float y) {
  return dot(fxSource(uv + vec2(x, y) * u_width / fxSize).rgb, vec3(0.2126, 0.7152, 0.0722));
}

vec4 fxMain(vec2 uv) {
  // Sobel: both gradients share the two diagonals.
  float falling = _luma(uv, 1.0, 1.0) - _luma(uv, -1.0, -1.0);
  float rising = _luma(uv, 1.0, -1.0) - _luma(uv, -1.0, 1.0);
  vec2 g = falling + vec2(rising, -rising)
    + 2.0 * vec2(_luma(uv, 1.0, 0.0) - _luma(uv, -1.0, 0.0), _luma(uv, 0.0, 1.0) - _luma(uv, 0.0, -1.0));
  return vec4(vec3(max(1.0 - dot(g, g), 0.0)), 1) * fxSource(uv).a;
}
