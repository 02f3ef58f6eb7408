float _level(vec2 uv) {
  // The offset picks a stretch of noise that is even around the middle at seed 0.
  return fxFbm((uv - 0.5) * u_scale + 5.0, u_seed).x;
}
