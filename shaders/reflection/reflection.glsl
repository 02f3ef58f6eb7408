// Ripples widen as they come nearer.
float _ripple(float x, float below) {
  float near = sqrt(max(below, 0.0) + 0.02);
  return 0.65 * sin(60.0 * near - 3.0 * u_phase + sin(x * 5.0 + u_phase))
    + 0.35 * sin(97.0 * near - 2.0 * u_phase - x * 4.0);
}

vec4 fxMain(vec2 uv) {
  float mirror = 1.0 + 0.5 * u_gap / fxSize.y;
  float below = uv.y - mirror;
  float depth = clamp(below / u_size, 0.0, 1.0);
  float sway = _ripple(uv.x * u_aspect.x, below * u_aspect.y) * u_strength * sqrt(depth) / u_aspect.x;
  vec4 image = fxSource(vec2(uv.x + sway, mirror - below));
  float opacity = step(0.0, below) * u_opacity * fxAmount * pow(1.0 - depth, 1.5);

  vec4 color = fxSource(uv);
  return color + (1.0 - color.a) * image * opacity;
}
