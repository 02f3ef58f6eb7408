vec2 fxWarp(vec2 uv) {
  vec2 p = uv - vec2(u_x, u_y);
  float dome = max(1. - dot(p * u_aspect, p * u_aspect) / (u_radius * u_radius), 0.);
  // The scale meets 1 at the rim without a crease, and the picture never folds over itself.
  return uv - p * .9 * u_strength * fxAmount * dome * dome;
}
