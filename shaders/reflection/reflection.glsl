vec4 fxMain(vec2 uv) {
  float mirror = 1. + .5 * u_gap / fxSize.y, below = uv.y - mirror, depth = clamp(below / u_size, 0., 1.);
  // Ripples widen as they come nearer.
  float near = sqrt(max(below * u_aspect.y, 0.) + .02), x = uv.x * u_aspect.x;
  float ripple = .65 * sin(60. * near - 3. * u_phase + sin(x * 5. + u_phase)) + .35 * sin(97. * near - 2. * u_phase - x * 4.);
  vec4 image = fxSource(vec2(uv.x + ripple * u_strength * sqrt(depth) / u_aspect.x, mirror - below));
  vec4 color = fxSource(uv);
  return color + (1. - color.a) * image * step(0., below) * u_opacity * fxAmount * pow(1. - depth, 1.5);
}
