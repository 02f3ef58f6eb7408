vec2 fxWarp(vec2 uv) {
  // GPUs promise an accurate sine only within half a turn of 0.
  float angle = mod(50.0 * (uv.x + uv.y), 6.2831853) - 3.1415927;
  return uv + fxAmount * u_strength * fract(cos(angle) * (2.0 * sin(angle) - 5.0));
}
