mat3x2 fxPlace(float index) {
  vec2 point = vec2(u_x, u_y);
  vec4 random = fxRandom(index, 2.0, u_seed);
  float age = u_progress / mix(0.8, 1.0, random.x);
  if (age >= 1.0 || !fxMayBeBorn(index, point, u_seed)) return FX_NO_QUAD;

  // Steps of the golden ratio fill the fan evenly, whatever the count.
  float aim = fract(0.5 + index * 0.618034 + 0.04 * (random.y - 0.5));
  return _sprite(index, point * fxSize, age, aim, 0.15);
}
