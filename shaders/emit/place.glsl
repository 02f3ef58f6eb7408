mat3x2 fxPlace(float index) {
  FxLife life = fxLife(index, u_clock);
  vec2 uv;
  if (!fxFindOpaque(life.id, 1.0, u_seed, uv)) return FX_NO_QUAD;
  return _sprite(life.id, uv * fxSize, life.age, fxRandom(life.id, 2.0, u_seed).x, 0.25);
}
