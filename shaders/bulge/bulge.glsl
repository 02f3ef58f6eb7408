vec2 fxWarp(vec2 uv) {
  vec2 offset = uv - vec2(u_x, u_y);
  vec2 inRadii = offset * u_aspect / u_radius;
  float dome = max(1.0 - dot(inRadii, inRadii), 0.0);
  // The scale meets 1 at the rim without a crease, and the picture never folds over itself.
  return uv - offset * 0.9 * u_strength * fxAmount * dome * dome;
}
