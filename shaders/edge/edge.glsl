// The change in luma across a pixel, along a direction.
float _change(vec2 uv, vec2 direction) {
  vec2 offset = direction * u_width / fxSize;
  return fxLuma(fxSource(uv + offset).rgb) - fxLuma(fxSource(uv - offset).rgb);
}

vec4 fxMain(vec2 uv) {
  // Sobel: both gradients share the two diagonals.
  float falling = _change(uv, vec2(1, 1));
  float rising = _change(uv, vec2(1, -1));
  vec2 straight = vec2(_change(uv, vec2(1, 0)), _change(uv, vec2(0, 1)));
  vec2 gradient = falling + vec2(rising, -rising) + 2.0 * straight;
  return vec4(vec3(max(1.0 - dot(gradient, gradient), 0.0)), 1) * fxSource(uv).a;
}
