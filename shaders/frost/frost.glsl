vec2 fxWarp(vec2 uv) {
  // GPUs promise an accurate sine only within half a turn of 0.
  float angle = mod(50.0 * (uv.x + uv.y), FX_TURN) - FX_PI;
  return uv + fxAmount * u_strength * fract(cos(angle) * (2.0 * sin(angle) - 5.0));
}
